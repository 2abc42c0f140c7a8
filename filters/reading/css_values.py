"""The values of CSS as numbers: lengths, colours and transforms.

Each function gives None for a value that it does not understand, and none raises.
"""

import math
import re
from colorsys import hls_to_rgb
from functools import lru_cache

Colour = tuple[float, float, float, float]  # red, green and blue to 255, and opacity to 1

NORMAL_PX = 16.0
SCREEN_PX = 1_000.0  # about what 100vw or 100% is
CLEAR: Colour = (0, 0, 0, 0)
_PIXELS_PER = {"": 1.0, "px": 1.0, "pt": 4 / 3, "pc": 16.0, "in": 96.0, "rem": NORMAL_PX}
_PIXELS_PER |= {"cm": 37.8, "mm": 3.78, "q": 0.945}
_PIXELS_PER |= dict.fromkeys(("vw", "vh", "vmin", "vmax"), SCREEN_PX / 100)
_EMS_PER = {"em": 1.0, "ex": 0.5, "ch": 0.5}
_DEGREES_PER = {"": 1.0, "deg": 1.0, "turn": 360.0, "grad": 0.9, "rad": 180 / math.pi}
_NUMBER = re.compile(r"([+-]?(?:\d{1,30}(?:\.\d{1,30})?|\.\d{1,30})(?:e[+-]?\d{1,2})?)([a-z%]*)")
_FUNCTION = re.compile(r"([a-z3-]{1,20})\(([^()]*+)\)")
_SEPARATOR = re.compile(r"[\s,/]++")
_CALCULATION = re.compile(r"calc\(\s*+([^\s*/()]++)\s*+(?:([*/+-])\s*+([^\s*/()]++)\s*+)?\)")
_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_NOT_HEX = re.compile(r"[^0-9a-f]")


@lru_cache(maxsize=1024)
def length(value: str, em: float = NORMAL_PX, whole: float = SCREEN_PX) -> float | None:
    """In pixels, where `whole` is what 100% is. A plain number is given as it is."""
    if found := _NUMBER.fullmatch(value):
        number, unit = float(found[1]), found[2]
        if unit in _PIXELS_PER:
            return number * _PIXELS_PER[unit]
        if unit in _EMS_PER:
            return number * _EMS_PER[unit] * em
        return number * whole / 100 if unit == "%" else None
    if sum_of_two := _CALCULATION.fullmatch(value):
        a, b = length(sum_of_two[1], em, whole), length(sum_of_two[3] or "0", em, whole)
        if a is not None and b is not None:
            results = {"+": a + b, "-": a - b, "*": a * b, "/": a / b if b else None}
            return results[sum_of_two[2] or "+"]
    return None


def fraction(value: str) -> float | None:
    return length(value, whole=1)


def words(value: str) -> list[str]:
    return _SEPARATOR.split(value.strip())


def functions(value: str) -> list[tuple[str, list[str]]]:
    """Each function's name and arguments, such as ("scale", ["1", "0"])."""
    return [(name, words(arguments)) for name, arguments in _FUNCTION.findall(value)]


@lru_cache(maxsize=1024)
def colour(value: str) -> Colour | None:
    if value == "transparent":
        return CLEAR
    if _HEX.fullmatch(value):
        digits = value[1:] if len(value) > len("#rgba") else "".join(d * 2 for d in value[1:])
        red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
        return (red, green, blue, alpha / 255)
    if called := _FUNCTION.fullmatch(value):
        return _mixed(called[1].removesuffix("a"), words(called[2]))
    if not value.isalpha() or value == "none":
        return None
    from PIL import ImageColor  # only HTML with named colours pays for the import

    return (*ImageColor.getrgb(value)[:3], 1) if value in ImageColor.colormap else None


def _mixed(model: str, arguments: list[str]) -> Colour | None:
    if len(arguments) not in (3, 4) or (alpha := fraction([*arguments, "1"][3])) is None:
        return None
    if alpha <= 0:
        return CLEAR
    whole = 255 if model == "rgb" else 100
    numbers = [length(argument.removesuffix("deg"), whole=whole) for argument in arguments[:3]]
    first, second, third = numbers
    if first is None or second is None or third is None or model not in ("rgb", "hsl"):
        return None
    second, third = min(max(second, 0), whole), min(max(third, 0), whole)
    if model == "rgb":
        return (min(max(first, 0), whole), second, third, min(alpha, 1))
    red, green, blue = hls_to_rgb(first / 360 % 1, third / whole, second / whole)
    return (red * 255, green * 255, blue * 255, min(alpha, 1))


@lru_cache(maxsize=256)
def attribute_colour(value: str) -> str:
    """What an attribute such as bgcolor means in CSS. HTML makes a colour of any text at all."""
    value = value.strip().lower()
    if not value or (value.isalpha() and colour(value)) or re.fullmatch("#[0-9a-f]{3}", value):
        return "" if value == "transparent" else value
    digits = _NOT_HEX.sub("0", value.removeprefix("#")) or "0"
    size = math.ceil(len(digits) / 3)
    parts = [digits.ljust(size * 3, "0")[at : at + size][-8:] for at in (0, size, size * 2)]
    while len(parts[0]) > 2 and all(part.startswith("0") for part in parts):
        parts = [part[1:] for part in parts]
    return "#" + "".join(part[:2].zfill(2) for part in parts)


def over(top: Colour, under: Colour) -> Colour:
    """The colour that is seen where `top` is painted on the opaque colour `under`."""
    if top[3] == 1:
        return top
    red, green, blue = (top[i] * top[3] + under[i] * (1 - top[3]) for i in range(3))
    return (red, green, blue, 1)


def transform(value: str) -> tuple[float, float, float] | None:
    """The scale of the side that shrinks most, and the shift to the right and downward."""
    scale, right, down = 1.0, 0.0, 0.0
    if value.count("(") != len(called := functions(value)):
        return None
    for name, arguments in called:
        numbers = [_argument(name, argument) for argument in arguments]
        known = [number for number in numbers if number is not None]
        if len(known) < len(numbers):
            return None
        if name in ("scale", "scalex", "scaley", "scale3d"):
            scale *= min(map(abs, known[:2]))
        elif name in ("rotatex", "rotatey"):
            scale *= abs(math.cos(math.radians(known[0])))
        elif name in ("translate", "translatex", "translate3d"):
            right, down = right + known[0], down + [*known, 0][1]
        elif name == "translatey":
            down += known[0]
        elif name == "matrix" and len(known) == 6:
            scale *= min(math.hypot(*known[:2]), math.hypot(*known[2:4]))
            right, down = right + known[4], down + known[5]
        elif name not in ("rotate", "rotatez", "translatez"):
            return None
    return scale, right, down


def _argument(function: str, value: str) -> float | None:
    if function.startswith("rotate"):
        angle = _NUMBER.fullmatch(value)
        return float(angle[1]) * _DEGREES_PER.get(angle[2], 0) if angle else None
    return length(value, whole=1 if function.startswith("scale") else SCREEN_PX)
