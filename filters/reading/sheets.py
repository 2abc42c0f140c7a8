"""Reads a page's <style> elements, and finds the rules that apply to each element.

A rule that may or may not apply, such as one for `:hover`, reveals text to the lenient readers and
hides it from the strict ones. Raises TooManyStyles past the matcher's limit of work.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from filters.reading import readers
from filters.reading.declarations import STRING, Declarations, parse, without_comments
from filters.reading.readers import EVERYONE, LENIENT, STRICT, Readers
from filters.reading.selectors import Matcher
from filters.reading.styles import Look, Sight, restyle

_BLOCK_EDGE = re.compile(rf"""((?>[^{{}}"'\\]++|{STRING}|\\.?)*+)([{{}}]|\Z)""", re.DOTALL)
_STATEMENT = re.compile(rf"""@(?>[^;"'(]++|{STRING}|\([^)]*+\)?)*+;""")
_UNSURE_COLOURS = (("mix-blend-mode", "difference", True),)
_COLOURS = ("color", "background-color", "-webkit-text-fill-color")
_CUT = (("display", "block", False), ("overflow-x", "hidden", False))
_MAX_NESTING = 20


class Rule(NamedTuple):
    readers: Readers
    declarations: Declarations


# By the element's id, and then by pseudo-element ("" is the element itself), the weakest first.
Applied = dict[int, dict[str, list[Rule]]]


class _Block(NamedTuple):
    selectors: str
    surely: Readers
    maybe: Readers


def apply_sheets(tree: LexborHTMLParser, size: int) -> Applied:
    sheets = tree.tags("style")
    if not sheets:
        return {}
    matcher = Matcher(tree, size)
    found = []
    for sheet in sheets:
        for block, text in _blocks(sheet.text(), sheet.attributes.get("media") or ""):
            matcher.spend(10)
            selectors = matcher.possible(block.selectors) if block.maybe else []
            if selectors and (declarations := parse(text)):
                for match in (match for each in selectors for match in matcher.matches(each)):
                    matcher.spend(len(match.nodes) * (1 + len(declarations)))
                    is_part = match.pseudo_element.startswith("first-")
                    surely = block.surely if match.is_certain and not is_part else 0
                    rules = _rules(declarations, surely, block.maybe & ~surely, match.is_certain)
                    found.append((match, "" if is_part else match.pseudo_element, rules))
    applied: Applied = {}
    for match, pseudo_element, rules in sorted(found, key=lambda each: each[0].specificity):
        for node in match.nodes:
            applied.setdefault(node.mem_id, {}).setdefault(pseudo_element, []).extend(rules)
    return applied


def _rules(
    declarations: Declarations, surely: Readers, maybe: Readers, may_hide: bool
) -> list[Rule]:
    rules = [Rule(surely, declarations)] if surely else []
    if maybe:
        hiding = tuple(
            each
            for each in declarations
            if (each[0].startswith("overflow") and each[1] != "visible")
            or restyle(Look(), (*_CUT, each)).sight() is not Sight.SEEN
        )
        revealing = tuple(each for each in declarations if each not in hiding)
        if any(name in _COLOURS for name, _, _ in declarations):
            revealing += _UNSURE_COLOURS
        rules.append(Rule(maybe & LENIENT, revealing))
        if may_hide and hiding:
            rules.append(Rule(maybe & STRICT, hiding))
    return rules


def _blocks(sheet: str, media: str) -> Iterator[tuple[_Block, str]]:
    """Each style rule, with the text of its declarations."""
    sheet = without_comments(sheet.replace("<!--", " ").replace("-->", " "))
    open_blocks = [_Block("", *readers.matching(media))]
    for text, edge in _BLOCK_EDGE.findall(sheet):
        outer, prelude = open_blocks[-1], ""
        if edge == "{" and outer.selectors:  # a nested rule, after its parent's declarations
            text, _, prelude = text.rpartition(";")
        elif edge == "{":
            prelude = _STATEMENT.sub("", text) if ";" in text else text
        if outer.selectors:
            yield outer, text
        if edge == "{":
            is_too_deep = len(open_blocks) > _MAX_NESTING
            open_blocks.append(_Block("", 0, 0) if is_too_deep else _inner(outer, prelude.strip()))
        elif len(open_blocks) > 1:
            open_blocks.pop()


def _inner(outer: _Block, prelude: str) -> _Block:
    selectors, surely, maybe = outer
    if not prelude.startswith("@"):
        if selectors:  # the parent is taken as its last selector, so the rule is not certain
            parent = selectors.rpartition(",")[2][:200]
            nested = prelude.replace("&", parent, 1) if "&" in prelude else f"{parent} {prelude}"
            return _Block(nested, 0 if "," in selectors + prelude else surely, maybe)
        return _Block(prelude, surely, maybe)
    if prelude.lower().startswith("@media"):
        sure, possible = readers.matching(prelude[len("@media") :])
        return _Block(selectors, surely & sure, maybe & possible)
    has_rules = prelude.lower().startswith(("@supports", "@layer", "@container", "@scope"))
    return _Block(selectors, 0, maybe & (EVERYONE if has_rules else 0))
