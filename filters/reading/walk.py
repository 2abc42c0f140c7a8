# cython: wraparound=True
"""Walks a page's tree once, and gathers its text with the readers who see each piece.

Raises TooManyStyles past `max_work`, which is at most that of working out MAX_APPEARANCES styles.
Compiled: see `filters.compiled`.
"""

import re
from collections.abc import Sequence
from itertools import islice

from selectolax.lexbor import LexborNode

from filters.reading import labels
from filters.reading.css_values import NORMAL_PX, Colour
from filters.reading.drawn_codes import MARK
from filters.reading.elements import (
    ATTRIBUTES,
    NOT_CONTENT,
    PAGE,
    Appearance,
    Attributes,
    Mode,
    appearance_of,
    in_doubt,
    size_of,
)
from filters.reading.markup import BLOCKS
from filters.reading.readers import EVERYONE, LENIENT, STRICT
from filters.reading.readings import Pieces
from filters.reading.selectors import TooManyStyles
from filters.reading.sheets import Applied, Rule
from filters.reading.styles import Look, Sight

MAX_APPEARANCES = 20_000
_DECLARATIONS_IN_APPEARANCE = 20  # this many more count as another, as does one use of a variable
ELEMENTS_IN_APPEARANCE = 25
_ELEMENT_WORK = 1 / ELEMENTS_IN_APPEARANCE
_MOST_GROUPS = int.bit_count(EVERYONE)
_MAX_SHOWN_CHARS = 200
_MAX_GENERATED_CHARS = 1_000_000
_LONGEST_LINE_TAGS = 20
_LONGEST_LINE_CHARS = 1_000
_SPECIAL = frozenset({"a", "area", "img", "input", "button", "form", "td", "th"})
_LETTER = re.compile(r"\w")
_SENDS_FORM = {"form": "action", "input": "formaction", "button": "formaction"}


