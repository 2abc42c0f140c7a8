# cython: wraparound=True
"""How an element's text looks, and so whether a reader can see it.

Text is hidden only when that is certain. Where it depends on the layout, on a picture or on the
mail program, or a style is not understood, the text is doubtful.
Compiled: see `filters.compiled`.
"""

import re
from enum import Enum
from operator import itemgetter
from typing import NamedTuple

from filters.reading import boxes
from filters.reading.boxes import Box, Style
from filters.reading.css_values import NORMAL_PX, Colour, colour, length, over
from filters.reading.declarations import KEYWORDS, MAX_VALUE_CHARS, Declarations, expand

_TINY_PX = 3.0
_SMALL_PX = 6.0
_SHRUNK = 0.2
_SAME_COLOUR_WITHIN = 24  # of 255, in each channel
_FAINT_WITHIN = 48
_MAX_VARIABLES = 200
_MAX_VARIABLE_DEPTH = 4
_MAX_VARIABLE_USES = 200  # in one element's declarations; later ones count as unknown
_BLACK: Colour = (0, 0, 0, 1)
_WHITE: Colour = (255, 255, 255, 1)
_VARIABLE = re.compile(r"var\( ?(--[\w-]++) ?(?:,((?>[^()]++|\([^()]*+\))*+))?\)")
_INLINE = ("inline", "ruby", "contents", "-webkit-inline")
_COLOUR_PROPERTIES = frozenset(
    {"color", "background-color", "background-image", "-webkit-text-fill-color"}
    | {"mix-blend-mode", "filter"}
)
_IMPORTANCE = itemgetter(2)
_INHERITED = ("color", "font-size", "visibility", "text-indent", "-webkit-text-fill-color")


class Sight(Enum):
    SEEN = 1
    DOUBTFUL = 2
    HIDDEN = 3


class Look(NamedTuple):
    """The computed style of an element. A colour of None is unknown."""

    gone: bool = False  # it takes no space, and no descendant can undo that
    box: Box = Box()
    invisible: bool = False
    size: float = NORMAL_PX
    ink: Colour | None = _BLACK
    fill: Colour | None = None  # painted in place of the ink
    paper: Colour = _WHITE
    unsure_colours: bool = False  # a picture, the layout or the mail program may change them
    inline_paper: bool = False  # it is painted behind lines of text, but not behind blocks
    outlined: bool = False
    unsure_size: bool = True  # a browser keeps a size that derives from its default readable
    indented: bool = False  # off the page
    keeps_lines: bool = False
    right_to_left: bool = False
    backwards: bool = False
    variables: tuple[tuple[str, str], ...] = ()
    # These two are not inherited.
    breaks_line: bool = False
    content: str = ""

    def shows_pictures(self) -> bool:
        box = self.box
        is_faded = box.opacity * 255 <= _SAME_COLOUR_WITHIN or not box.scale
        return not (self.gone or self.invisible or is_faded or box.hides())

    def sight(self) -> Sight:
        box, ink = self.box, self.fill or self.ink or _BLACK
        if self.indented or not self.shows_pictures():
            return Sight.HIDDEN
        size = self.size * box.scale
        contrast = 255.0
        if self.fill or self.ink:
            red, green, blue, _ = self.paper
            contrast = max(abs(ink[0] - red), abs(ink[1] - green), abs(ink[2] - blue)) * ink[3]
        contrast *= box.opacity
        if size < _TINY_PX and not (self.unsure_size and box.scale > _SHRUNK):
            return Sight.HIDDEN
        if contrast <= _SAME_COLOUR_WITHIN and not (self.unsure_colours or self.outlined):
            return Sight.HIDDEN
        is_doubtful = size < _SMALL_PX or contrast <= _FAINT_WITHIN or box.may_hide()
        return Sight.DOUBTFUL if is_doubtful else Sight.SEEN


