"""Just enough CSS to tell whether a reader can see an element's text.

Where a style is not understood, the text counts as visible: to miss an advert is worse than to
read some padding, and a newsletter must not be blamed for text that it does show.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]
Declarations = dict[str, str]

_TINY_PX = 3.0
_NORMAL_PX = 16.0
_FAINT_OPACITY = 0.1
_SAME_COLOUR_WITHIN = 24  # of 255, in each channel
_OFF_PAGE_PX = -500.0
_MAX_STYLE_CHARS = 4_000
_PIXELS_PER = {"": 1.0, "px": 1.0, "pt": 4 / 3, "pc": 16.0, "mm": 3.8, "cm": 38.0, "in": 96.0}
_LENGTH = re.compile(r"(-?(?:\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}))([a-z%]*)")
_FONT_SIZE = re.compile(r"(?<![\w.])(?:[\d.]{1,12}(?:px|pt|em|%)|0)(?![\w.])")
_CLEAR = re.compile(r"transparent|(?:rgb|hsl)a?\((?:[^,]*,){3}\s*(?:0|0?\.0\d*)\s*\)")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_BLOCK_EDGE = re.compile(r"([^{}]*+)([{}]|\Z)")
_RELEVANT = frozenset(
    {"display", "visibility", "opacity", "overflow", "position", "left", "top", "text-indent"}
    | {"height", "max-height", "width", "max-width", "font", "font-size", "color"}
    | {"background", "background-color", "background-image"}
)


class Look(NamedTuple):
    """What an element's text inherits. A colour of None is unknown."""

    gone: bool = False  # no descendant can undo it
    invisible: bool = False
    clear: bool = False
    size: float = _NORMAL_PX
    colour: Colour | None = (0, 0, 0)
    background: Colour | None = (255, 255, 255)

    def hides_text(self) -> bool:
        if self.gone or self.invisible or self.clear or self.size < _TINY_PX:
            return True
        if self.colour is None or self.background is None:
            return False
        pairs = zip(self.colour, self.background, strict=True)
        return all(abs(ink - paper) <= _SAME_COLOUR_WITHIN for ink, paper in pairs)


def declarations(style: str) -> Declarations:
    """The declarations that bear on visibility. An important value keeps its "!"."""
    found: Declarations = {}
    for declaration in _COMMENT.sub("", style[:_MAX_STYLE_CHARS]).lower().split(";"):
        name, _, value = declaration.partition(":")
        if (name := name.strip()) in _RELEVANT:
            value, important, _ = value.partition("!")
            cascade(found, {name: value.strip() + important})
    return found


def cascade(earlier: Declarations, later: Mapping[str, str]) -> None:
    for name, value in later.items():
        if value.endswith("!") or not earlier.get(name, "").endswith("!"):
            earlier[name] = value


def rules(sheet: str) -> Iterator[tuple[str, Declarations]]:
    """Each selector with its declarations.

    A rule under @media holds for some readers only, so it may reveal text but never hide it.
    """
    preludes: list[str] = []
    for text, edge in _BLOCK_EDGE.findall(_COMMENT.sub("", sheet)):
        if edge == "{":
            preludes.append(text.rpartition(";")[2].strip())
        elif edge and preludes:
            selectors, found = preludes.pop(), declarations(text)
            if preludes:
                found = _revealing(found)
            if found and not selectors.startswith("@"):
                yield from ((selector.strip(), found) for selector in selectors.split(","))


def _revealing(found: Declarations) -> Declarations:
    return {
        name: value
        for name, value in found.items()
        if name in ("display", "visibility", "max-height", "overflow", "font-size")
        and not restyle(Look(), {"overflow": "hidden", name: value}).hides_text()
    }


def restyle(look: Look, declared: Mapping[str, str]) -> Look:
    """The look of an element with these declarations, under a parent that looks like `look`."""
    style = {name: value.rstrip("!") for name, value in declared.items()}
    gone, invisible, clear, size, colour, background = look
    if "visibility" in style:
        invisible = style["visibility"] in ("hidden", "collapse")
    if "font" in style:
        shorthand = _FONT_SIZE.search(style["font"])
        size = _font_size(shorthand[0] if shorthand else "", size)
    if "font-size" in style:
        size = _font_size(style["font-size"], size)
    if style.get("color", "inherit") != "inherit":
        clear, colour = bool(_CLEAR.fullmatch(style["color"])), _colour(style["color"])
    for name in ("background", "background-color"):
        if style.get(name, "") not in ("", "none", "transparent", "inherit"):
            background = _colour(style[name])
    if style.get("background-image", "none") != "none" or "url(" in style.get("background", ""):
        background = None
    return Look(gone or _removes(style), invisible, clear, size, colour, background)


def _removes(style: Declarations) -> bool:
    def at_most(bound: float, *names: str) -> bool:
        values = (_LENGTH.fullmatch(style[name]) for name in names if name in style)
        return any(
            v is not None and float(v[1]) <= bound and (v[2] != "em" or not float(v[1]))
            for v in values
        )

    positioned = style.get("position") in ("absolute", "fixed", "relative")
    clipped = style.get("overflow") == "hidden"
    return (
        style.get("display") == "none"
        or at_most(_FAINT_OPACITY, "opacity")
        or at_most(_OFF_PAGE_PX, "text-indent")
        or (positioned and at_most(_OFF_PAGE_PX, "left", "top"))
        or (clipped and at_most(1.0, "height", "max-height", "width", "max-width"))
    )


def _font_size(value: str, inherited: float) -> float:
    length = _LENGTH.fullmatch(value)
    if length is None or float(length[1]) < 0:
        return inherited if value == "inherit" else _NORMAL_PX
    number, unit = float(length[1]), length[2]
    if unit in ("em", "%"):
        return inherited * number / (100 if unit == "%" else 1)
    if not unit and number:
        return max(number, _TINY_PX)  # without a unit, only some clients obey it
    return number * _PIXELS_PER.get(unit, _NORMAL_PX)


@lru_cache(maxsize=1024)
def _colour(value: str) -> Colour | None:
    from PIL import ImageColor  # only styled HTML pays for the import

    try:
        rgb = ImageColor.getrgb("#" + value if re.fullmatch(r"[0-9a-f]{6}", value) else value)
    except ValueError:
        return None
    return (rgb[0], rgb[1], rgb[2]) if len(rgb) == 3 else None
