"""Fonts and photographs that the shipped CNN was not trained on, and helpers to draw with.

Needs Debian's fonts-arphic-ukai, fonts-lxgw-wenkai, fonts-liberation and
plasma-workspace-wallpapers, and scikit-image for its sample photographs.
"""

import importlib.util
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageFont

_FONTS = Path("/usr/share/fonts/truetype")
CHINESE_FONTS = [
    _FONTS / "arphic/ukai.ttc",
    _FONTS / "lxgw-wenkai/LXGWWenKai-Regular.ttf",
    _FONTS / "lxgw-wenkai/LXGWWenKai-Bold.ttf",
    _FONTS / "lxgw-wenkai/LXGWWenKai-Light.ttf",
]
LATIN_FONTS = [
    _FONTS / f"liberation/Liberation{kind}-Regular.ttf" for kind in ("Sans", "Serif", "Mono")
]
_WALLPAPERS = (
    "Autumn BytheWater ColdRipple ColorfulCups DarkestHour EveningGlow FallenLeaf Grey Kite "
    "OneStandsOut Path summer_1am"
)
_SKIMAGE = (
    "astronaut.png brick.png camera.png chelsea.png coffee.png coins.png grass.png gravel.png "
    "hubble_deep_field.jpg ihc.png moon.png motorcycle_left.png retina.jpg rocket.jpg"
)


def _package(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if not spec or not spec.origin:
        raise SystemExit(f"the sample photographs of {name} are needed: install it")
    return Path(spec.origin).parent


def photo_paths() -> list[Path]:
    wallpapers = Path("/usr/share/wallpapers")
    return [
        *(wallpapers / name / "contents/images/2560x1600.jpg" for name in _WALLPAPERS.split()),
        *(_package("skimage") / "data" / name for name in _SKIMAGE.split()),
        *sorted((_package("sklearn") / "datasets/images").glob("*.jpg")),
        _package("matplotlib") / "mpl-data/sample_data/grace_hopper.jpg",
    ]


@cache
def photos() -> list[Image.Image]:
    return [Image.open(path).convert("RGB") for path in photo_paths()]


def photo_crop(rng: Random, size: tuple[int, int]) -> Image.Image:
    photo = rng.choice(photos())
    scale = min(photo.width / size[0], photo.height / size[1]) * rng.uniform(0.6, 0.99)
    width, height = size[0] * scale, size[1] * scale
    left, top = rng.uniform(0, photo.width - width), rng.uniform(0, photo.height - height)
    return photo.resize(size, box=(left, top, left + width, top + height), reducing_gap=2)


@cache
def typeface(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def wrapped(text: str, font: ImageFont.FreeTypeFont, width: float) -> list[str]:
    lines = [""]
    for character in text:
        if font.getlength(lines[-1] + character) > width:
            head, _, tail = lines[-1].rpartition(" ")
            breaks_a_word = bool(head) and tail.isascii()
            lines[-1:] = [head, tail] if breaks_a_word else [lines[-1], ""]
        lines[-1] += character
    return lines
