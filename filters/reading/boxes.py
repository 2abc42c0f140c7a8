"""Whether an element's box is moved, shrunk or cut out of sight, told without laying out the page.

Where the answer depends on the layout, the box is `doubtful`.
"""

from collections.abc import Mapping
from typing import NamedTuple

from filters.reading.css_values import SCREEN_PX, fraction, functions, length, transform

Style = Mapping[str, str]

OFF_PAGE_PX = 900.0
SIZES = ("width", "height", "max-width", "max-height")
PROPERTIES = frozenset(
    {"position", "overflow-x", "overflow-y", "transform", "scale", "translate", "zoom", "filter"}
    | {"clip-path", "content-visibility", "mask", "contain", "letter-spacing"}
    | {"margin-left", "margin-top", "opacity"}
)
_SLIT_PX = 2.0  # no text can be read through a gap this narrow
_NARROW_PX = 8.0
NUDGE_PX = 200.0
_PAGE_HEIGHT_PX = 5_000.0


class Box(NamedTuple):
    """What an element's box does to all that is inside it."""

    erased: bool = False  # no descendant can undo it
    cut: bool = False  # a descendant that is positioned apart from this box still shows
    doubtful: bool = False
    opacity: float = 1.0
    scale: float = 1.0
    right: float = 0.0  # how far it is moved, in pixels
    down: float = 0.0

    def hides(self) -> bool:
        return self.erased or self.cut or min(self.right, self.down) <= -OFF_PAGE_PX

    def may_hide(self) -> bool:
        is_moved = min(self.right, self.down) < -NUDGE_PX or self.right > SCREEN_PX
        return self.doubtful or is_moved or self.down > _PAGE_HEIGHT_PX


def box_of(parent: Box, style: Style, display: str, em: float) -> Box:
    erased, cut, doubtful, opacity, scale, right, down = parent
    position = style.get("position", "static")
    is_apart = position in ("absolute", "fixed")
    is_box = display != "inline"
    if cut and is_apart:
        cut, doubtful = False, True
    if is_box and (gap := _gap(style, display, em)) < _NARROW_PX:
        # Text shows in the padding, and cells and flexible boxes may be stretched.
        if gap > _SLIT_PX or "padding" in style or "flex" in style or "table" in display:
            doubtful = True
        else:
            cut = True
    clips = [style.get("clip-path", "none"), style.get("clip", "auto") if is_apart else "auto"]
    for clip in (clip for clip in clips if "(" in clip):
        erased, doubtful = erased or _is_empty(clip), True
    erased |= is_box and "table" not in display and style.get("content-visibility") == "hidden"
    opacity *= _factor(style.get("opacity", "1"))
    for name, arguments in functions(style.get("filter", "")):
        opacity *= _factor(arguments[0]) if name == "opacity" else 1
        doubtful |= name != "drop-shadow"
    scale *= fraction(style.get("zoom", "1")) or 1
    if is_box and (moves := _transforms(style)):
        by, across, downward = transform(moves) or (1, 0, 0)
        scale, right, down = scale * by, right + across, down + _upward_doubt(downward)
        doubtful |= transform(moves) is None
    if position in ("absolute", "fixed", "relative"):
        right += _offset(style, "left", "right", em)
        offset = _offset(style, "top", "bottom", em)
        down += offset if is_apart else _upward_doubt(offset)
    if is_box and not display.startswith("table-"):
        right += _far(length(style.get("margin-left", "0"), em) or 0)
        margin = _far(length(style.get("margin-top", "0"), em) or 0)
        down += margin if is_apart else _upward_doubt(margin)
    if right < 0:
        right = min(0, right + _far(length(style.get("padding", "0")) or 0))
    doubtful |= "(" in style.get("mask", "") or "(" in style.get("opacity", "")
    doubtful |= (length(style.get("letter-spacing", "0"), em) or 0) < -em / 3
    doubtful |= position != "static" and style.get("z-index", "").startswith("-")
    return Box(erased, cut, doubtful, opacity, scale, right, down)


def is_narrow(style: Style) -> bool:
    sizes = (length(style[name]) for name in SIZES if name in style)
    return any(size is not None and size < _NARROW_PX for size in sizes)


def _gap(style: Style, display: str, em: float) -> float:
    """The shorter side of the box, if what overflows it is cut off."""
    cuts = [style.get(name, "visible") for name in ("overflow-x", "overflow-y")]
    if style.get("contain") in ("paint", "strict", "content"):
        cuts = ["hidden", "hidden"]
    sides = [SCREEN_PX]
    for side, cut in zip(("width", "height"), cuts, strict=True):
        if cut != "clip" and {"hidden", "auto", "scroll"}.isdisjoint(cuts):
            continue
        if side == "height" and display.startswith("table"):  # there it is only a minimum
            continue
        least = length(style.get(f"min-{side}", "0"), em) or 0
        for value in (style.get(side, ""), style.get(f"max-{side}", "")):
            if (size := length(value, em)) is not None:
                # A share of a height that is not fixed is ignored.
                is_share = side == "height" and value.endswith("%")
                sides.append(max(size, least, _SLIT_PX + 1 if is_share else 0))
    return min(sides)


def _is_empty(clip: str) -> bool:
    for name, arguments in functions(clip):
        sizes = [length(argument, whole=100) for argument in arguments]
        if name == "rect" and len(sizes) == 4:
            top, right, bottom, left = sizes
            pairs = ((top, bottom), (left, right))
            return any(end is not None and end - (start or 0) <= _SLIT_PX for start, end in pairs)
        if name == "inset":
            shares = [fraction(a) or 0 if a.endswith("%") else 0 for a in arguments[:4]]
            first, second, third, fourth = (shares * 4)[:4]
            return max(first + third, second + (second if len(shares) == 3 else fourth)) >= 1
        if name in ("circle", "ellipse"):
            return sizes[0] == 0
        if name == "polygon":
            return len(set(arguments[::2])) == 1 or len(set(arguments[1::2])) == 1
    return False


def _factor(value: str) -> float:
    share = fraction(value)
    return 1 if share is None else min(max(share, 0), 1)


def _transforms(style: Style) -> str:
    own = [f"{n}({style[n]})" for n in ("translate", "scale") if style.get(n, "none") != "none"]
    return " ".join([*own, style.get("transform", "none")]).removesuffix("none").strip()


def _offset(style: Style, start: str, end: str, em: float) -> float:
    offset = length(style.get(start, ""), em)
    return _far(-(length(style.get(end, ""), em) or 0) if offset is None else offset)


def _far(offset: float) -> float:
    """Small offsets are ordinary layout, and would add up to a false distance."""
    return offset if abs(offset) > NUDGE_PX else 0


def _upward_doubt(offset: float) -> float:
    """Text that starts far down the page can move a long way up and still be seen."""
    return max(offset, 1 - OFF_PAGE_PX) if offset > -_PAGE_HEIGHT_PX else offset