class Walk:
    def __init__(self, applied: Applied, mode: Mode, max_work: float) -> None:
        self.pieces = Pieces()
        self.tags: set[str] = set()
        self.targets: list[tuple[str, str]] = []  # each link's URL, and the text that it shows
        self.empty_cells: list[tuple[LexborNode, Colour]] = []  # with the colour of each
        self.unseen_marks: dict[int, str] = {}  # what unreadable blocks draw, by their place
        self.remote_pictures = 0
        self.asks_for_password = False
        # Some text is cut off or moved, which ordinary layout may undo. The walk then stops.
        self.needs_layout = False
        self._applied, self._mode = applied, mode
        self._known: dict[object, Appearance] = {}
        self.work = 0.0  # in appearances
        self._max_work, self._generated = min(max_work, MAX_APPEARANCES), 0

    def run(self, node: LexborNode | None) -> None:
        """This loop is where reading HTML takes its time, so the usual cases are written out."""
        texts, known = self.pieces.texts, self._known
        rules_of = self._applied.get("")
        generated = not {""}.issuperset(self._applied)
        texts.append("")
        stack: list[tuple[LexborNode, Appearance, str | None, int]] = []
        parent = PAGE
        own: Appearance | None
        while not self.needs_layout:
            if node is None:
                if not stack:
                    return
                own = parent
                node, parent, href, start = stack.pop()
                if href:
                    self.targets.append((href, self._shown_from(start)))
                if generated:
                    self._generate(node, own, "after")
                if own.breaks == EVERYONE:
                    texts.append("\n")
                elif own.breaks:
                    self._add("\n", own.breaks)
            elif texts[-1] == "\n" and not parent.keeps_lines and node.is_empty_text_node:
                pass  # a browser drops blanks at the start of a line
            elif (tag := node.tag or "") == "-text":
                text = node.text_content or ""
                if parent.is_plain:
                    texts.append(text.replace("\n", " "))
                else:
                    self._text(text, parent)
            elif tag == "-comment":
                if parent.present and (text := labels.for_outlook(node.html or "")):
                    self._add(f" {text} ", LENIENT)
            else:
                attributes = node.attributes
                rules = rules_of.get(node.mem_id, ()) if rules_of else ()
                key = _key_of(parent, tag, attributes, rules)
                if (own := known.get(key)) is None:
                    own = known[key] = self._appearance(parent, tag, attributes, rules)
                if own.present or tag not in NOT_CONTENT:
                    if not own.seen and _is_indented_block(node, own, parent):
                        own = in_doubt(own)  # only a first line is indented
                    self.tags.add(tag)
                    self._spend(_ELEMENT_WORK)
                    if own.breaks == EVERYONE:
                        texts.append("\n")
                    elif own.breaks:
                        self._add("\n", own.breaks)
                    href = self._special(node, tag, attributes, own) if tag in _SPECIAL else None
                    stack.append((node, parent, href, len(texts)))
                    if generated:
                        self._generate(node, own, "marker")
                        self._generate(node, own, "before")
                    node, parent = node.first_child, own
                    continue
            node = node.next

    def _appearance(
        self, parent: Appearance, tag: str, attributes: Attributes, rules: Sequence[Rule]
    ) -> Appearance:
        style = attributes.get("style") or ""
        declared = size_of(rules) + style.count(":")
        own = appearance_of(parent, tag, attributes, rules, self._mode)
        if own.variable_count:
            values = [value for rule in rules for _, value, _ in rule.declarations]
            uses = "".join([style, *values]).count("(")
            declared += own.variable_count + uses * _DECLARATIONS_IN_APPEARANCE
        groups = len(parent.groups) * (len({rule.readers for rule in rules}) if rules else 1)
        self._spend(min(groups, _MOST_GROUPS) * (1 + declared // _DECLARATIONS_IN_APPEARANCE))
        return own

    def _spend(self, work: float) -> None:
        self.work += work
        if self.work > self._max_work:
            raise TooManyStyles

    def _add(self, text: str, readers: int) -> None:
        if readers == EVERYONE:
            self.pieces.texts.append(text)
        else:
            self.pieces.add(text, readers)

    def _text(self, text: str, within: Appearance) -> None:
        look = within.look
        if not within.keeps_lines:
            text = text.replace("\n", " ")
        if look.backwards:
            self.pieces.backwards.append(len(self.pieces.texts))
        if not text.isspace():
            if within.is_displaced and not self._mode.layout and _LETTER.search(text):
                self.needs_layout = True
            if not within.seen and MARK.search(text):
                self.unseen_marks[len(self.pieces.texts)] = _as_drawn(text, look)
            self._add(text, within.seen)
        elif within.present and (look.size or within.breaks):
            self._add(text, within.present)
        elif look.backwards:
            self._add("", EVERYONE)

    def _generate(self, node: LexborNode, element: Appearance, pseudo: str) -> None:
        """Add the text that CSS `content` puts before or after an element."""
        rules_of = self._applied.get(pseudo)
        if rules_of is None or (rules := rules_of.get(node.mem_id)) is None:
            return
        own = self._appearance(element, "", {}, rules)
        readers_of: dict[str, int] = {}
        for readers, look in own.groups:
            readers_of[look.content] = readers_of.get(look.content, 0) | readers & own.seen
        for content, readers in readers_of.items():
            for text in labels.of_content(content, node.attributes) if readers else ():
                self._generated += len(text) + 1
                if self._generated > _MAX_GENERATED_CHARS:
                    raise TooManyStyles
                self._add(text, readers)

    def _special(
        self, node: LexborNode, tag: str, attributes: Attributes, own: Appearance
    ) -> str | None:
        """Note what an element gives beside its children. The result is the URL that it opens."""
        if not own.present:
            return None
        if tag in ("td", "th"):
            child = node.first_child
            if child is None or (child.next is None and (child.text_content or "x").isspace()):
                self.empty_cells.append((node, own.look.paper))
            if not own.breaks:
                self._add(" ", own.present)
        elif tag == "img":
            self._picture(attributes, own)
        elif tag in ("a", "area"):
            return attributes.get("href") or attributes.get("xlink:href")
        elif tag == "input":
            self.asks_for_password |= (attributes.get("type") or "").lower() == "password"
            if own.seen and (label := labels.of_input(attributes)):
                self._add(f" {label} ", own.seen)
        if tag in _SENDS_FORM and (action := attributes.get(_SENDS_FORM[tag])):
            self.targets.append((action, ""))
        return None

    def _picture(self, attributes: Attributes, own: Appearance) -> None:
        if labels.is_tracking_pixel(attributes):
            return
        is_remote = (attributes.get("src") or "").lstrip()[:4].lower().startswith(("http", "//"))
        self.remote_pictures += is_remote and own.shows_pictures
        # The text stands in for a picture that is blocked or missing.
        if (alt := attributes.get("alt")) and own.seen & LENIENT:
            self.pieces.usual.add(len(self.pieces.texts))
            self._add(f" {alt} ", own.seen & LENIENT)

    def _shown_from(self, start: int) -> str:
        texts, only_for = self.pieces.texts, self.pieces.only_for
        places = range(start, min(len(texts), start + _MAX_SHOWN_CHARS))
        shown = "".join([texts[at] for at in places if only_for.get(at, EVERYONE) & STRICT])
        return " ".join(shown[: _MAX_SHOWN_CHARS * 10].split())[:_MAX_SHOWN_CHARS]


def _key_of(parent: Appearance, tag: str, attributes: Attributes, rules: Sequence[Rule]) -> object:
    """Elements that have the same key appear alike."""
    key: object = (parent, tag, attributes.get("style"), "href" in attributes)
    for name, value in attributes.items():
        if name in ATTRIBUTES:
            key = (key, name, value)
    return (key, *map(id, rules)) if rules else key


def _as_drawn(blocks: str, look: Look) -> str:
    """Blocks too small to be read still draw, and those of the paper's colour leave a gap."""
    if look.gone or look._replace(size=NORMAL_PX).sight() is not Sight.HIDDEN:
        return "" if look.gone else blocks
    return MARK.sub("\u3000", blocks)


def _is_indented_block(node: LexborNode, own: Appearance, parent: Appearance) -> bool:
    """Whether an element indents its text off the page, but has more lines than one."""
    if parent.look.indented or not own.look.indented or not own.present:
        return False
    inner = list(islice(node.traverse(), 1, 1 + _LONGEST_LINE_TAGS))
    if len(inner) == _LONGEST_LINE_TAGS or not BLOCKS.isdisjoint([each.tag for each in inner]):
        return True
    return len(node.text()) > _LONGEST_LINE_CHARS
