"""Takes the visible text and the largest pictures from a .docx (ECMA-376, WordprocessingML).

Never raises. Nothing is unpacked beyond the limits below, whatever the zip's directory claims;
past one, the text so far is returned with the fault.
"""

import io
import re
import zipfile
from xml.parsers import expat

from filters.attachments.budget import Budget
from filters.attachments.content import (
    DAMAGED,
    OVER_BUDGET,
    TOO_LARGE,
    DocumentContent,
    InnerPicture,
)

MAX_ENTRIES = 5000
MAX_XML_BYTES = 16 * 1024 * 1024
MAX_CHARACTERS = 100_000
MAX_PICTURES = 4
MAX_PICTURE_BYTES = 4 * 1024 * 1024
ENTRY_WORK, TAG_WORK, ATTRIBUTE_WORK, MEGABYTE_WORK = 0.01, 0.002, 0.0007, 12
_CHUNK = 256 * 1024
_MAIN_PART = re.compile(r"word/document\d*\.xml")
_PICTURE_PART = re.compile(r"word/media/[^/]+\.(?:png|jpe?g|gif|bmp|tiff?|webp)", re.IGNORECASE)
# The only two that the format allows. zipfile cannot unpack the others a bounded piece at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_BREAKS = {"p": "\n", "br": "\n", "cr": "\n", "tab": " "}


class _Text:
    """Collects what Word would show, as the XML streams past."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.length = 0
        self._in_text = self._hidden = False
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.StartDoctypeDeclHandler = self._refuse_entities

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(" ")[2]
        self._in_text = tag == "t"
        if tag == "r":
            self._hidden = False
        elif tag == "vanish":
            self._hidden = not {"0", "false", "off"} & set(attributes.values())

    def _end(self, name: str) -> None:
        self._in_text = False
        gap = _BREAKS.get(name.rpartition(" ")[2])
        if gap and self.pieces and not self.pieces[-1].isspace():
            self.pieces.append(gap)

    def _characters(self, text: str) -> None:
        if self._in_text and not self._hidden:
            text = re.sub(r"\s+", " ", text)
            self.pieces.append(text)
            self.length += len(text)

    def _refuse_entities(self, *_: object) -> None:
        raise ValueError("a .docx has no document type")


def read_docx(data: bytes, budget: Budget) -> DocumentContent:
    entries = data.count(b"PK\x01\x02")
    if entries > MAX_ENTRIES:
        return DocumentContent(fault=TOO_LARGE)
    if not budget.take(entries * ENTRY_WORK):
        return DocumentContent(fault=OVER_BUDGET)
    text, fault = _Text(), ""
    pictures: tuple[InnerPicture, ...] = ()
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = [part for part in archive.infolist() if part.compress_type in _METHODS]
        pictures = _pictures(archive, parts, budget)
        main = next((part for part in parts if _MAIN_PART.fullmatch(part.filename)), None)
        if main:
            fault = _parse(archive, main, text, budget)
    except Exception:  # zipfile, zlib and expat raise many kinds
        fault = DAMAGED
    return DocumentContent("".join(text.pieces).strip()[:MAX_CHARACTERS], pictures, fault)


def _parse(archive: zipfile.ZipFile, part: zipfile.ZipInfo, text: _Text, budget: Budget) -> str:
    with archive.open(part) as file:
        while chunk := file.read(_CHUNK):
            if file.tell() > MAX_XML_BYTES or text.length > MAX_CHARACTERS:
                return TOO_LARGE
            markup = chunk.count(b"<") * TAG_WORK + chunk.count(b"=") * ATTRIBUTE_WORK
            if not budget.take(markup + len(chunk) / 1e6 * MEGABYTE_WORK):
                return OVER_BUDGET
            text.parser.Parse(chunk)
    return ""


def _pictures(
    archive: zipfile.ZipFile, parts: list[zipfile.ZipInfo], budget: Budget
) -> tuple[InnerPicture, ...]:
    media = [
        part
        for part in parts
        if _PICTURE_PART.fullmatch(part.filename) and part.file_size <= MAX_PICTURE_BYTES
    ]
    media.sort(key=lambda part: -part.file_size)
    return tuple(
        InnerPicture(archive.open(part).read(part.file_size))
        for part in media[:MAX_PICTURES]
        if budget.take(part.file_size / 1e6 * MEGABYTE_WORK)
    )
