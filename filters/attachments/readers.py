"""Which reader opens which type of file, and which files are quick to open."""

from collections.abc import Callable
from functools import partial

from filters.attachments import archives, office, text_files
from filters.attachments.budget import Budget
from filters.attachments.child import read_in_child
from filters.attachments.content import OVER_BUDGET, TOO_LARGE, DocumentContent
from filters.attachments.limits import MAX_QUICK_BYTES
from filters.attachments.tnef import read_tnef
from filters.reading import zips
from filters.reading.attachments import kind_for
from filters.reading.file_types import OLD_OFFICE, XML_OFFICE, identify

Reader = Callable[[bytes, Budget], DocumentContent]

MAX_QUICK_XML_BYTES = 1024 * 1024  # most of it is styles, which are not read
_CHILDREN = {
    "pdf": "pdf_child",
    **dict.fromkeys(OLD_OFFICE, "office_child"),
    **dict.fromkeys(("zip", "rar", "7z", "cab", "tar", "iso"), "archive_child"),
}
_CONTAINERS: dict[str, Reader] = {
    "zip": archives.read_zip,
    "eml": archives.read_mail,
    "tnef": read_tnef,
    **{kind: partial(archives.read_stream, kind) for kind in ("gz", "bz2", "xz")},
}
_IN_PROCESS: dict[str, Reader] = {
    **_CONTAINERS,
    **dict.fromkeys(("txt", "csv"), text_files.read_plain),
    **dict.fromkeys(("html", "svg"), text_files.read_markup),
    **dict.fromkeys(("ics", "vcf"), text_files.read_calendar),
    **dict.fromkeys(XML_OFFICE, office.read_office),
}


def needs_child(kind: str, data: bytes) -> bool:
    return kind in _CHILDREN and not (kind == "zip" and archives.is_plain_zip(data))


def reader_of(kind: str, in_child: bool) -> Reader:
    return partial(read_in_child, _CHILDREN[kind]) if in_child else _IN_PROCESS[kind]


def is_quick(kind: str, data: bytes, budget: Budget, nested: bool = False) -> bool:
    """Whether this small file is sure to need no child process and no OCR."""
    if kind == "picture" or needs_child(kind, data):
        return False
    if kind in _CONTAINERS:
        if nested:
            return False
        content = _CONTAINERS[kind](data, budget)
        inner = ((kind_for(identify(m.name, m.data)), m.data) for m in content.members if m.data)
        return (
            content.fault not in (OVER_BUDGET, TOO_LARGE)
            and sum(len(member.data) for member in content.members) <= MAX_QUICK_BYTES
            and all(is_quick(k, d, budget, nested=True) for k, d in inner if k)
        )
    if kind in XML_OFFICE:
        try:
            archive = zips.open_zip(data)
        except Exception:  # so it is quick to find damaged
            return True
        is_small = sum(part.file_size for part in archive.infolist()) <= MAX_QUICK_XML_BYTES
        return is_small and not (office.picture_parts(archive) or office.included_parts(archive))
    return b"64," not in data  # as in a data: URI, which may hold a picture
