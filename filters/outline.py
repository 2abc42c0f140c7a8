"""A text's outline has one byte for each character, which names its kind.

To look for a few bytes in an outline is ten times as fast as a pattern's scan of the text, so it
can tell where a pattern need not run. Compiled: see `filters.compiled`.
"""

import re
from collections.abc import Callable

import numpy as np

PLANE_SIZE = 0x10000
_PLANE = np.arange(PLANE_SIZE, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")


def kinds_table(other: str, classes: dict[str, str]) -> bytes:
    """A kind for each character of the basic plane. Each letter names a pattern's [class]."""
    table = bytearray(other.encode() * PLANE_SIZE)
    for letter, members in classes.items():
        for run in re.finditer(f"[{members}]+", _PLANE):
            table[run.start() : run.end()] = letter.encode() * len(run[0])
    return bytes(table)


def outline(text: str, table: bytes) -> bytes:
    """The table's last entry stands for every character past it."""
    if text.isascii():
        return text.encode().translate(table[:256])
    found, last = bytearray(len(text)), len(table) - 1
    for at, character in enumerate(text):
        found[at] = table[min(ord(character), last)]
    return bytes(found)


def rewritten(
    text: str, kinds: bytes, shape: re.Pattern[bytes], rewrite: Callable[[str], str]
) -> str:
    """Rewrite each piece of the text whose outline, `kinds`, has this shape."""
    pieces, done = [], 0
    for found in shape.finditer(kinds):
        start, end = found.span()
        pieces.append(text[done:start])
        pieces.append(rewrite(text[start:end]))
        done = end
    return "".join([*pieces, text[done:]]) if pieces else text


def count_letters(text: str) -> tuple[int, int]:
    """How many of A to Z there are in capitals, and how many in either case."""
    capitals = small = 0
    for character in text:
        capitals += "A" <= character <= "Z"
        small += "a" <= character <= "z"
    return capitals, capitals + small


def count_character(text: str, wanted: str) -> int:
    """As `str.count`, which is several times slower."""
    count = 0
    for character in text:
        count += character == wanted
    return count


def has_between(text: str, first: str, last: str) -> bool:
    """Whether any character lies in this range, ends included."""
    low, high, count = ord(first), ord(last), 0
    if low < 0x80 or not text.isascii():
        for character in text:
            count += low <= ord(character) <= high
    return count > 0
