# cython: wraparound=True
"""Parses CSS declarations, and keeps those that bear on whether text is seen.

Shorthands become the properties that they set. A value that a browser would refuse is dropped, so
that it cannot undo an earlier one. Most declarations are ordinary layout, such as `width:600px`.
They matter only where they undo one that hides text, so they are left out unless `layout` is set.
Compiled: see `filters.compiled`.
"""

import re
from collections.abc import Callable, Iterable

from filters.reading.boxes import NUDGE_PX, SIZES, is_narrow
from filters.reading.css_values import colour, length

Declaration = tuple[str, str, bool]  # the property, its value, and whether it is important
Declarations = tuple[Declaration, ...]

STRING = r""""(?>[^"\\\n]++|\\.)*+"?|'(?>[^'\\\n]++|\\.)*+'?"""
KEYWORDS = frozenset({"inherit", "initial", "unset", "revert", "revert-layer"})
MAX_CACHED_CHARS = 1_000
MAX_VALUE_CHARS = 200
_MAX_REMEMBERED = 4096
_MAX_CONTENT_CHARS = 4_000
_SIDES = ("top", "right", "bottom", "left")
_OFFSETS = (*_SIDES, "margin-left", "margin-top")
_ORDINARY_FONT_SIZE = re.compile(r"(?:1\d|2[0-4])(?:\.\d++)?px|(?:9|1[0-8])(?:\.\d++)?pt")
_COMMENT = re.compile(rf"({STRING}|url\([^)]*+|\\.)|/\*.*?(?:\*/|\Z)", re.DOTALL)
_DECLARATION = re.compile(rf"""(?>[^;"'(\\]++|{STRING}|\([^)]*+\)?|\\.?)++""", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))", re.DOTALL)
_TERM = re.compile(r"(?>[^\s,(]++|\((?>[^()]++|\([^()]*+\))*+\)?)++")
_FONT_SIZE = re.compile(r"(?<!\S)([\d.]++[a-z%]++|0|[a-z-]*(?:small|medium|large)(?:e?r)?)[\s/]")
_DISPLAY = re.compile(
    r"none|contents|list-item|flow-root|ruby(?:-text)?|-webkit-(?:inline-)?(?:box|flex)"
    r"|(?:inline[ -]|block )?(?:block|inline|flex|grid|table|flow|flow-root)"
    r"|table-(?:cell|row|caption|column|(?:row|header|footer|column)-group)"
)
_SIZE_WORD = re.compile(r"auto|none|normal|[a-z-]*(?:small|medium|large|content)(?:e?r)?")


def _is_length(value: str) -> bool:
    return length(value) is not None or bool(_SIZE_WORD.fullmatch(value))


def _is_size(value: str) -> bool:
    return not value.startswith("-") and _is_length(value)


def _is_colour(value: str) -> bool:
    return bool(colour(value) or colour("#" + value)) or value.endswith(("color", "text"))


def _one_of(*choices: str) -> Callable[[str], bool]:
    return frozenset(choices).__contains__


# Each property that matters, with the test of its value.
_VALID: dict[str, Callable[[str], object]] = {
    "display": _DISPLAY.fullmatch,
    "visibility": _one_of("visible", "hidden", "collapse"),
    "position": _one_of("static", "relative", "absolute", "fixed", "sticky"),
    **dict.fromkeys(
        ("overflow-x", "overflow-y"), _one_of("visible", "hidden", "clip", "auto", "scroll")
    ),
    **dict.fromkeys(("color", "background-color", "-webkit-text-fill-color"), _is_colour),
    **dict.fromkeys(("font-size", "height", "max-height", "min-height", "zoom"), _is_size),
    **dict.fromkeys(("width", "max-width", "min-width"), _is_size),
    **dict.fromkeys((*_SIDES, "margin-left", "margin-top", "text-indent", "opacity"), _is_length),
    **dict.fromkeys(("background-image", "background-clip", "text-shadow", "text-stroke"), bool),
    **dict.fromkeys(("transform", "scale", "translate", "filter", "clip", "clip-path"), bool),
    **dict.fromkeys(("content", "content-visibility", "direction", "unicode-bidi"), bool),
    **dict.fromkeys(("float", "white-space", "animation", "mix-blend-mode", "mask"), bool),
    **dict.fromkeys(("padding", "flex", "z-index", "letter-spacing", "contain"), bool),
}
_ALIASES = {f"-webkit-{name}": name for name in ("transform", "filter", "clip-path", "opacity")}
_ALIASES |= {f"-webkit-{name}": name for name in ("background-clip", "text-stroke", "animation")}
_ALIASES |= {"-webkit-text-stroke-width": "text-stroke", "animation-name": "animation"}
_ALIASES |= dict.fromkeys(("mask-image", "-webkit-mask", "-webkit-mask-image"), "mask")
_ALIASES |= {"flex-grow": "flex", "flex-basis": "flex"}
_ALIASES |= {"inline-size": "width", "block-size": "height", "margin-inline-start": "margin-left"}
_ALIASES |= {"max-inline-size": "max-width", "max-block-size": "max-height"}
_PADDINGS = frozenset({"padding", *(f"padding-{side}" for side in _SIDES)})
_ONLY_LAYOUT = _PADDINGS | {"min-width", "min-height", "flex"}
_KNOWN = {
    *_VALID,
    *_ALIASES,
    *_PADDINGS,
    "font",
    "background",
    "overflow",
    "margin",
    "inset",
    "all",
}
# What was parsed before, without ordinary layout and with it.
_STYLES: tuple[dict[str, Declarations], ...] = ({}, {})
_DECLARED: tuple[dict[str, Declarations], ...] = ({}, {})


