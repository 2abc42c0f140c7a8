"""Finds the elements that a CSS selector matches, in time that grows with the page alone.

lexbor matches each compound, such as `td.note`. Its own search across combinators backtracks
without bound, so they are followed here. Past MAX_WORK, TooManyStyles is raised.
"""

import re
from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

MAX_WORK = 20_000_000  # elements tested by lexbor
_PYTHON_STEP = 40  # as long as this many of those tests
_MAX_SELECTOR_CHARS = 1_000
_BRACKETS = r"\[[^\]]*+\]?|\((?>[^()]++|\([^()]*+\))*+\)?"
_IN_LIST = re.compile(rf"(?>[^,\[(]++|{_BRACKETS})++")
_COMPOUND = re.compile(
    rf"\s*+([>+~]?)\s*+((?>\\[0-9a-fA-F]{{1,6}}\s?|\\.|[^\s>+~\[(\\]++|{_BRACKETS})++)"
)
_NAME = re.compile(rf"[.#]([\w-]++)(?!\\)|\\.|{_BRACKETS}")
_PSEUDO_ELEMENT = re.compile(r"::?(before|after|marker|first-line|first-letter)$", re.IGNORECASE)
# What the reader's mouse decides, and what would make lexbor search across the page.
_UNDECIDED = re.compile(
    r":(?:hover|active|focus[a-z-]*+|checked|target|visited|open)(?![\w)-])"
    r"|:has\((?>[^()]++|\([^()]*+\))*+\)"
    r"|:(?:is|where|not)\((?=[^)]{0,200}?(?:[\w\]][ >+~]|\(|:hover|:checked))"
    r"(?>[^()]++|\([^()]*+\))*+\)",
    re.IGNORECASE,
)
# Mail programs wrap a message in elements of their own, which senders aim their rules at.
_MAIL_PROGRAM = re.compile(
    r"(?:[a-z]*+\[(?:data-og|owa|data-outlook)[^\]]*+\]|u ?\+|#MessageViewBody|#outlook"
    r"|\.ExternalClass|\.moz-text-html)\s*+(?=[\w.#*\[])"
)
_WEIGHTS = re.compile(
    r":where\([^)]*+\)|:(?:not|is)\(|(#)[\w-]++|([.:][\w-]++|\[[^\]]*+)|([\w-]++)"
)


class TooManyStyles(Exception):
    """Matching the page's rules would take too long."""


class Match(NamedTuple):
    nodes: list[LexborNode]
    specificity: tuple[int, int, int]
    pseudo_element: str
    is_certain: bool


class Matcher:
    def __init__(self, tree: LexborHTMLParser, size: int) -> None:
        """`size` is about how many elements the tree has."""
        self._tree, self._size, self._work = tree, size, 0
        self._found: dict[str, list[LexborNode]] = {}
        named = (node.attributes for node in tree.css("[class],[id]"))
        names = " ".join([f"{each.get('class')} {each.get('id')}" for each in named])
        self._names = {"", *names.lower().split()}

    def possible(self, selectors: str) -> list[str]:
        """Those of a list of selectors whose classes and ids are all in the page."""
        return [
            selector.strip()
            for selector in _IN_LIST.findall(selectors)
            if len(selector) <= _MAX_SELECTOR_CHARS
            and self._names.issuperset(_NAME.findall(_MAIL_PROGRAM.sub("", selector).lower()))
        ]

    def matches(self, selector: str) -> list[Match]:
        """What a selector matches now, and what it may match when things change."""
        pseudo_element = ""
        if found := _PSEUDO_ELEMENT.search(selector):
            selector, pseudo_element = selector[: found.start()] + ":is(*)", found[1].lower()
        ids, classes, tags = (
            sum(map(bool, kind))
            for kind in zip(("",) * 3, *_WEIGHTS.findall(selector), strict=True)
        )
        loose = _UNDECIDED.sub(":is(*)", _MAIL_PROGRAM.sub("", selector))
        return [
            Match(nodes, (ids, classes, tags), pseudo_element, each == selector)
            for each in dict.fromkeys([selector, loose])
            if (each == loose or "(" not in "".join(_UNDECIDED.findall(each)))
            and (nodes := self._select(each))
        ]

    def spend(self, steps: int) -> None:
        self._work += steps * _PYTHON_STEP
        if self._work > MAX_WORK:
            raise TooManyStyles

    def _select(self, selector: str) -> list[LexborNode]:
        nodes: list[LexborNode] = []
        for index, (combinator, compound) in enumerate(_COMPOUND.findall(selector)):
            candidates = self._compound(compound)
            nodes = self._related(candidates, combinator, nodes) if index else candidates
            if not nodes:
                break
        return nodes

    def _compound(self, compound: str) -> list[LexborNode]:
        if compound not in self._found:
            tests = self._size * (1 + len(compound) // 20)
            counting = self._size**2 // 50 * (compound.count("nth-") + compound.count("-of-type"))
            self.spend(10 + (tests + counting) // _PYTHON_STEP)
            try:
                self._found[compound] = list(dict.fromkeys(self._tree.css(compound)))
            except SelectolaxError:  # a browser ignores it too
                self._found[compound] = []
        return self._found[compound]

    def _related(
        self, candidates: list[LexborNode], combinator: str, anchors: list[LexborNode]
    ) -> list[LexborNode]:
        """The candidates that are inside or after an anchor, as the combinator asks."""
        step: Callable[[LexborNode], LexborNode | None]
        step = _previous if combinator in ("+", "~") else attrgetter("parent")
        leads_to_anchor = {node.mem_id: True for node in anchors}
        related = []
        for candidate in candidates:
            node, passed = step(candidate), []
            while combinator in ("", "~") and node and node.mem_id not in leads_to_anchor:
                passed.append(node.mem_id)
                node = step(node)
            is_related = node is not None and leads_to_anchor.get(node.mem_id, False)
            for mem_id in passed:
                leads_to_anchor[mem_id] = is_related
            if is_related:
                related.append(candidate)
        self.spend(len(candidates) + len(leads_to_anchor))
        return related


def _previous(node: LexborNode) -> LexborNode | None:
    before = node.prev
    while before is not None and not before.is_element_node:
        before = before.prev
    return before
