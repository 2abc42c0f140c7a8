"""Renders labelled training patches.

Patches come as overlapping windows of a larger tile, so that one convolution trains on hundreds
at once. The text is random characters: the classifier is to learn strokes, not words.
"""

import string
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageStat

from filters.image_cnn import STRIDE, WINDOW, Grey, scaled, window_means
from training.image_cnn.grounds import compressed, ground
from training.image_cnn.sources import Font

TILE = WINDOW + 19 * STRIDE
TEXT, NOT_TEXT, UNSURE = 1, 0, -1
# Wider than the factor of two between the scales at which a picture is examined.
SMALLEST_TYPE, LARGEST_TYPE = 6.5, 26
MIN_CONTRAST = 30
_CENTRE = 7
_MIN_INK = 0.04


def _characters(codec: str, leads: range) -> str:
    pairs = (bytes([lead, trail]) for lead in leads for trail in range(0xA1, 0xFF))
    return "".join(pair.decode(codec) for pair in pairs)


_COMMON_CHINESE = _characters("gb2312", range(0xB0, 0xD7)) + _characters("big5", range(0xA4, 0xB8))
_LETTERS = string.ascii_lowercase + "eeeeetttaaaoooiiinnnsssrrhhldcu"


@dataclass(frozen=True)
class Tile:
    pixels: Grey
    labels: NDArray[np.int8]  # one for each window


def text_tile(rng: Random, fonts: Sequence[Font], photos: Sequence[Grey]) -> Tile:
    zoom = rng.choice([1, 1, rng.uniform(1, 2), 2])
    image = ground(rng, photos, round(TILE * zoom), busy=False)
    size = round(zoom * SMALLEST_TYPE * (LARGEST_TYPE / SMALLEST_TYPE) ** rng.random())
    ink = _ink(rng, fonts, image.width, size)
    under = ImageStat.Stat(image)
    outlined = size > 14 and rng.random() < 0.2
    gap = min(120, MIN_CONTRAST + 2 * under.stddev[0])
    shades = [s for s in range(256) if abs(s - under.mean[0]) >= gap]
    shade = rng.choice([rng.choice(shades), max(shades, key=lambda s: abs(s - under.mean[0]))])
    if outlined:
        image.paste(shade, mask=ink.filter(ImageFilter.MaxFilter(3 if size < 30 else 5)))
        shade = (shade + 128) % 256
    image.paste(shade, mask=ink)
    return Tile(_shrunk(_degraded(rng, image)), _labels(_shrunk(ink)))


def plain_tile(rng: Random, photos: Sequence[Grey]) -> Tile:
    image = ground(rng, photos, round(TILE * rng.choice([1, 1, 1.5])), busy=rng.random() < 0.9)
    return tile_without_text(_shrunk(_degraded(rng, image)))


def tile_without_text(pixels: Grey) -> Tile:
    return Tile(pixels, _labels(np.zeros_like(pixels)))


def advert_tile(rng: Random, advert: Grey, lines: Sequence[NDArray[np.float32]]) -> Tile:
    """A tile around one line of a real picture, whose lines' corners OCR has found."""
    line = rng.choice(lines)
    thickness = min(cv2.minAreaRect(line)[1])
    span = max(WINDOW, round(TILE * thickness / rng.uniform(SMALLEST_TYPE * 2, LARGEST_TYPE)))
    x, y = line[0] + (line[2] - line[0]) * rng.random()
    ink = np.zeros_like(advert)
    cv2.fillPoly(ink, [corners.astype(np.int32) for corners in lines], (255,))
    pixels, ink = (
        scaled(np.asarray(cv2.getRectSubPix(a, (span, span), (float(x), float(y)))), TILE / span)
        for a in (advert, ink)
    )
    labels = _labels(ink)
    # A line's box has a margin with no strokes in it.
    inside = window_means(ink.astype(np.float32), _CENTRE) > 250
    labels[(labels == TEXT) & ~inside] = UNSURE
    return Tile(pixels, labels)


def _labels(ink: Grey) -> NDArray[np.int8]:
    """A window is text with ink at its centre, and is not text with no ink at all."""
    cover = ink.astype(np.float32) / np.float32(255)
    whole, centre = window_means(cover), window_means(cover, _CENTRE)
    labels = np.full(whole.shape, UNSURE, np.int8)
    labels[whole < 1e-4] = NOT_TEXT
    labels[(whole > _MIN_INK) & (centre > _MIN_INK)] = TEXT
    return labels


def _ink(rng: Random, fonts: Sequence[Font], side: int, size: int) -> Image.Image:
    chinese_fonts = [font for font in fonts if font.chinese]
    chinese = bool(chinese_fonts) and rng.random() < 0.5
    font = _typeface(rng.choice(chinese_fonts if chinese else fonts).path, size)
    ink = Image.new("L", (side, side))
    draw = ImageDraw.Draw(ink)
    if size >= 11 and rng.random() < 0.2:
        draw.fontmode = "1"  # no anti-aliasing, as in GIFs and old screens
    pitch = size * rng.choice([rng.uniform(1.1, 1.7), rng.uniform(1.5, 5)])
    for top in np.arange(rng.uniform(0, min(pitch, side / 2)), side - size, pitch):
        left = rng.choice([-size / 2, rng.uniform(0, side / 2)])
        draw.text((left, top), _words(rng, chinese, side // size + 1), 255, font)
    if rng.random() < 0.3:
        angle = rng.choice([rng.gauss(0, 4), rng.uniform(-45, 45)])
        ink = ink.rotate(angle, Image.Resampling.BICUBIC)
    return ink


@lru_cache(maxsize=256)
def _typeface(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _words(rng: Random, chinese: bool, ems: int) -> str:
    if chinese:
        return "".join(rng.choices(_COMMON_CHINESE, k=ems))
    alphabet = rng.choice([_LETTERS] * 4 + [_LETTERS.upper(), string.digits * 2 + "$%.-"])
    words = ("".join(rng.choices(alphabet, k=rng.randint(2, 9))) for _ in range(ems // 2 + 1))
    return " ".join(word.title() if rng.random() < 0.2 else word for word in words)


def _degraded(rng: Random, image: Image.Image) -> Image.Image:
    if rng.random() < 0.2:
        image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 0.8)))
    noise = np.random.default_rng(rng.getrandbits(32))
    pixels = np.asarray(image, np.float32)
    if rng.random() < 0.3:
        pixels = pixels + noise.normal(0, rng.uniform(1, 12), pixels.shape).astype(np.float32)
    if rng.random() < 0.12:
        specks = noise.random(pixels.shape) < rng.uniform(0.002, 0.04)
        pixels[specks] = noise.integers(0, 256, specks.sum())
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    if rng.random() < 0.5:
        image = compressed(image, rng.randint(25, 90))
    return image


def _shrunk(image: Image.Image) -> Grey:
    return scaled(np.asarray(image), TILE / image.width)
