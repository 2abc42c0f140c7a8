"""Renders HTML to the text that its readers see, with its links and the text kept out of sight.

Markup that is too costly to build a tree of is read without its styles, and the findings say so.
So is a page whose styles take more work than its size earns and its message's budget has left.
"""

import re
from dataclasses import dataclass, field
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser

from filters.attachments.budget import Budget
from filters.message import Link
from filters.outline import count_character
from filters.reading import limits
from filters.reading.drawings import codes_in_page
from filters.reading.elements import Mode
from filters.reading.links import links_to
from filters.reading.markup import strip_tags, too_costly
from filters.reading.selectors import Matcher, TooManyStyles
from filters.reading.sheets import apply_sheets
from filters.reading.walk import ELEMENTS_IN_APPEARANCE, Walk
from filters.verdict import Evidence

_MAX_BASE_CHARS = 2_000
# In the units of `Budget`.
_SELECTOR_TEST_WORK, _APPEARANCE_WORK = 0.00002, 0.025
_ELEMENT_WORK = _APPEARANCE_WORK / ELEMENTS_IN_APPEARANCE
_FREE_WORK_FOR_CHARACTER = 0.0004
# Without one of these, a browser renders a page in quirks mode.
_STANDARD_DOCTYPE = re.compile(
    r"\s*+(?><[?!]-*+(?!doctype)[^>]*+>\s*+)*+<!doctype html\s*+(?:>|[^>]*?(?:xhtml|\.dtd))",
    re.IGNORECASE,
)
_REFRESH = re.compile(r"[\d.\s]*+[;,]?\s*+(?:url\s*+=\s*+)?['\"]?([^'\"]*+)", re.IGNORECASE)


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


def render(markup: str, budget: Budget | None = None) -> Page:
    budget, free = budget or Budget(limits.MAX_PAGE_WORK), len(markup) * _FREE_WORK_FOR_CHARACTER
    allowance = free + budget.left
    tags = count_character(markup, "<")
    if limit := too_costly(markup, tags, allowance / _ELEMENT_WORK):
        return Page(strip_tags(markup), findings=[limit])
    tree = LexborHTMLParser(markup)
    matcher = Matcher(tree, tags, allowance / _SELECTOR_TEST_WORK)
    walks: list[Walk] = []
    try:
        for layout in (False, True):
            mode = Mode(not _STANDARD_DOCTYPE.match(markup), layout)
            walk = Walk(apply_sheets(tree, matcher, layout), mode, allowance / _APPEARANCE_WORK)
            walks.append(walk)
            walk.run(tree.root)
            if not walk.needs_layout:
                break
    except TooManyStyles:
        return Page(strip_tags(markup), findings=[limits.LIMIT_MARKUP])
    finally:
        work = matcher.work * _SELECTOR_TEST_WORK + sum(w.work for w in walks) * _APPEARANCE_WORK
        budget.take_up_to(max(0, work - free), share=1)
    pieces = walk.pieces
    codes = codes_in_page(walk, budget)
    pieces.turn_backwards_runs()
    pieces.show_preheader()
    text, preheader = "".join(pieces.texts), pieces.take_late_preheader()
    return Page(
        text,
        _links(tree, [*((code, "") for code in codes), *walk.targets]),
        pieces.findings(),
        walk.tags,
        " ".join(pieces.hidden.values()),
        (*pieces.views(), f"{preheader}\n{text}") if preheader else pieces.views(),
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
