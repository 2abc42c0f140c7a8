"""Takes the files out of a zip, a compressed stream or a saved message.

Never raises. A file is unpacked up to MAX_MEMBER_BYTES, whatever size it claims, and an archive
up to MAX_UNPACKED_BYTES. Files past that are still listed by name.
"""

import bz2
import lzma
import zipfile
import zlib

from filters.attachments.budget import Budget
from filters.attachments.content import DAMAGED, OVER_BUDGET, TOO_LARGE, DocumentContent, Member
from filters.attachments.limits import (
    MAX_MEMBER_BYTES,
    MAX_MEMBERS,
    MAX_UNPACKED_BYTES,
    MEGABYTE_WORK,
)
from filters.reading import mime, zips
from filters.reading.attachments import with_known_charset
from filters.reading.file_types import HEAD_BYTES

ENTRY_WORK, MEMBER_WORK = 0.01, 0.1
MAIL_BYTE_WORK = 0.0002
_MAX_XZ_MEMORY = 128 * 1024 * 1024
_STREAM_MEGABYTE_WORK = 60  # bzip2 is the slowest


def directory_work(data: bytes) -> float:
    """The price of opening these bytes as a zip."""
    return min(zips.count_entries(data), zips.MAX_ENTRIES) * ENTRY_WORK


def unpack(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, budget: Budget, limit: int = MAX_MEMBER_BYTES
) -> tuple[bytes, str]:
    """The start of one file in a zip, and the fault that cut it short, if any."""
    if not zips.can_unpack(entry):
        return b"", DAMAGED
    size = min(entry.file_size, limit)
    if not budget.take(MEMBER_WORK + max(size, entry.compress_size) / 1e6 * MEGABYTE_WORK):
        return b"", OVER_BUDGET
    try:
        return archive.open(entry).read(size), TOO_LARGE if size < entry.file_size else ""
    except Exception:  # zipfile and zlib raise many kinds
        return b"", DAMAGED


def read_zip(data: bytes, budget: Budget) -> DocumentContent:
    """For a zip that `is_plain_zip`. Small files go first, so that a large one hides none."""
    if not budget.take(directory_work(data)):
        return DocumentContent(fault=OVER_BUDGET)
    archive = zips.open_zip(data)
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    members, fault, room = [], "", MAX_UNPACKED_BYTES
    entries.sort(key=lambda entry: entry.file_size)
    for name, entry in zip(zips.names_of(entries), entries, strict=True):
        limit = max(HEAD_BYTES, min(room, MAX_MEMBER_BYTES))
        content, own_fault = unpack(archive, entry, budget, limit)
        members.append(Member(name, content))
        fault, room = fault or own_fault, room - len(content)
    return DocumentContent(
        fault=fault, members=tuple(members), locked=any(map(zips.is_locked, entries))
    )


def is_plain_zip(data: bytes) -> bool:
    """Whether zipfile can read it. Others have no usable directory, or a rarer method."""
    try:
        entries = zips.open_zip(data).infolist()
    except Exception:
        return False
    return all(zips.can_unpack(entry) or zips.is_locked(entry) for entry in entries)


def read_stream(kind: str, data: bytes, budget: Budget) -> DocumentContent:
    """The one file in a .gz, .bz2 or .xz. It has no name of its own."""
    wanted = MAX_MEMBER_BYTES / 1e6 * _STREAM_MEGABYTE_WORK
    granted = budget.take_up_to(wanted, share=1)
    limit = max(1, int(MAX_MEMBER_BYTES * granted / wanted))
    try:
        if kind == "gz":
            content = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(data, limit)
        elif kind == "bz2":
            content = bz2.BZ2Decompressor().decompress(data, limit)
        else:
            content = lzma.LZMADecompressor(memlimit=_MAX_XZ_MEMORY).decompress(data, limit)
    except (zlib.error, OSError, lzma.LZMAError):
        return DocumentContent(fault=DAMAGED)
    budget.refund(granted * (1 - len(content) / limit))
    fault = TOO_LARGE if len(content) == limit else ""
    return DocumentContent(fault=fault, members=(Member("", content),))


def read_mail(data: bytes, budget: Budget) -> DocumentContent:
    """The parts of a message in an archive, or of a web page saved as MHTML, as Word can."""
    if not budget.take(len(data) * MAIL_BYTE_WORK):
        return DocumentContent(fault=OVER_BUDGET)
    parts = mime.split(data).parts[:MAX_MEMBERS]
    members = (Member(p.file_name, with_known_charset(p.data, p.charset)) for p in parts)
    return DocumentContent(members=tuple(members))