def restyle(parent: Look, declarations: Declarations) -> Look:
    """The look of an element that has these declarations, of which the later ones win."""
    style, variables, has_unknown = _cascade(declarations, parent.variables)
    display = style.get("display", "inline")
    is_apart = style.get("position") in ("absolute", "fixed")
    breaks_line = not (is_apart or display.startswith(_INLINE))
    if display == "inline" and (is_apart or style.get("float") in ("left", "right")):
        display = "block"
    size, unsure_size = parent.size, parent.unsure_size
    if "font-size" in style:
        size, unsure_size = _font_size(style["font-size"], parent)
    box = parent.box
    if display != "contents" and not boxes.PROPERTIES.isdisjoint(style):
        box = boxes.box_of(box, style, display, size)
    invisible, indented = parent.invisible, parent.indented
    if "visibility" in style:
        invisible = style["visibility"] in ("hidden", "collapse")
    if "text-indent" in style and display != "inline":
        indented = (length(style["text-indent"], size) or 0) <= -boxes.OFF_PAGE_PX
    if "margin-left" in style and display == "inline":  # it too moves only the first line
        indented |= (length(style["margin-left"], size) or 0) <= -boxes.OFF_PAGE_PX
    right_to_left = style["direction"] == "rtl" if "direction" in style else parent.right_to_left
    backwards = parent.backwards and display == "inline"
    if "unicode-bidi" in style:
        backwards = right_to_left and style["unicode-bidi"].endswith("override")
    keeps_lines = parent.keeps_lines
    if "white-space" in style:
        keeps_lines = style["white-space"].startswith(("pre", "break"))
    ink, fill, paper, unsure = parent.ink, parent.fill, parent.paper, parent.unsure_colours
    is_moved = is_apart or (box is not parent.box and box[-2:] != parent.box[-2:])
    if is_moved or not _COLOUR_PROPERTIES.isdisjoint(style):
        ink, fill, paper, unsure = _colours(style, parent, is_moved)
    inline_paper = parent.inline_paper if paper is parent.paper else display == "inline"
    if paper is not parent.paper:  # a box that is not painted, or too small to lie under the text
        unsure |= invisible or display == "contents" or boxes.is_narrow(style)
    outlined = parent.outlined
    if "text-shadow" in style or "text-stroke" in style:
        outlined = {style.get("text-shadow", "none"), style.get("text-stroke", "none")} != {"none"}
    fields = (
        parent.gone or display in ("none", "table-column", "table-column-group"),
        box._replace(doubtful=True) if has_unknown else box,
        invisible,
        size,
        ink,
        fill,
        paper,
        unsure or (inline_paper and breaks_line and paper != _WHITE),
        inline_paper and not breaks_line,
        outlined,
        unsure_size,
        indented,
        keeps_lines,
        right_to_left,
        backwards,
        variables,
        breaks_line,
        style.get("content", ""),
    )
    look = tuple.__new__(Look, fields)  # spares a call of interpreted code
    if style.get("animation", "none") != "none" and parent.sight() is not Sight.HIDDEN:
        moving = parent._replace(gone=look.gone, box=parent.box._replace(doubtful=True))
        return moving if look.sight() is Sight.HIDDEN else look
    return look


def _cascade(
    declarations: Declarations, variables: tuple[tuple[str, str], ...]
) -> tuple[Style, tuple[tuple[str, str], ...], bool]:
    """The value of each property, the variables, and whether an unknown one is used."""
    style, is_ordered, has_variables, has_unknown = {}, True, False, False
    for name, value, important in declarations:
        style[name] = value
        is_ordered &= not important
    if not is_ordered:
        declarations = tuple(sorted(declarations, key=_IMPORTANCE))
        style = {name: value for name, value, _ in declarations}
    for name, value in style.items():
        has_variables |= "--" in name or "--" in value
    if has_variables:
        own = {name: value for name, value in style.items() if name.startswith("--")}
        variables = tuple((dict(variables) | own).items())[-_MAX_VARIABLES:]
        style, known, uses = {}, dict(variables), 0
        for name, value, _ in declarations:
            if "var(" not in value:
                style[name] = value
            elif name not in own:
                uses += 1
                value = _substitute(value, known) if uses <= _MAX_VARIABLE_USES else "var()"
                has_unknown |= "var(" in value
                style.update(expand(name, "unset" if "var(" in value else value or "unset"))
    if not KEYWORDS.isdisjoint(style.values()):
        style = {
            name: value
            for name, value in style.items()
            if value not in KEYWORDS or (value == "initial" and name in _INHERITED)
        }
    return style, variables, has_unknown


def _substitute(value: str, variables: Style) -> str:
    for _ in range(_MAX_VARIABLE_DEPTH):
        value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "").strip(), value)[
            :MAX_VALUE_CHARS
        ]
    return value


def _font_size(value: str, parent: Look) -> tuple[float, bool]:
    """The size, and whether it is in doubt."""
    size = length(value, parent.size, parent.size)
    if value in ("smaller", "larger"):
        return parent.size * (1.2 if value == "larger" else 1 / 1.2), parent.unsure_size
    if size is None:
        return (0, True) if "(" in value else (NORMAL_PX, True)
    # Only some mail programs obey a number with no unit.
    is_relative = value.endswith(("em", "%"))
    return size, bool(size) and (value[-1].isdigit() or (is_relative and parent.unsure_size))


def _colours(
    style: Style, parent: Look, is_moved: bool
) -> tuple[Colour | None, Colour | None, Colour, bool]:
    ink, fill, paper, unsure = parent.ink, parent.fill, parent.paper, parent.unsure_colours
    # Only some mail programs take "ffffff" for a colour.
    if (value := style.get("background-color", "transparent")) != "transparent":
        painted = colour(value) or colour("#" + value)
        paper = over(painted, paper) if painted else paper
        unsure = not colour(value) or (unsure and paper is not painted)
    if (value := style.get("color", "currentcolor")) != "currentcolor":
        ink = colour(value) or colour("#" + value)
        if not colour(value) and (ink or "(" in value):
            ink, unsure = ink or paper, True
    if style.get("background-color") == "currentcolor" and ink:
        paper, unsure = over(ink, paper), False
    if "-webkit-text-fill-color" in style:
        fill = colour(style["-webkit-text-fill-color"])
    if style.get("background-clip") == "text" and (paper != parent.paper or _has_picture(style)):
        return None, None, parent.paper, True  # the letters are cut from the background
    is_over_other = is_moved and paper is parent.paper and (fill or ink or _BLACK)[3] > 0
    is_blended = "mix-blend-mode" in style or "filter" in style
    return (
        ink,
        fill,
        paper,
        (unsure or is_over_other or is_blended or _has_picture(style)),
    )


def _has_picture(style: Style) -> bool:
    return "(" in style.get("background-image", "")
