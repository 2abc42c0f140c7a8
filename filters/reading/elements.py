# cython: wraparound=True
"""How one element appears to every reader, from its tag, its attributes and the page's rules.

Compiled: see `filters.compiled`.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from filters.reading.css_values import NORMAL_PX, attribute_colour
from filters.reading.declarations import MAX_CACHED_CHARS, Declarations, parse
from filters.reading.markup import BLOCKS
from filters.reading.readers import EVERYONE, LENIENT, STRICT, Readers
from filters.reading.sheets import Rule
from filters.reading.styles import Look, Sight, restyle

Attributes = Mapping[str, str | None]

NOT_CONTENT = frozenset({"head", "script", "style", "title"})
# These change how an element looks, beside `style`.
ATTRIBUTES = frozenset(
    {"color", "bgcolor", "background", "text", "size", "hidden", "dir", "open", "popover"}
)
_MAX_CACHED_DECLARATIONS = 50
_MAX_COLOUR_CHARS = 128
_DEFAULTS = {
    **dict.fromkeys(BLOCKS, "display:block"),
    **dict.fromkeys(NOT_CONTENT, "display:none"),
    **dict.fromkeys(("datalist", "noembed", "noframes", "rp", "desc", "metadata"), "display:none"),
    **dict.fromkeys(("pre", "xmp", "plaintext", "textarea"), "display:block;white-space:pre"),
    **dict.fromkeys(("td", "th"), "display:table-cell"),
    **dict.fromkeys(("tr", "tbody", "thead", "tfoot"), "display:table-row"),
    **dict.fromkeys(
        ("button", "input", "select"),
        "display:inline-block;font-size:13px;color:initial;text-indent:0",
    ),
    "table": "display:table;text-indent:0",
    # Like a table, the page itself is a block that a small height does not cut off.
    **dict.fromkeys(("html", "body"), "display:table"),
    "img": "display:inline-block",
    "bdo": "unicode-bidi:isolate-override",
    "mark": "background:#ff0;color:#000",
    **dict.fromkeys(("small", "sub", "sup"), "font-size:smaller"),
}
# What these hold is shown after a click, or by a mail program that does not know the tag.
_SOMETIMES_SHOWN = frozenset(
    {"dialog", "iframe", "video", "audio", "defs", "meter", "progress"} | {"details", "option"}
)
# In a plain block, an element that declares no more than these looks as its parent does.
_IDLE = frozenset(
    parse(
        "display:block;display:table;display:table-row;display:table-cell;text-indent:0;"
        "background:none;direction:ltr;white-space:normal;font-size:16px"
    )
)
_TAKES_BACKGROUND = frozenset({"body", "table", "thead", "tbody", "tfoot", "tr", "td", "th"})


class Mode(NamedTuple):
    quirks: bool  # the page has no modern doctype
    layout: bool  # whether ordinary layout is taken into account


class Appearance:
    """An element's look for each group of readers, and what follows from those looks."""

    __slots__ = (
        "breaks",
        "groups",
        "is_displaced",
        "is_plain",
        "is_plain_block",
        "keeps_lines",
        "look",
        "present",
        "seen",
        "shows_pictures",
        "variable_count",
    )

    def __init__(self, groups: tuple[tuple[Readers, Look], ...]) -> None:
        self.groups = groups
        self.seen = self.present = self.breaks = 0
        self.shows_pictures = self.is_displaced = False
        self.look = groups[0][1]  # that of a reader who has the element, if any does
        for readers, look in groups:
            sight = look.sight()
            self.shows_pictures |= sight is Sight.SEEN or look.shows_pictures()
            if sight is not Sight.SEEN and not look.gone:
                self.is_displaced |= look.indented or look.box.hides() or look.box.may_hide()
            if sight is not Sight.HIDDEN:
                self.seen |= readers if sight is Sight.SEEN else readers & LENIENT
            if not look.gone:
                self.look = look
                self.present |= readers
                self.breaks |= readers if look.breaks_line else 0
        self.keeps_lines = self.look.keeps_lines
        self.is_plain = self.seen == EVERYONE and not (self.look.backwards or self.keeps_lines)
        self.is_plain_block = self.is_plain and all(
            look.breaks_line and look.size == NORMAL_PX and not look.right_to_left
            for _, look in groups
        )
        self.variable_count = max([len(look.variables) for _, look in groups])


