"""Tell what a file really is. Nothing here can raise, and nothing is unpacked.

The bytes decide. The name decides only where they cannot: for a script, which is plain text that
Windows runs by its extension, and for a file that is locked or that no signature fits.
"""

import re
from typing import NamedTuple

from filters.reading import zips

HEAD_BYTES = 1024  # PDF viewers accept this many other bytes before the header

PICTURES = frozenset({"jpg", "png", "gif", "webp", "tiff", "bmp"})
PROGRAMS = frozenset({"exe", "msi", "lnk", "chm", "jar", "apk", "elf", "macho"})
WINDOWS_SCRIPTS = frozenset({"js", "vbs", "wsf", "hta", "bat", "ps1", "reg"})
SCRIPTS = WINDOWS_SCRIPTS | {"sh", "py", "pl"}
DISK_IMAGES = frozenset({"iso", "vhd"})
ARCHIVES = DISK_IMAGES | {"zip", "rar", "7z", "cab", "tar", "gz", "bz2", "xz", "arj", "ace"}
XML_OFFICE = frozenset({"docx", "xlsx", "pptx", "odt", "ods", "odp"})
OLD_OFFICE = frozenset({"doc", "xls", "xlsb", "ppt", "rtf"})
OTHERS = frozenset({"pdf", "html", "svg", "txt", "csv", "ics", "vcf", "eml", "msg", "tnef", "one"})
TYPES = PICTURES | PROGRAMS | SCRIPTS | ARCHIVES | XML_OFFICE | OLD_OFFICE | OTHERS
# Two properties are listed among a file's types, so that they can be blocked in the same way.
MACRO, LOCKED = "macro", "locked"
GROUPS = {
    "program": PROGRAMS,
    "script": SCRIPTS,
    "archive": ARCHIVES,
    "office": XML_OFFICE | OLD_OFFICE,
    "picture": PICTURES,
    MACRO: frozenset({MACRO}),
    LOCKED: frozenset({LOCKED}),
}
# Other extensions of the same types.
SYNONYMS = {
    **dict.fromkeys(("scr", "pif", "cpl", "dll", "xll"), "exe"),
    **dict.fromkeys(("htm", "shtml", "xhtml"), "html"),
    **{"jse": "js", "vbe": "vbs", "wsh": "wsf", "cmd": "bat", "jpeg": "jpg", "tif": "tiff"},
    **{"img": "iso", "vhdx": "vhd", "tgz": "gz", "mht": "eml", "mhtml": "eml"},
}

_SIGNATURES = {
    "jpg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG\r\n",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "tiff": rb"II\*\0|MM\0\*",
    "bmp": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "zip": rb"(?:PK00|PK\x07\x08)?PK\x03\x04",
    "ole": rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "rar": rb"Rar!\x1a\x07",
    "7z": rb"7z\xbc\xaf\x27\x1c",
    "cab": rb"MSCF\0\0\0\0",
    "gz": rb"\x1f\x8b\x08",
    "bz2": rb"BZh[1-9]1AY&SY",
    "xz": rb"\xfd7zXZ\0",
    "tar": rb".{257}ustar[\0 ]",
    "arj": rb"\x60\xea",
    "ace": rb".{7}\*\*ACE\*\*",
    "vhd": rb"conectix|vhdxfile",
    "tnef": rb"\x78\x9f\x3e\x22",
    "exe": rb"MZ",
    "elf": rb"\x7fELF",
    "macho": rb"[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe\0\0\0[\x01-\x08]",
    "lnk": rb"L\0\0\0\x01\x14\x02\0",
    "chm": rb"ITSF\x03\0\0\0",
    "one": rb"\xe4\x52\x5c\x7b\x8c\xd8\xa7\x4d",
}
_SIGNATURE = re.compile(b"|".join(b"(%s)" % one for one in _SIGNATURES.values()), re.DOTALL)
_BY_GROUP = ("", *_SIGNATURES)
_VOLUME_AT, _VOLUME_MARKS = 0x8001, (b"CD001", b"BEA01")  # ISO 9660 and UDF
_PROLOGUE = r"(?><\?.*?>\s*|<!--.*?-->\s*)*"
_OPENINGS = {
    "svg": rf"{_PROLOGUE}<(?:!doctype\s+)?svg\b",
    "html": rf"{_PROLOGUE}<(?:!doctype\s+html|html|head|body|meta|script|style|title|iframe|form"
    r"|table|div|span|center|font|img|br|h[1-6]|[abp])[\s/>]",
    "rtf": r"\{\\rt",
    "ics": "begin:vcalendar",
    "vcf": "begin:vcard",
    "eml": r"(?>[\w-]+:[^\n]*\n|[ \t][^\n]*\n)*?mime-version:",
}
_OPENING = re.compile("|".join(f"({one})" for one in _OPENINGS.values()), re.DOTALL | re.IGNORECASE)
_BY_OPENING = ("", *_OPENINGS)
_NOT_PROSE = re.compile(r"[\0-\x08\x10-\x19]|^-----BEGIN (?!PGP SIGNED)")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_ZIP_PARTS = {
    "docx": r"word/document\d*\.xml",
    "xlsx": r"xl/workbook\.xml",
    "xlsb": r"xl/workbook\.bin",
    "pptx": r"ppt/presentation\.xml",
    "apk": r"AndroidManifest\.xml",
    "jar": r"META-INF/MANIFEST\.MF",
}
_ZIP_MACROS = re.compile(r"vbaProject\.bin$|^xl/macrosheets/|^Basic/.+/(?!script-l)", re.I | re.M)
_OPEN_DOCUMENTS = {b"text": "odt", b"spreadsheet": "ods", b"presentation": "odp"}
_OPEN_DOCUMENT = re.compile(rb"vnd\.oasis\.opendocument\.(text|spreadsheet|presentation)")
_OLE_STREAMS = {
    "WordDocument": "doc",
    "Workbook": "xls",
    "Book": "xls",
    "PowerPoint Document": "ppt",
    "__properties_version1.0": "msg",
}
_MSI_CLASS = b"\x84\x10\x0c\0\0\0\0\0\xc0\0\0\0\0\0\0\x46"


