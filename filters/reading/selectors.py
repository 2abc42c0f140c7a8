"""Finds the elements that a CSS selector matches, in time that grows with the page alone.

lexbor matches each compound, such as `td.note`. Its own search across combinators backtracks
without bound, so they are followed here. Past MAX_WORK, TooManyStyles is raised.
"""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

MAX_WORK = 20_000_000  # elements tested by lexbor
_PYTHON_STEP = 40  # as long as this many of those tests
_FEW_ANCHORS = 4
_FEW_COMPOUNDS = 32  # past these, the elements are counted: the tree builder may have added many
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
# The start of a compound that lexbor can match from one element and its siblings. Escapes, strings
# and tabs can hide a combinator or `:has` from the patterns above, so this lists what is allowed.
_SIMPLE = (
    r"""\\[0-9a-fA-F]{1,6}\s?|\\.|:[\w-]++(?![\\(])|:(?=:)"""
    r"""|\[(?>[^\]"'\\]++|"[^"\\\n]*+"|'[^'\\\n]*+')*+\]"""
)
_LOCAL = re.compile(
    rf"""(?>[^:\[(\\]++|{_SIMPLE}|:nth-[a-z-]++\((?:[\dn\s+-]++|odd|even)\)"""
    rf"""|:(?:is|where|not|lang|dir)\(\s*+(?>[\w.#*-]++|\s*+,\s*+|{_SIMPLE})*+\s*+\))*+""",
    re.IGNORECASE,
)
_WEIGHTS = re.compile(
    r":where\([^)]*+\)|:(?:not|is)\(|(#)[\w-]++|([.:][\w-]++|\[[^\]]*+)|([\w-]++)"
)


class TooManyStyles(Exception):
    """Matching the page's rules would take too long."""


# What a selector matches for certain (true), and what it may match when things change.
Matches = list[tuple[list[LexborNode], bool]]


class Selector(NamedTuple):
    specificity: tuple[int, int, int]
    pseudo_element: str
    # Each combinator with the compound after it, and whether those steps match for certain.
    ways: tuple[tuple[list[tuple[str, str]], bool], ...]


def split_list(selectors: str) -> list[tuple[str, frozenset[str]]]:
    """Each selector of a list, with the classes and ids that a page must have for it to match."""
    has_brackets = "[" in selectors or "(" in selectors
    listed = _IN_LIST.findall(selectors) if has_brackets else selectors.split(",")
    return [_with_names(each.strip()) for each in listed if len(each) <= _MAX_SELECTOR_CHARS]


@lru_cache(maxsize=4096)
def _with_names(selector: str) -> tuple[str, frozenset[str]]:
    return selector, frozenset(_NAME.findall(_MAIL_PROGRAM.sub("", selector).lower()))


@lru_cache(maxsize=2048)
def parse_selector(selector: str) -> Selector:
    pseudo_element = ""
    if found := _PSEUDO_ELEMENT.search(selector):
        selector, pseudo_element = selector[: found.start()] + ":is(*)", found[1].lower()
    weights = _WEIGHTS.findall(selector)
    ids, classes, tags = (sum(bool(each[kind]) for each in weights) for kind in range(3))
    loose = _UNDECIDED.sub(":is(*)", _MAIL_PROGRAM.sub("", selector))
    ways = [_steps(loose, loose == selector)]
    if loose != selector and "(" not in "".join(_UNDECIDED.findall(selector)):
        ways.append(_steps(selector, True))
    return Selector((ids, classes, tags), pseudo_element, tuple(ways))


def _steps(selector: str, is_certain: bool) -> tuple[list[tuple[str, str]], bool]:
    """A compound loses all from where lexbor might search the page, and is then not certain."""
    steps = []
    for combinator, compound in _COMPOUND.findall(selector):
        if (local := _LOCAL.match(compound)) and local[0] != compound:
            compound, is_certain = local[0] or "*", False
        steps.append((combinator, compound))
    return steps, is_certain


class Matcher:
    def __init__(self, tree: LexborHTMLParser, size: int, max_work: float = MAX_WORK) -> None:
        """`size` is about how many elements the tree has."""
        self._max_work = min(max_work, MAX_WORK)
        self._tree, self._size, self.work = tree, size, 0
        self._found: dict[str, list[LexborNode]] = {}
        self._matched: dict[str, Matches] = {}

    @cached_property
    def names(self) -> set[str]:
        """The page's classes and ids, in lower case."""
        names = [node.attrs.get("class") or "" for node in self._tree.css("[class]")]
        names += [node.id or "" for node in self._tree.css("[id]")]
        return {"", *" ".join(set(names)).lower().split()}

    def matches(self, selector: str) -> Matches:
        if selector not in self._matched:
            ways = parse_selector(selector).ways
            found = [(self._select(steps), is_certain) for steps, is_certain in ways]
            self._matched[selector] = [each for each in found if each[0]]
        return self._matched[selector]

    def spend(self, steps: int) -> None:
        self.work += steps * _PYTHON_STEP
        if self.work > self._max_work:
            raise TooManyStyles

    def _select(self, steps: list[tuple[str, str]]) -> list[LexborNode]:
        nodes: list[LexborNode] = []
        for index, (combinator, compound) in enumerate(steps):
            candidates = self._compound(compound)
            if not index or not candidates:
                nodes = candidates
            elif not combinator and len(nodes) <= _FEW_ANCHORS:  # lexbor is quicker at this
                self.spend(len(nodes) * self._cost(compound))
                nodes = [each for node in nodes for each in _inside(node, compound)]
            else:
                nodes = self._related(candidates, combinator, nodes)
            if not nodes:
                break
        return nodes

    def _compound(self, compound: str) -> list[LexborNode]:
        if compound not in self._found:
            if len(self._found) == _FEW_COMPOUNDS:
                self._size = max(self._size, len(self._tree.css("*")))
            self.spend(self._cost(compound))
            try:
                self._found[compound] = self._tree.css(compound)
            except SelectolaxError:  # a browser ignores it too
                self._found[compound] = []
        return self._found[compound]

    def _cost(self, compound: str) -> int:
        tests = self._size * (1 + len(compound) // 20)
        lower = compound.lower()
        counting = self._size**2 // 50 * (lower.count("nth-") + lower.count("-of-type"))
        return 10 + (tests + counting) // _PYTHON_STEP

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


def _inside(node: LexborNode, compound: str) -> list[LexborNode]:
    found = node.css(compound)
    return found[1:] if found and found[0].mem_id == node.mem_id else found


def _previous(node: LexborNode) -> LexborNode | None:
    before = node.prev
    while before is not None and not before.is_element_node:
        before = before.prev
    return before
