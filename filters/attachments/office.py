"""Reads the Office formats that are XML in a zip: .docx, .xlsx, .pptx (ECMA-376) and OpenDocument.

The XML is streamed through expat and paid for as it goes, so padding cannot hide the text before
it, as it would from a library that loads the whole document. Never raises. Nothing is unpacked
beyond the limits, whatever the zip's directory claims; past one, the text so far is returned.
"""

import re
import zipfile
from xml.parsers import expat

from filters.attachments.archives import directory_work, unpack
from filters.attachments.budget import Budget
from filters.attachments.content import (
    DAMAGED,
    OVER_BUDGET,
    TOO_LARGE,
    DocumentContent,
    InnerPicture,
    Member,
)
from filters.attachments.limits import (
    MAX_CHARACTERS,
    MAX_MEMBER_BYTES,
    MAX_PICTURES,
    MEGABYTE_WORK,
)
from filters.attachments.text_files import links_of
from filters.reading import zips
from filters.reading.body import tidy
from filters.reading.file_types import identify

MAX_XML_BYTES = 16 * 1024 * 1024
PART_WORK, TAG_WORK, ATTRIBUTE_WORK = 0.1, 0.002, 0.0007
_CHUNK = 64 * 1024
_SHARED_STRINGS = "xl/sharedStrings.xml"
_MANIFEST = "META-INF/manifest.xml"
# The parts to read, in this order. Relationships hold the targets of links.
_XML_PARTS = (
    re.compile(rf"{_MANIFEST}|(?:word|xl/\w+|ppt/slides)/_rels/.+\.rels"),
    re.compile(_SHARED_STRINGS),
    re.compile(r"(?:word/document|xl/drawings/drawing|ppt/slides/slide|content)\d*\.xml"),
    re.compile(r"xl/worksheets/[^/]+\.xml"),
    re.compile(r"(?:word/(?:header|footer|footnotes)|\w+/diagrams/data)\d*\.xml"),
)
_PICTURE_PART = re.compile(r"(?:.*media|Pictures)/[^/]+\.(?:png|jpe?g|gif|bmp|tiff?|webp)", re.I)
_INCLUDED_PART = re.compile(r"word/[^/]+\.(?:x?html?|mht|rtf|txt|docx)")  # shown in place: altChunk
_BREAKS = {
    **dict.fromkeys(("p", "h", "br", "cr", "row", "line-break"), "\n"),
    **dict.fromkeys(("tab", "c", "s"), " "),
}
_FORMULA_URL = re.compile(r'HYPERLINK[ (]{1,9}"?([^"\s]{1,2000})', re.IGNORECASE)
_OPEN_DOCUMENT_TEXT = "urn:oasis:names:tc:opendocument:xmlns:text:1.0"


