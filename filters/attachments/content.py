"""What was read from a message's attachments."""

from dataclasses import dataclass

from filters.message import Link
from filters.verdict import Evidence, Opinion

# Why an attachment was skipped, in whole or in part. Each is the symbol of its evidence.
DAMAGED = "ATTACHMENT_DAMAGED"
TOO_LARGE = "ATTACHMENT_TOO_LARGE"
OVER_BUDGET = "LIMIT_ATTACHMENTS"
OUR_ERROR = "ATTACHMENT_ERROR"


@dataclass(frozen=True)
class PictureContent:
    text: str = ""
    qr: tuple[str, ...] = ()


@dataclass(frozen=True)
class AttachedContent:
    images: tuple[PictureContent, ...] = ()  # one for each picture, read or not, in order
    documents: tuple[str, ...] = ()  # the text of each other file, and then of those inside it
    evidence: tuple[Evidence, ...] = ()
    opinion: Opinion | None = None  # image_cnn's, if it looked at any picture
    document_qr: tuple[str, ...] = ()  # QR codes on the pages of documents
    links: tuple[Link, ...] = ()  # the targets of links in documents
    file_names: tuple[str, ...] = ()  # of the files inside archives
    file_types: tuple[str, ...] = ()  # what those and the documents turned out to be


@dataclass(frozen=True)
class InnerPicture:
    """A picture in a document, or a page of one."""

    data: bytes
    needs_ocr: bool = True  # a page whose text is known may still hold a QR code


@dataclass(frozen=True)
class Member:
    """A file inside another."""

    name: str
    data: bytes = b""  # only the start of a large one, and nothing of a locked one


@dataclass(frozen=True)
class DocumentContent:
    """What came out of a document or an archive."""

    text: str = ""
    pictures: tuple[InnerPicture, ...] = ()
    fault: str = ""
    links: tuple[Link, ...] = ()
    codes: tuple[str, ...] = ()  # payloads of QR codes drawn with table cells or characters
    members: tuple[Member, ...] = ()
    locked: bool = False
    password_form: bool = False
