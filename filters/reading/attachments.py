"""Find the files that hold more to read, wherever a message keeps them."""

import re
from collections.abc import Iterator
from contextlib import suppress

from filters.message import Attachment
from filters.reading import zips
from filters.reading.decoding import from_base64, to_text
from filters.reading.file_types import (
    ARCHIVES,
    HEAD_BYTES,
    OLD_OFFICE,
    OTHERS,
    PICTURES,
    XML_OFFICE,
    File,
    identify,
    type_by_bytes,
)
from filters.reading.limits import MAX_ATTACHMENTS

MAX_PEEKS = 50  # files in a zip whose first bytes are looked at; the others go by their names
_READABLE = (ARCHIVES | XML_OFFICE | OLD_OFFICE | OTHERS) - {"vhd", "arj", "ace", "msg", "one"}
_DATA_URI = re.compile(rb"data:[\w/+.;=-]{0,100};base64,([A-Za-z0-9+/=\s]++)", re.IGNORECASE)


def kind_for(file: File) -> str | None:
    """The kind of Attachment that a file makes: "picture" or its type. None if it is not read."""
    if file.type in PICTURES:
        return "picture"
    return file.type if file.type in _READABLE else None


def kind_of(data: bytes) -> str | None:
    """The same for bytes with no name, if they begin with the signature of a format."""
    return kind_for(identify("", data)) if type_by_bytes(data) else None


def with_known_charset(data: bytes, label: str) -> bytes:
    """A text that is parted from its label, in UTF-8 with the mark that says so."""
    if not label or label in ("utf-8", "us-ascii") or type_by_bytes(data, labelled_text=True):
        return data
    return to_text(data, label).encode("utf-8-sig", "replace")


def files_in_zip(data: bytes) -> Iterator[File]:
    """A quick look, for when there is no time to open the archive. It stops at any damage."""
    with suppress(Exception):
        archive = zips.open_zip(data)
        for number, entry in enumerate(archive.infolist()):
            peeks = number < MAX_PEEKS and zips.can_unpack(entry)
            if not entry.filename.endswith("/"):
                yield identify(
                    entry.filename, archive.open(entry).read(HEAD_BYTES) if peeks else b""
                )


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
