"""Read a text file in whatever encoding it was saved. Errors: InputError naming the file."""

import re
import sys
from itertools import islice
from pathlib import Path

from filters.errors import InputError
from filters.reading.decoding import to_text

MAX_FILE_BYTES = 200 << 20
_LINE_END = re.compile(r"\r\n?|\n")


def read_text_file(path: Path) -> str:
    with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
        data = b"".join(islice(iter(lambda: file.read(1 << 20), b""), (MAX_FILE_BYTES >> 20) + 1))
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path}: larger than {MAX_FILE_BYTES >> 20} MB; split it")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path}: is a workbook or an archive; save it as CSV or text")
    return to_text(data)


def lines_of(text: str) -> list[str]:
    return _LINE_END.split(text.removesuffix("\n").removesuffix("\r")) if text else []
