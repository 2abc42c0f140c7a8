"""Render HTML to the text that a reader sees, with its links and the text kept out of sight."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from filters.message import Link
from filters.reading import limits, styles
from filters.reading.links import link_to
from filters.reading.markup import BLOCKS, strip_tags, too_costly
from filters.reading.styles import Declarations, Look
from filters.verdict import Evidence

HIDDEN_TEXT_SCORE = 2.0
_PREHEADER_LETTERS = 300
_PREHEADER_STARTS_WITHIN = 100  # visible letters, as after "View in browser"
_HARMLESS_LETTERS = 40
_HARMLESS_PIECES = 4
_MAX_SHOWN_CHARS = 200
_MAX_STYLED_NODES = 100_000
_MAX_CACHED_STYLE = 1_000
_NOT_RENDERED = frozenset({"head", "script", "style", "title", "template", "-comment"})
_STYLE_ATTRIBUTES = frozenset({"style", "color", "bgcolor", "background", "text", "size", "hidden"})
_SIMPLE_SELECTOR = re.compile(r"[\w.#*\[\]=\"'-]{1,100}(?:[ >]+[\w.#*-]{1,100}){0,2}")
_NOT_LETTERS = re.compile(r"[\W_]+")


@dataclass
class Page:
    text: str = ""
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
    sheet = _apply_sheets(tree)
    page = Page()
    shown: list[str] = []
    hidden: list[tuple[int, str]] = []  # with the count of visible pieces before it
    # Each entry: the next node to visit, its parent's look, and what closes that parent.
    stack: list[tuple[LexborNode | None, Look, bool, str, tuple[str, int] | None]] = []
    node, look, unseen = tree.root, Look(), False
    while node is not None or stack:
        if node is None:
            node, look, unseen, ending, anchor = stack.pop()
            if anchor and (link := link_to(anchor[0], _anchor_text(shown, anchor[1]))):
                page.links.append(link)
            shown.append(ending)
            continue
        tag = node.tag or ""
        if tag == "-text":
            text = node.text_content or ""
            if unseen and not text.isspace():
                hidden.append((len(shown), text))
            elif not look.gone:
                shown.append(text.replace("\n", " "))
        elif tag not in _NOT_RENDERED:
            page.tags.add(tag)
            attributes = node.attributes
            if tag == "img" and (attributes.get("src") or "").startswith("http"):
                page.remote_pictures += 1
            inner, inner_unseen = look, unseen
            declared = sheet.get(node.mem_id) if sheet else None
            has_own = tag == "table" or (tag == "a" and attributes)
            if has_own or declared or not _STYLE_ATTRIBUTES.isdisjoint(attributes):
                inner, inner_unseen = _look_of(tag, attributes, declared, look)
            ending = "\n" if tag in BLOCKS and not inner.gone else ""
            href = attributes.get("href") if tag in ("a", "area") and not inner.gone else None
            anchor = (href, len(shown)) if href and len(page.links) < limits.MAX_LINKS else None
            shown.append(ending)
            stack.append((node.next, look, unseen, ending, anchor))
            node, look, unseen = node.first_child, inner, inner_unseen
            continue
        node = node.next
    page.text = "".join(shown)
    page.hidden_text = " ".join(text for _, text in hidden)
    page.findings = _hidden_text(hidden, shown) if hidden else []
    return page


def _anchor_text(shown: list[str], start: int) -> str:
    return " ".join("".join(shown[start : start + _MAX_SHOWN_CHARS]).split())[:_MAX_SHOWN_CHARS]


def _apply_sheets(tree: LexborHTMLParser) -> dict[int, Declarations]:
    """What the <style> elements declare for each node, by the node's id."""
    sheets = "".join(node.text() for node in tree.tags("style"))
    usable = (rule for rule in styles.rules(sheets) if _SIMPLE_SELECTOR.fullmatch(rule[0]))
    by_specificity = sorted(
        islice(usable, limits.MAX_STYLE_RULES),
        key=lambda rule: (rule[0].count("#"), rule[0].count(".") + rule[0].count("[")),
    )
    declared: dict[int, Declarations] = {}
    styled = 0
    for selector, found in by_specificity:
        with suppress(SelectolaxError):
            for node in tree.css(selector):
                styles.cascade(declared.setdefault(node.mem_id, {}), found)
                styled += 1
        if styled > _MAX_STYLED_NODES:
            return {}
    return declared


def _look_of(
    tag: str, attributes: Mapping[str, str | None], declared: Declarations | None, parent: Look
) -> tuple[Look, bool]:
    own = tuple(
        [(name, text or "") for name, text in attributes.items() if name in _STYLE_ATTRIBUTES]
    )
    small = len(attributes.get("style") or "") < _MAX_CACHED_STYLE
    compute = _cached_look if small else _compute_look
    return compute(tag, own, tuple(declared.items()) if declared else (), parent)


def _compute_look(
    tag: str, own: tuple[tuple[str, str], ...], sheet: tuple[tuple[str, str], ...], parent: Look
) -> tuple[Look, bool]:
    attributes = dict(own)
    style: Declarations = {}
    if tag in ("a", "table"):
        style["color"] = "initial"  # links have their own colour; tables too in quirks mode
    if tag == "table" or (tag == "font" and "size" in attributes):
        style["font-size"] = "initial"
    if ink := attributes.get({"font": "color", "body": "text"}.get(tag, "")):
        style["color"] = ink.strip().lower()[:100]
    if tag in ("body", "table", "tbody", "tr", "td", "th"):
        style["background"] = attributes.get("bgcolor", "").strip().lower()[:100]
        style["background-image"] = "url()" if attributes.get("background") else "none"
    if "hidden" in attributes:
        style["display"] = "none"
    styles.cascade(style, dict(sheet))
    styles.cascade(style, styles.declarations(attributes.get("style", "")))
    look = styles.restyle(parent, style)
    return look, look.hides_text()


_cached_look = lru_cache(maxsize=2048)(_compute_look)


def _hidden_text(hidden: list[tuple[int, str]], shown: list[str]) -> list[Evidence]:
    """Evidence, unless it is a preheader, a few stray words, or a second copy of what is shown."""
    visible = _NOT_LETTERS.sub("", "".join(shown))[: limits.MAX_TEXT_CHARS]
    pieces = [(at, _NOT_LETTERS.sub("", text)) for at, text in hidden[: limits.MAX_PARTS]]
    secret = [(at, letters) for at, letters in pieces if letters not in visible]
    if secret:
        start = secret[0][0]
        before = _NOT_LETTERS.sub("", "".join(shown[:start]))
        run_end = next((i for i in range(start, len(shown)) if shown[i].strip()), len(shown))
        opening = sum(len(letters) for at, letters in secret if at <= run_end)
        if len(before) <= _PREHEADER_STARTS_WITHIN and opening <= _PREHEADER_LETTERS:
            is_last = run_end == len(shown) and bool(before)
            secret = [piece for piece in secret if is_last or piece[0] > run_end]
    count = sum(len(letters) for _, letters in secret)
    if count < _HARMLESS_LETTERS and len(secret) <= _HARMLESS_PIECES:
        return []
    return [
        Evidence("HIDDEN_TEXT", HIDDEN_TEXT_SCORE, f"{count} letters are hidden from the reader")
    ]
