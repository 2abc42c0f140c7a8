"""Renders HTML to the text that its readers see, with its links and the text kept out of sight.

Markup that is too costly to build a tree of is read without its styles, and the findings say so.
"""

import re
from dataclasses import dataclass, field
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from filters.message import Link
from filters.reading import drawn_codes, limits
from filters.reading.links import links_to
from filters.reading.markup import strip_tags, too_costly
from filters.reading.selectors import TooManyStyles
from filters.reading.sheets import apply_sheets
from filters.reading.walk import Walk
from filters.verdict import Evidence

_MAX_SPAN = drawn_codes.MAX_SIDE
_MAX_BASE_CHARS = 2_000
# Without one of these, a browser renders a page in quirks mode.
_STANDARD_DOCTYPE = re.compile(
    r"\s*+(?><[?!]-*+(?!doctype)[^>]*+>\s*+)*+<!doctype html\s*+(?:>|[^>]*?(?:xhtml|\.dtd))",
    re.IGNORECASE,
)
_REFRESH = re.compile(r"[\d.\s]*+[;,]?\s*+(?:url\s*+=\s*+)?['\"]?([^'\"]*+)", re.IGNORECASE)
_COLLAPSED = re.compile(r"(?<![^\n ]) ++")


@dataclass
class Page:
    text: str = ""  # all that some reader may see
    links: list[Link] = field(default_factory=list)
    findings: list[Evidence] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    hidden_text: str = ""
    views: tuple[str, ...] = ()  # other readings of the text, where mail programs differ
    codes: list[str] = field(default_factory=list)  # payloads of QR codes drawn in the page
    remote_pictures: int = 0
    asks_for_password: bool = False


def render(markup: str) -> Page:
    if limit := too_costly(markup):
        return Page(strip_tags(markup), findings=[limit])
    tree = LexborHTMLParser(markup)
    try:
        walk = Walk(apply_sheets(tree, markup.count("<")), not _STANDARD_DOCTYPE.match(markup))
        walk.run(tree.root)
    except TooManyStyles:
        return Page(strip_tags(markup), findings=[limits.LIMIT_MARKUP])
    pieces = walk.pieces
    codes = _drawn_codes(walk)
    pieces.turn_backwards_runs()
    pieces.show_preheader()
    text = "".join(pieces.texts)
    return Page(
        text,
        _links(tree, [*((code, "") for code in codes), *walk.targets]),
        pieces.findings(),
        walk.tags,
        " ".join(pieces.hidden.values()),
        pieces.views(),
        codes,
        walk.remote_pictures,
        walk.asks_for_password,
    )


def _links(tree: LexborHTMLParser, targets: list[tuple[str, str]]) -> list[Link]:
    bases = (node.attributes.get("href") for node in tree.tags("base"))
    base = next(filter(None, bases), "").strip()[:_MAX_BASE_CHARS]
    for meta in (node.attributes for node in tree.tags("meta")):
        is_refresh = (meta.get("http-equiv") or "").lower() == "refresh"
        if is_refresh and (found := _REFRESH.match(meta.get("content") or "")) and found[1]:
            targets.insert(0, (found[1], ""))
    links: list[Link] = []
    for url, shown in dict.fromkeys(targets):
        links += links_to(url, shown) or (links_to(_joined(base, url), shown) if base else [])
        if len(links) >= limits.MAX_LINKS:
            break
    return links


def _joined(base: str, url: str) -> str:
    try:
        return urljoin(base, url.strip())
    except ValueError:
        return ""


def _drawn_codes(walk: Walk) -> list[str]:
    texts = walk.pieces.texts.copy()
    for at, marks in walk.unseen_marks.items():
        texts[at] = marks
    drawn, codes = "".join(texts), []
    if drawn_codes.MARK.search(drawn):
        codes = drawn_codes.codes_in_text(drawn)
        codes = codes or drawn_codes.codes_in_text(_COLLAPSED.sub("", drawn))
    if len(walk.empty_cells) >= drawn_codes.MIN_CELLS:
        codes += drawn_codes.codes_in_grids(_grids(walk.empty_cells))
    return codes


def _grids(cells: list[tuple[LexborNode, int]]) -> list[list[bytes]]:
    """The shades of the empty cells of each table that has many of them, row by row."""
    tables: dict[int, dict[int, list[tuple[LexborNode, int]]]] = {}
    for cell, shade in cells:
        if (row := cell.parent) and (table := row.parent):
            tables.setdefault(table.mem_id, {}).setdefault(row.mem_id, []).append((cell, shade))
    return [
        _laid_out(list(rows.values())[:_MAX_SPAN])
        for rows in tables.values()
        if sum(map(len, rows.values())) >= drawn_codes.MIN_CELLS
    ]


def _laid_out(rows: list[list[tuple[LexborNode, int]]]) -> list[bytes]:
    grid = []
    shades = bytearray(b"\xff" * _MAX_SPAN)
    taken_until = [0] * _MAX_SPAN  # the row at which each column is free again
    width = 0
    for y, row in enumerate(rows):
        x = 0
        for cell, shade in row:
            while x < _MAX_SPAN and taken_until[x] > y:
                x += 1
            across = min(_span(cell, "colspan"), _MAX_SPAN - x)
            shades[x : x + across] = bytes([shade]) * across
            taken_until[x : x + across] = [y + _span(cell, "rowspan")] * across
            x += across
        width = max(width, x)
        grid.append(bytes(shades[:width]))
    return grid


def _span(cell: LexborNode, name: str) -> int:
    value = (cell.attributes.get(name) or "").strip()[:4]
    return max(int(value), 1) if value.isdecimal() else 1
