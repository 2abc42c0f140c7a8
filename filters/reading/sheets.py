# cython: wraparound=True
"""Reads a page's <style> elements, and finds the rules that apply to each element.

A rule that may or may not apply, such as one for `:hover`, reveals text to the lenient readers and
hides it from the strict ones. Raises TooManyStyles past the matcher's limit of work.
Compiled: see `filters.compiled`.
"""

import re
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from filters.reading import readers
from filters.reading.declarations import STRING, Declaration, Declarations, parse, without_comments
from filters.reading.readers import EVERYONE, LENIENT, STRICT, Readers
from filters.reading.selectors import Matcher, parse_selector, split_list
from filters.reading.styles import Look, Sight, restyle

_STATEMENT = re.compile(rf"""@(?>[^;"'(]++|{STRING}|\([^)]*+\)?)*+(?:;|\Z)""")
# A quick test for whether a rule may declare anything but ordinary layout. It errs toward yes.
_BEYOND_LAYOUT = re.compile(
    r""";\s*+(?!padding|border|line-|text-(?:align|dec|tr)|font-(?:fam|wei|sty)|mso-|-ms-
        |vertical-|outline|-webkit-text-size|min-
        |(?:max-)?(?:width|height)\s*+:\s*+(?:auto|[1-9]\d++(?:px|%)?\s*+(?:[;!]|$))
        |margin[a-z-]*+\s*+:(?>\s++|auto|\d\d?(?:px)?(?![\w.%]))*+(?:[;!]|$))[^;]""",
    re.VERBOSE,
)
_UNSURE_COLOURS = (("mix-blend-mode", "difference", True),)
_COLOURS = ("color", "background-color", "-webkit-text-fill-color")
_CUT = (("display", "block", False), ("overflow-x", "hidden", False))
_MAX_NESTING = 20
_MAX_CACHED_SHEET_CHARS = 20_000
_STEPS_TO_PARSE = 20
_CHARS_IN_STEP = 4


class Rule(NamedTuple):
    readers: Readers
    declarations: Declarations


# By pseudo-element ("" is the element itself), and then by the element's id, the weakest first.
Applied = dict[str, dict[int, list[Rule]]]


class _Block:
    def __init__(self, selectors: str, surely: Readers, maybe: Readers) -> None:
        self.selectors, self.surely, self.maybe = selectors, surely, maybe


# A selector, the classes and ids that it needs, its block, and the text of its declarations.
_Entry = tuple[str, frozenset[str], _Block, str]


def apply_sheets(tree: LexborHTMLParser, matcher: Matcher, layout: bool) -> Applied:
    found = []
    for sheet in tree.tags("style"):
        css, media = sheet.text(), sheet.attributes.get("media") or ""
        matcher.spend(css.count("{") * _STEPS_TO_PARSE + css.count(","))
        is_small = len(css) + len(media) < _MAX_CACHED_SHEET_CHARS
        for written, names, block, text in (_cached_entries if is_small else _entries)(
            css, media, layout
        ):
            if not names <= matcher.names:
                continue
            matcher.spend(len(text) // _CHARS_IN_STEP)
            if declarations := parse(text, layout):
                selector = parse_selector(written)
                for nodes, is_certain in matcher.matches(written):
                    matcher.spend(len(nodes) * len(declarations))
                    is_part = selector.pseudo_element.startswith("first-")
                    surely = block.surely if is_certain and not is_part else 0
                    rules = _rules(declarations, surely, block.maybe & ~surely, is_certain)
                    target = "" if is_part else selector.pseudo_element
                    found.append((selector.specificity, target, nodes, rules))
    applied: Applied = {}
    for _, target, nodes, rules in sorted(found, key=itemgetter(0)):
        rules_of = applied.setdefault(target, {})
        for node in nodes:
            rules_of.setdefault(node.mem_id, []).extend(rules)
    return applied


def _entries(sheet: str, media: str, layout: bool) -> list[_Entry]:
    return [
        (selector, names, block, text)
        for block, text in _blocks(sheet, media)
        if block.maybe and (layout or _BEYOND_LAYOUT.search(f";{text}"))
        for selector, names in split_list(block.selectors)
    ]


_cached_entries = lru_cache(maxsize=128)(_entries)


def _rules(
    declarations: Declarations, surely: Readers, maybe: Readers, may_hide: bool
) -> list[Rule]:
    rules = [Rule(surely, declarations)] if surely else []
    if maybe:
        hiding = tuple(filter(_may_hide, declarations))
        revealing = tuple(each for each in declarations if each not in hiding)
        if any(name in _COLOURS for name, _, _ in declarations):
            revealing += _UNSURE_COLOURS
        rules.append(Rule(maybe & LENIENT, revealing))
        if may_hide and hiding:
            rules.append(Rule(maybe & STRICT, hiding))
    return rules


@lru_cache(maxsize=1024)
def _may_hide(declaration: Declaration) -> bool:
    name, value, _ = declaration
    if name.startswith("overflow"):
        return value != "visible"
    return restyle(Look(), (*_CUT, declaration)).sight() is not Sight.SEEN


def _blocks(sheet: str, media: str) -> list[tuple[_Block, str]]:
    """Each style rule, with the text of its declarations."""
    sheet = without_comments(sheet.replace("<!--", " ").replace("-->", " "))
    found, open_blocks = [], [_Block("", *readers.matching(media))]
    for text, edge in _split_at_braces(sheet):
        outer, prelude = open_blocks[-1], ""
        if edge == "{" and outer.selectors:  # a nested rule, after its parent's declarations
            text, _, prelude = text.rpartition(";")
        elif edge == "{":
            prelude = _STATEMENT.sub(_unless_ended, text) if ";" in text else text
        if outer.selectors:
            found.append((outer, text))
        if edge == "{":
            is_too_deep = len(open_blocks) > _MAX_NESTING
            open_blocks.append(_Block("", 0, 0) if is_too_deep else _inner(outer, prelude.strip()))
        elif len(open_blocks) > 1:
            open_blocks.pop()
    return found


def _split_at_braces(sheet: str) -> list[tuple[str, str]]:
    """Each piece of text, with the brace that ends it. Quoted and escaped braces are text."""
    found, start, is_escaped = [], 0, False
    quote = " "  # the mark that opened a string, or a blank outside of one
    for at, character in enumerate(sheet):
        if is_escaped or character == "\\":
            is_escaped = not is_escaped
        elif quote != " ":
            quote = " " if character == quote or character == "\n" else quote
        elif character in "\"'":
            quote = character
        elif character in "{}":
            found.append((sheet[start:at], sheet[at]))
            start = at + 1
    return [*found, (sheet[start:], "")]


def _unless_ended(statement: re.Match[str]) -> str:
    return "" if statement[0].endswith(";") else statement[0]


def _inner(outer: _Block, prelude: str) -> _Block:
    selectors, surely, maybe = outer.selectors, outer.surely, outer.maybe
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