_appearance = lru_cache(maxsize=2048)(Appearance)
PAGE = Appearance(((EVERYONE, Look()),))


def appearance_of(
    parent: Appearance, tag: str, attributes: Attributes, rules: Sequence[Rule], mode: Mode
) -> Appearance:
    (quirks, layout), style = mode, attributes.get("style") or ""
    defaults = _tag_defaults(tag, tag == "a" and "href" in attributes, quirks)
    if not ATTRIBUTES.isdisjoint(attributes):
        defaults += _attribute_defaults(tag, attributes)
    own = parse(style, layout) if style else ()
    is_closed = tag in _SOMETIMES_SHOWN or "popover" in attributes
    if is_closed and "open" not in attributes:
        rules = [Rule(STRICT, parse("display:none")), *rules]
    if parent.is_plain_block and defaults and not rules and _IDLE.issuperset(defaults + own):
        return parent
    is_small = len(style) < MAX_CACHED_CHARS and size_of(rules) < _MAX_CACHED_DECLARATIONS
    return (_cached_styled if is_small else _styled)(parent, defaults, tuple(rules), own)


def size_of(rules: Sequence[Rule]) -> int:
    return sum([len(rule.declarations) for rule in rules]) if rules else 0


def _styled(
    parent: Appearance, defaults: Declarations, rules: tuple[Rule, ...], own: Declarations
) -> Appearance:
    if len(parent.groups) == 1 and not rules:
        return _appearance(((EVERYONE, restyle(parent.look, defaults + own)),))
    looks: dict[Look, Readers] = {}
    for group, inherited in parent.groups:
        for readers, declared in _split(group, rules):
            look = restyle(inherited, defaults + declared + own)
            looks[look] = looks.get(look, 0) | readers
    return _appearance(tuple(zip(looks.values(), looks, strict=True)))


_cached_styled = lru_cache(maxsize=4096)(_styled)


def in_doubt(appearance: Appearance) -> Appearance:
    """The same, but that text which is indented off the page may be seen, and none is certain."""
    return _appearance(
        tuple(
            (readers, look._replace(indented=False, box=look.box._replace(doubtful=True)))
            for readers, look in appearance.groups
        )
    )


def _split(group: Readers, rules: Sequence[Rule]) -> list[tuple[Readers, Declarations]]:
    """Divide readers into those to whom the same rules apply."""
    if not rules:
        return [(group, ())]
    parts = [group]
    for readers in dict.fromkeys([rule.readers for rule in rules]):
        parts = [piece for part in parts for piece in (part & readers, part & ~readers) if piece]
    return [
        (part, tuple([each for rule in rules if rule.readers & part for each in rule.declarations]))
        for part in parts
    ]


@lru_cache(maxsize=256)
def _tag_defaults(tag: str, is_link: bool, quirks: bool) -> Declarations:
    """What a browser's own style sheet declares."""
    style = _DEFAULTS.get(tag, "")
    if tag == "table" and quirks:
        style += ";font-size:initial;color:canvastext;white-space:normal"
    return parse(style + ";color:linktext" if is_link else style)


def _attribute_defaults(tag: str, attributes: Attributes) -> Declarations:
    style = ""
    if ink := attributes.get({"font": "color", "body": "text"}.get(tag, "")):
        style += f";color:{attribute_colour(ink[:_MAX_COLOUR_CHARS])}"
    if tag in _TAKES_BACKGROUND:
        if paper := attributes.get("bgcolor"):
            style += f";background-color:{attribute_colour(paper[:_MAX_COLOUR_CHARS])}"
        style += ";background-image:url()" if attributes.get("background") else ""
    if tag == "font" and attributes.get("size"):
        style += ";font-size:medium"
    if (direction := (attributes.get("dir") or "").lower()) in ("ltr", "rtl"):
        style += f";direction:{direction}"
    return parse(style + ";display:none" if "hidden" in attributes else style)
