"""What was read from a message's attachments."""

from dataclasses import dataclass

from filters.verdict import Evidence, Opinion


@dataclass(frozen=True)
class PictureReading:
    text: str = ""
    qr: tuple[str, ...] = ()


@dataclass(frozen=True)
class Readings:
    images: tuple[PictureReading, ...] = ()  # one for each picture, read or not, in order
    documents: tuple[str, ...] = ()  # the text of each PDF and .docx, in order
    evidence: tuple[Evidence, ...] = ()
    opinion: Opinion | None = None  # image_cnn's, if it looked at any picture
    document_qr: tuple[str, ...] = ()  # QR codes on the pages of documents