def without_comments(css: str) -> str:
    return _COMMENT.sub(_unless_comment, css) if "/*" in css else css


def _unless_comment(found: re.Match[str]) -> str:
    return found[1] or " "


def unescape(css: str) -> str:
    return _ESCAPE.sub(_escaped, css) if "\\" in css else css


def _escaped(escape: re.Match[str]) -> str:
    if escape[1] is None:
        return escape[2]
    code = int(escape[1], 16)
    return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else "\ufffd"


def parse(style: str, layout: bool = True) -> Declarations:
    known = _STYLES[layout]
    if (found := known.get(style)) is None:
        found = _parse(style, layout)
        _remember(known, style, found)
    return found


def _parse(style: str, layout: bool) -> Declarations:
    style = without_comments(style)
    is_plain = not ("(" in style or "'" in style or '"' in style or "\\" in style)
    found: list[Declaration] = []
    known = _DECLARED[layout]
    for text in style.split(";") if is_plain else _DECLARATION.findall(style):
        if (declared := known.get(text)) is None:
            declared = _one(text, layout)
            _remember(known, text, declared)
        found += declared
    return tuple(found)


def _remember(known: dict[str, Declarations], text: str, found: Declarations) -> None:
    """Add to a cache, which starts afresh when full. Reading it costs less than `lru_cache`."""
    if len(text) < MAX_CACHED_CHARS:
        if len(known) >= _MAX_REMEMBERED:
            known.clear()
        known[text] = found


def _one(text: str, layout: bool) -> Declarations:
    """What one declaration sets."""
    name, _, value = text.partition(":")
    name = unescape(name).strip().lower()
    if name not in _KNOWN and not name.startswith("--"):
        return ()
    if not layout and name in _ONLY_LAYOUT and "(" not in value and "\\" not in value:
        return ()  # it would be dropped below, unless it holds a variable
    value, important = value.strip(), False
    before, mark, after = value.rpartition("!")
    if mark and after.strip().lower() == "important":
        value, important = before.rstrip(), True
    if name == "content":
        value = value[:_MAX_CONTENT_CHARS]
    else:
        value = " ".join(unescape(value).lower().split())[:MAX_VALUE_CHARS]
    if name.startswith("--") or "var(" in value:  # expanded once the variable is known
        return ((name, value, important),)
    pairs = expand(name, value)
    return tuple([(n, v, important) for n, v in pairs if layout or not _is_layout(n, v)])


def _is_layout(name: str, value: str) -> bool:
    if name in SIZES:
        return not is_narrow({name: value})
    if name in _OFFSETS:
        return abs(length(value) or 0) <= NUDGE_PX
    if name in ("letter-spacing", "z-index"):
        return not value.startswith("-")
    return name in _ONLY_LAYOUT


def expand(name: str, value: str) -> Iterable[tuple[str, str]]:
    """The valid properties that one declaration sets."""
    terms = [value] if value.isalnum() else _TERM.findall(value)
    pairs: Iterable[tuple[str, str]] = [(_ALIASES.get(name, name), value)]
    if not terms:
        return ()
    if name == "all":
        pairs = [(each, value) for each in _VALID if value in KEYWORDS]
    elif name == "font-size" and _ORDINARY_FONT_SIZE.fullmatch(value):
        return [(name, "16px")]  # fewer distinct styles are quicker to work out
    elif name == "font":
        size = _FONT_SIZE.search(value)
        pairs = [("font-size", size[1] if size else value)] if size or value.isalpha() else []
    elif name == "background":
        pairs = _background(terms)
    elif name == "overflow":
        pairs = [("overflow-x", terms[0]), ("overflow-y", terms[-1])]
    elif name in _PADDINGS:  # all that matters is whether there is any, and how much at most
        most = max([length(term) or 0 for term in terms])
        pairs = [("padding", str(most))] if most else []
    elif name in ("margin", "inset"):
        top, left = terms[0], terms[(0, 1, 1, 3)[min(len(terms), 4) - 1]]
        prefix = "margin-" if name == "margin" else ""
        pairs = [(prefix + "top", top), (prefix + "left", left)]
    return [(n, v) for n, v in pairs if v in KEYWORDS or "(" in v or _VALID[n](v)]


def _background(terms: list[str]) -> list[tuple[str, str]]:
    # "000" is a colour in quirks mode, but "100" may be a position.
    colours = [term for term in terms if colour(term) or (len(terms) == 1 and _is_colour(term))]
    pictures = [term for term in terms if "(" in term and not colour(term)]
    return [
        ("background-color", colours[-1] if colours else "transparent"),
        ("background-image", pictures[0] if pictures else "none"),
        ("background-clip", "text" if "text" in terms else "border-box"),
    ]