class File(NamedTuple):
    name: str
    type: str  # one of TYPES, or empty
    macros: bool = False
    locked: bool = False
    password_form: bool = False

    @property
    def types(self) -> list[str]:
        return list(filter(None, [self.type, MACRO * self.macros, LOCKED * self.locked]))


def extensions(name: str) -> list[str]:
    """All of them, in lower case. Windows ignores dots and spaces at the end of a name."""
    base = re.split(r"[/\\]", name)[-1].lower().rstrip(". \t")
    return [piece.strip() for piece in base.split(".")[1:]]


def type_by_name(name: str) -> str:
    extension = "".join(extensions(name)[-1:])
    return SYNONYMS.get(extension, extension if extension in TYPES else "")


def identify(name: str, data: bytes, labelled_text: bool = False) -> File:
    """`data` may be only the file's start, or empty if it could not be unpacked."""
    named = type_by_name(name)
    found = type_by_bytes(data, labelled_text or named in SCRIPTS or named == "html")
    if found == "zip":
        return _zip_file(name, data)
    if found == "ole":
        return _ole_file(name, data)
    if found:
        return File(name, found)
    found = _type_of_text(data)
    if named in SCRIPTS or (named in ("html", "svg") and found in ("", "txt")) or not data:
        return File(name, named)
    if found:
        return File(name, "csv" if (found, named) == ("txt", "csv") else found)
    return File(name, named if named in PROGRAMS | DISK_IMAGES else "")


def type_by_bytes(data: bytes, labelled_text: bool = False) -> str:
    """By signature. Words that merely begin like a file, such as "GIF89a", are no signature."""
    head = data[:HEAD_BYTES]
    if labelled_text and b"\0" not in head:
        return ""
    if (signature := _SIGNATURE.match(head)) and (signature[0] != b"MZ" or b"\0" in head):
        return _BY_GROUP[signature.lastindex or 0]
    if data.startswith(_VOLUME_MARKS, _VOLUME_AT):
        return "iso"
    return "pdf" if b"%PDF-" in head else ""


def _type_of_text(data: bytes) -> str:
    """Empty for binary data, and for signatures and keys, which no one reads."""
    head = data[:HEAD_BYTES]
    text = head.decode("utf-16" if head.startswith(_UTF16_MARKS) else "utf-8-sig", "replace")
    if opening := _OPENING.match(text.lstrip()):
        return _BY_OPENING[opening.lastindex or 0]
    return "" if _NOT_PROSE.search(text) else "txt"


def _zip_file(name: str, data: bytes) -> File:
    try:
        entries = zips.open_zip(data).infolist()
    except Exception:  # the reader of archives reports the damage
        named = type_by_name(name)
        return File(name, named if named in XML_OFFICE or named in _ZIP_PARTS else "zip")
    names = "\n".join(entry.filename for entry in entries)
    found = next((t for t, part in _ZIP_PARTS.items() if re.search(f"(?m)^{part}$", names)), "zip")
    if opening := _OPEN_DOCUMENT.search(data, 0, 200):  # the first entry, which is never packed
        found = _OPEN_DOCUMENTS[opening[1]]
    macros = found != "zip" and bool(_ZIP_MACROS.search(names))
    return File(name, found, macros, locked=any(map(zips.is_locked, entries)))


def _ole_file(name: str, data: bytes) -> File:
    """By the names of the streams (MS-CFB). Those of embedded objects follow the file's own."""
    if _entry_at(data, "EncryptedPackage") > 0:
        named = type_by_name(name)
        return File(name, named if named in XML_OFFICE else "docx", locked=True)
    places = {_entry_at(data, stream): found for stream, found in _OLE_STREAMS.items()}
    places.pop(-1, None)
    found = places[min(places)] if places else "msi" if _MSI_CLASS in data else ""
    return File(name, found, macros=_entry_at(data, "_VBA_PROJECT") > 0)


def _entry_at(data: bytes, stream: str) -> int:
    """Where the directory names this stream, or -1. The name is padded, and its size follows."""
    name = f"{stream}\0".encode("utf-16-le")
    size = re.escape(bytes([len(name), 0]))
    entry = re.search(b"(?s)%s.{%d}%s" % (re.escape(name), 64 - len(name), size), data)
    return entry.start() if entry else -1
