"""Reads QR codes that are drawn with block characters or with table cells, and not in a picture.

The decoder is imported only when there is a drawing. A text or a page may have MAX_DRAWINGS, each
of up to MAX_SIDE characters or cells a side; the largest are read, until the budget is used up.
"""

import re
from collections.abc import Iterable, Sequence, Sized
from itertools import groupby
from typing import TypeVar

from filters.attachments.budget import Budget
from filters.outline import has_between
from filters.reading.limits import MAX_PAGE_WORK

MAX_DRAWINGS = 4
MAX_SIDE = 400  # the largest code has 177 modules, and each may be two characters wide
MIN_CELLS = 150  # the smallest code has about 220 runs of one colour
_MIN_LINES = 6  # the smallest code has 21 rows, and a Braille character holds four
_MIN_MARKS_IN_LINE = 3
_PIXELS_PER_DOT = 3
_MAX_PIXELS = 800
_WORK = 60  # for one search, in the units of the attachments' budget
_LEAST_WORK = 0.3  # to prepare a search, however small
_INK, _PAPER = 0, 255

# The dots of each character: two across and four down, in reading order.
_QUARTERS = dict(zip("▗▖▄▝▐▞▟▘▚▌▙▀▜▛█", range(1, 16), strict=True))
_QUARTERS |= dict.fromkeys("▓▉▊▇■◼⬛●", 15)
_DOTS = {c: f"{q >> 2:02b}" * 2 + f"{q & 3:02b}" * 2 for c, q in _QUARTERS.items()}
_DOTS |= {
    chr(0x2800 + dots): "".join(str(dots >> bit & 1) for bit in (0, 3, 1, 4, 2, 5, 6, 7))
    for dots in range(1, 256)
}
_SHADES = {c: bytes(_INK if dot == "1" else _PAPER for dot in dots) for c, dots in _DOTS.items()}
_BLANK = bytes([_PAPER] * 8)
MARK = re.compile(f"[{''.join(_DOTS)}]")
_FIRST_MARK, _LAST_MARK = min(_DOTS), max(_DOTS)
_NO_WIDTH = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")

Rows = Sequence[Sequence[int]]  # shades of grey, from 0 for black to 255
_Row = TypeVar("_Row", bound=Sized)


def has_marks(text: str) -> bool:
    return has_between(text, _FIRST_MARK, _LAST_MARK) and bool(MARK.search(text))


def codes_in_text(text: str, budget: Budget | None = None) -> list[str]:
    """The payloads of the codes in a text whose spaces are still as they were written."""
    if not has_marks(text):
        return []
    budget = budget or Budget(MAX_PAGE_WORK)
    lines = [line[:MAX_SIDE] for line in _NO_WIDTH.sub("", text).splitlines() if line.strip()]
    runs = groupby(lines, key=lambda line: len(MARK.findall(line)) >= _MIN_MARKS_IN_LINE)
    codes = []
    for drawing in _largest(list(run) for is_drawn, run in runs if is_drawn):
        # In a Chinese font, a block is as wide as two spaces.
        narrowed = (line.replace("\xa0", " ").replace("  ", " ") for line in drawing)
        codes += _decode(_dots(drawing), budget) or _decode(_dots(narrowed), budget)
    return list(dict.fromkeys(codes))


def codes_in_grids(grids: Iterable[Rows], budget: Budget) -> list[str]:
    return list(dict.fromkeys(code for grid in _largest(grids) for code in _decode(grid, budget)))


def _largest(drawings: Iterable[Sequence[_Row]]) -> list[Sequence[_Row]]:
    tall = [drawing[:MAX_SIDE] for drawing in drawings if len(drawing) >= _MIN_LINES]
    return sorted(tall, key=lambda drawing: -sum(map(len, drawing)))[:MAX_DRAWINGS]


def _dots(lines: Iterable[str]) -> Rows:
    shaded = ([_SHADES.get(character, _BLANK) for character in line] for line in lines)
    return [
        b"".join([dots[at : at + 2] for dots in line]) for line in shaded for at in (0, 2, 4, 6)
    ]


def _decode(rows: Rows, budget: Budget) -> list[str]:
    if not budget.take(_LEAST_WORK):
        return []
    from PIL import Image, ImageOps

    from filters.attachments.qr import take_codes

    width = max(map(len, rows))
    pixels = b"".join(bytes(row).ljust(width, bytes([_PAPER])) for row in rows)
    drawing = ImageOps.autocontrast(Image.frombytes("L", (width, len(rows)), pixels))
    drawing = drawing.crop(ImageOps.invert(drawing).getbbox())
    # Characters and cells have any shape, but a code is square.
    side = min(max(drawing.size) * _PIXELS_PER_DOT, _MAX_PIXELS)
    square = drawing.resize((side, side), Image.Resampling.NEAREST)
    for border in (_PAPER, _INK):  # a code for a dark screen is drawn in negative
        search = Budget(_WORK)
        codes = take_codes(ImageOps.expand(square, side // 5, border), search)
        budget.take_up_to(search.spent, share=1)
        if codes:
            return codes
    return []
