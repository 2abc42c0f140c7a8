"""Open a zip file without letting its directory or its members grow past a limit.

Errors: `open_zip` raises TooManyEntries, or one of zipfile's many errors for a damaged file.
"""

import io
import zipfile
from collections.abc import Sequence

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


def names_of(entries: Sequence[zipfile.ZipInfo]) -> list[str]:
    """Windows writes names in its own code page, such as GBK, and does not say which.

    They are decoded as one text, since a single name is too short to show its charset.
    """
    unlabelled = [e.orig_filename for e in entries if not e.flag_bits & _UTF8_NAME]
    joined = b"\n".join(name.encode("cp437").replace(b"\n", b" ") for name in unlabelled)
    decoded = dict(zip(unlabelled, to_text(joined).split("\n"), strict=False))
    return [decoded.get(entry.orig_filename, entry.filename) for entry in entries]