class _Text:
    """Collects what the program would show, as the XML of each part streams past."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.urls: list[str] = []
        self.formulas: list[str] = []
        self.length = 0
        self.locked = False
        self._shared: list[str] = []  # the strings that a workbook's cells refer to by number

    def parser(self) -> expat.XMLParserType:
        self._tag = self._cell_type = ""
        self._hidden = False
        self._open_paragraphs = 0  # of OpenDocument, in which all that they hold is text
        self._first_piece = len(self.pieces)
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = self._refuse_entities
        return parser

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, self._tag = name.rpartition(" ")
        match self._tag:
            case "r" | "si" | "is":
                self._hidden = False
            case "vanish" | "rPh":  # hidden text, and the pronunciation of a cell's text
                self._hidden = not {"0", "false", "off"} & set(attributes.values())
            case "c":
                self._cell_type = attributes.get("t", "")
            case "p" | "h":
                self._open_paragraphs += space == _OPEN_DOCUMENT_TEXT
            case "Relationship" if attributes.get("TargetMode") == "External":
                self.urls.append(attributes.get("Target", ""))
            case "a":
                self.urls.append(attributes.get("http://www.w3.org/1999/xlink href", ""))
            case "fldSimple" | "table-cell":
                self.formulas += attributes.values()
            case "encryption-data":
                self.locked = True

    def _end(self, name: str) -> None:
        space, _, tag = name.rpartition(" ")
        self._tag = ""
        if tag == "si":
            self._shared.append("".join(self.pieces[self._first_piece :]))
            self.length -= len(self._shared[-1])
            del self.pieces[self._first_piece :]
        elif gap := _BREAKS.get(tag):
            self._open_paragraphs -= tag in ("p", "h") and space == _OPEN_DOCUMENT_TEXT
            if self.pieces and self.pieces[-1] not in ("\n", gap):
                self.pieces.append(gap)

    def _characters(self, text: str) -> None:
        if self._tag in ("instrText", "f"):
            self.formulas.append(text)
        elif self._tag == "v" and self._cell_type == "s":
            number = int(text)
            self._show("".join(self._shared[number : number + 1]))
        elif self._tag == "v" or self._open_paragraphs or (self._tag == "t" and not self._hidden):
            self._show(re.sub(r"\s+", " ", text))

    def _show(self, text: str) -> None:
        if self.length <= MAX_CHARACTERS:
            self.pieces.append(text)
            self.length += len(text)

    def _refuse_entities(self, _name: str, _system: object, _public: object, inner: bool) -> None:
        if inner:
            raise ValueError("an Office file declares no entities")


def picture_parts(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """The largest pictures."""
    parts = [p for p in archive.infolist() if _PICTURE_PART.fullmatch(p.filename)]
    parts = [p for p in parts if zips.can_unpack(p) and p.file_size <= MAX_MEMBER_BYTES]
    return sorted(parts, key=lambda part: -part.file_size)[:MAX_PICTURES]


def included_parts(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    return [part for part in archive.infolist() if _INCLUDED_PART.fullmatch(part.filename)]


def read_office(data: bytes, budget: Budget) -> DocumentContent:
    if not budget.take(directory_work(data)):
        return DocumentContent(fault=OVER_BUDGET)
    try:
        archive = zips.open_zip(data)
    except zips.TooManyEntries:
        return DocumentContent(fault=TOO_LARGE)
    except Exception:  # a locked document is no zip
        return DocumentContent(fault=DAMAGED, locked=identify("", data).locked)
    pictures = [unpack(archive, part, budget)[0] for part in picture_parts(archive)]
    included = [Member(p.filename, unpack(archive, p, budget)[0]) for p in included_parts(archive)]
    entries = sorted(filter(zips.can_unpack, archive.infolist()), key=lambda p: len(p.filename))
    parts = [part for kind in _XML_PARTS for part in entries if kind.fullmatch(part.filename)]
    text, fault = _Text(), ""
    for part in parts:
        # One padded part must leave work for those after it.
        with budget.part(1 if part is parts[-1] else 0.5) as share:
            fault = _parse(archive, part, text, share) or fault
    return DocumentContent(
        text=tidy("".join(text.pieces)[:MAX_CHARACTERS]),
        pictures=tuple(InnerPicture(picture) for picture in pictures if picture),
        fault=fault,
        links=links_of(text.urls + _FORMULA_URL.findall("".join(text.formulas))),
        members=tuple(included),
        locked=text.locked,
    )


def _parse(archive: zipfile.ZipFile, part: zipfile.ZipInfo, text: _Text, budget: Budget) -> str:
    if not budget.take(PART_WORK):
        return OVER_BUDGET
    parser = text.parser()
    try:
        with archive.open(part) as file:
            while chunk := file.read(_CHUNK):
                if file.tell() > MAX_XML_BYTES or text.length > MAX_CHARACTERS:
                    return TOO_LARGE
                markup = chunk.count(b"<") * TAG_WORK + chunk.count(b"=") * ATTRIBUTE_WORK
                if not budget.take(markup + len(chunk) / 1e6 * MEGABYTE_WORK):
                    return OVER_BUDGET
                parser.Parse(chunk)
    except Exception:  # zipfile, zlib and expat raise many kinds
        return DAMAGED
    return ""
