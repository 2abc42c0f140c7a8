"""Recognise pictures and documents by their bytes, wherever a message keeps them."""

import re

from filters.message import Attachment, AttachmentKind
from filters.reading.decoding import from_base64
from filters.reading.limits import MAX_ATTACHMENTS

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM.{12}[\x0c-\x7c]\0\0\0",
    re.DOTALL,
)
_DATA_URI = re.compile(rb"data:[\w/+.;=-]{0,100};base64,([A-Za-z0-9+/=\s]++)", re.IGNORECASE)
_PDF_HEADER_WITHIN = 1024  # viewers accept other bytes before it


def kind_of(data: bytes, labelled_text: bool = False) -> AttachmentKind | None:
    """What the bytes are. Words that merely begin like a file, such as "GIF89a", stay text."""
    if labelled_text and b"\0" not in data[:_PDF_HEADER_WITHIN]:
        return None
    if _PICTURE.match(data):
        return "picture"
    if data.startswith(b"PK\x03\x04"):
        return "docx" if b"word/document" in data else None
    return "pdf" if b"%PDF-" in data[:_PDF_HEADER_WITHIN] else None


def take_data_uris(markup: bytes) -> tuple[bytes, list[Attachment]]:
    """Lift `data:` URIs (RFC 2397) out of HTML, so that their bulk uses none of the text budget."""
    found: list[Attachment] = []

    def take(uri: re.Match[bytes]) -> bytes:
        data = from_base64(uri[1])
        if kind := kind_of(data):
            found.append(Attachment(kind, "", data))
            return b"data:,"
        return uri[0]

    if b"64," not in markup:
        return markup, found
    return _DATA_URI.sub(take, markup, count=MAX_ATTACHMENTS * 10), found
