"""Open a zip file without letting its directory or its members grow past a limit.

Errors: `open_zip` raises TooManyEntries, and both functions raise what zipfile and zlib do on a
damaged file, which is many kinds.
"""

import io
import zipfile

from filters.reading.decoding import to_text

MAX_ENTRIES = 5_000
# zipfile cannot unpack the other methods a bounded piece at a time.
BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # general purpose flags, APPNOTE 4.4.4


class TooManyEntries(Exception):
    pass


def count_entries(data: bytes) -> int:
    """At least as many as the directory holds, whatever number it claims."""
    return data.count(b"PK\x01\x02")


def open_zip(data: bytes) -> zipfile.ZipFile:
    if count_entries(data) > MAX_ENTRIES:
        raise TooManyEntries
    return zipfile.ZipFile(io.BytesIO(data))


def is_locked(entry: zipfile.ZipInfo) -> bool:
    return bool(entry.flag_bits & _ENCRYPTED)


def can_unpack(entry: zipfile.ZipInfo) -> bool:
    return entry.compress_type in BOUNDED_METHODS and not is_locked(entry)


def name_of(entry: zipfile.ZipInfo) -> str:
    """Windows writes names in its own code page, such as GBK, and does not say which."""
    if entry.flag_bits & _UTF8_NAME or entry.filename.isascii():
        return entry.filename
    return to_text(entry.filename.encode("cp437"))
