"""Renders a text as a picture, in one of the styles that pictured spam comes in."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from benchmarks.pictures.materials import CHINESE_FONTS, photo_crop, typeface, wrapped
from harness.pictures import encoded

STYLES = (
    "plain",
    "banner",
    "photo",
    "noisy",
    "animated",
    "transparent",
    "columns",
    "turned",
    "tall",
)
MARGIN = 16

Colour = tuple[int, int, int]


def poster(rng: Random, text: str, style: str) -> bytes:
    ink = _columns(rng, text) if style == "columns" else _rows(rng, text, style)
    dark, light = _colour(rng, 0, 110), _colour(rng, 190, 255)
    if style == "banner" and rng.random() < 0.5:
        dark, light = light, dark
    image = Image.new("RGB", ink.size, "white" if style == "plain" else light)
    if style == "transparent":
        image = Image.new("RGBA", ink.size, dark)
        image.putalpha(ink)
        return encoded(image, "PNG")
    if style == "photo":
        image = Image.blend(photo_crop(rng, ink.size), image, 0.25)
        for shift in ((-1, -1), (-1, 1), (1, -1), (1, 1), (2, 2)):
            image.paste(light, shift, ink)
    image.paste(dark, mask=ink)
    if style == "animated":
        decoys = [photo_crop(rng, ink.size) for _ in range(2)]
        return encoded(decoys[0], "GIF", append_images=[decoys[1], image], duration=[50, 50, 9000])
    if style == "noisy":
        return encoded(_noisy(rng, image, light), "JPEG", quality=45)
    if style == "turned":
        image = image.rotate(rng.choice([90, 180, 270]), expand=True)
    if style == "tall":
        tall = photo_crop(rng, (ink.width, 8 * ink.width))
        tall.paste(image, (0, rng.randrange(max(1, tall.height - image.height))))
        image = tall
    return encoded(image, "PNG" if style == "plain" else rng.choice(["JPEG", "JPEG", "WEBP"]))


def _colour(rng: Random, low: int, high: int) -> Colour:
    return rng.randint(low, high), rng.randint(low, high), rng.randint(low, high)


def _rows(rng: Random, text: str, style: str) -> Image.Image:
    face, size = rng.choice(CHINESE_FONTS), rng.randint(16, 28)
    width = size * rng.randint(18, 28)
    headline = 10 if style in ("banner", "photo") else 0
    lines = [(text[:headline], typeface(face, round(size * 1.7)))] if headline else []
    font = typeface(face, size)
    lines += [(line, font) for line in wrapped(text[headline:], font, width)]
    ink = Image.new("L", (width, round(sum(font.size * 1.5 for _, font in lines))))
    draw, top = ImageDraw.Draw(ink), 0.0
    for line, font in lines:
        draw.text((0, top), line, 255, font)
        top += font.size * 1.5
    return ImageOps.expand(ink, MARGIN)


def _columns(rng: Random, text: str) -> Image.Image:
    """Upright characters from top to bottom, and columns from right to left."""
    size, rows = rng.randint(18, 28), rng.randint(14, 22)
    font, pitch = typeface(rng.choice(CHINESE_FONTS), size), round(size * 1.7)
    text = text.replace(" ", "")
    ink = Image.new("L", (pitch * (len(text) // rows + 1), round((rows + 0.5) * size * 1.05)))
    draw = ImageDraw.Draw(ink)
    for index, character in enumerate(text):
        column, row = divmod(index, rows)
        place = (ink.width - (column + 0.5) * pitch, row * size * 1.05)
        draw.text(place, character, 255, font, anchor="ma")
    return ImageOps.expand(ink, MARGIN)


def _noisy(rng: Random, image: Image.Image, ground: Colour) -> Image.Image:
    draw = ImageDraw.Draw(image)
    for _ in range(6):
        ends = [(rng.randrange(image.width), rng.randrange(image.height)) for _ in range(2)]
        draw.line(ends, _colour(rng, 60, 200))
    image = image.rotate(rng.uniform(-5, 5), Image.Resampling.BICUBIC, True, fillcolor=ground)
    noise = np.random.default_rng(rng.getrandbits(32)).normal(0, 12, (image.height, image.width, 3))
    return Image.fromarray((np.asarray(image) + noise).clip(0, 255).astype(np.uint8))
