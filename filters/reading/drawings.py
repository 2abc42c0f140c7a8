"""Finds what a page draws with block characters and table cells, and reads its QR codes."""

import re

from selectolax.lexbor import LexborNode

from filters.attachments.budget import Budget
from filters.reading import drawn_codes
from filters.reading.css_values import Colour
from filters.reading.drawn_codes import MAX_SIDE
from filters.reading.walk import Walk

_COLLAPSED = re.compile(r"(?<![^\n ]) ++")


def codes_in_page(walk: Walk, budget: Budget) -> list[str]:
    texts = walk.pieces.texts.copy()
    for at, marks in walk.unseen_marks.items():
        texts[at] = marks
    drawn, codes = "".join(texts), []
    if drawn_codes.has_marks(drawn):
        codes = drawn_codes.codes_in_text(drawn, budget)
        codes = codes or drawn_codes.codes_in_text(_COLLAPSED.sub("", drawn), budget)
    if len(walk.empty_cells) >= drawn_codes.MIN_CELLS:
        codes += drawn_codes.codes_in_grids(_grids(walk.empty_cells), budget)
    return codes


def _grids(cells: list[tuple[LexborNode, Colour]]) -> list[list[bytes]]:
    """The shades of the empty cells of each table that has many of them, row by row."""
    tables: dict[int, dict[int, list[tuple[LexborNode, int]]]] = {}
    for cell, (red, green, blue, _) in cells:
        shade = int((red + green + blue) / 3)
        if (row := cell.parent) and (table := row.parent):
            tables.setdefault(table.mem_id, {}).setdefault(row.mem_id, []).append((cell, shade))
    return [
        _laid_out(list(rows.values())[:MAX_SIDE])
        for rows in tables.values()
        if sum(map(len, rows.values())) >= drawn_codes.MIN_CELLS
    ]


def _laid_out(rows: list[list[tuple[LexborNode, int]]]) -> list[bytes]:
    grid = []
    shades = bytearray(b"\xff" * MAX_SIDE)
    taken_until = [0] * MAX_SIDE  # the row at which each column is free again
    width = 0
    for y, row in enumerate(rows):
        x = 0
        for cell, shade in row:
            while x < MAX_SIDE and taken_until[x] > y:
                x += 1
            across = min(_span(cell, "colspan"), MAX_SIDE - x)
            shades[x : x + across] = bytes([shade]) * across
            taken_until[x : x + across] = [y + _span(cell, "rowspan")] * across
            x += across
        width = max(width, x)
        grid.append(bytes(shades[:width]))
    return grid


def _span(cell: LexborNode, name: str) -> int:
    value = (cell.attributes.get(name) or "").strip()[:4]
    return max(int(value), 1) if value.isdecimal() else 1
