"""Draws what is not text: crops of photographs, flat colour, and clutter with sharp edges."""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from filters.image_cnn import Grey, scaled


def ground(rng: Random, photos: Sequence[Grey], side: int, busy: bool) -> Image.Image:
    """A square with no text. A busy one is as hard to tell from text as we can make it."""
    kind = rng.random()
    if kind < (0.7 if busy else 0.35):
        return Image.fromarray(photo_crop(rng, photos, side, busy))
    image = Image.new("L", (side, side), rng.choice([255, 255, 0, rng.randrange(256)]))
    if rng.random() < 0.3:
        image = Image.fromarray(photo_crop(rng, photos, side, busy=False))
    if busy or kind > 0.8:
        rng.choice([_shapes, _shapes, _lattice] if busy else [_rules])(rng, image)
    if busy and rng.random() < 0.6:
        image = image.rotate(rng.uniform(0, 90), Image.Resampling.BICUBIC, fillcolor=128)
    return image


def photo_crop(rng: Random, photos: Sequence[Grey], side: int, busy: bool) -> Grey:
    crops = [_crop(rng, rng.choice(photos), side) for _ in range(4 if busy else 1)]
    crop = max(crops, key=lambda c: float(cv2.Laplacian(c, cv2.CV_32F).std()))
    if not busy:
        return crop
    gain = rng.choice([1, rng.uniform(1, 2.5)])
    stretched = (crop - crop.mean()) * gain + crop.mean() + rng.uniform(-30, 30)
    return np.asarray(stretched.clip(0, 255), np.uint8)


def _crop(rng: Random, photo: Grey, side: int) -> Grey:
    height, width = photo.shape
    span = min(height, width, round(side * 2 ** rng.uniform(-0.2, 3)))
    top, left = rng.randint(0, height - span), rng.randint(0, width - span)
    return scaled(photo[top : top + span, left : left + span], side / span)


def _shapes(rng: Random, image: Image.Image) -> None:
    """Overlapping shapes of all sizes, like pebbles, leaves, twigs or a chart."""
    large = image.resize((image.width * 2, image.height * 2))
    draw = ImageDraw.Draw(large)
    kinds = rng.sample(["ellipse", "rectangle", "polygon", "line"], rng.randint(1, 3))
    for _ in range(round(2 ** rng.uniform(2, 8.5))):
        x, y = rng.uniform(-20, large.width), rng.uniform(-20, large.height)
        reach, shade, kind = 2 ** rng.uniform(2, 6.5), rng.randrange(256), rng.choice(kinds)
        if kind == "line":
            end = (x + rng.uniform(-3, 3) * reach, y + rng.uniform(-3, 3) * reach)
            draw.line([(x, y), end], shade, rng.randint(1, 5))
        elif kind == "polygon":
            corners = [(x + rng.random() * reach, y + rng.random() * reach) for _ in range(4)]
            draw.polygon(corners, shade)
        else:
            getattr(draw, kind)((x, y, x + reach, y + reach * rng.uniform(0.4, 2)), shade)
    image.paste(large.reduce(2))


def _lattice(rng: Random, image: Image.Image) -> None:
    """Rows of like cells, as in a facade, a fence or a weave."""
    draw = ImageDraw.Draw(image)
    across, down = rng.randint(3, 20), rng.choice([rng.randint(4, 24), rng.randint(20, 70)])
    width, height = across * rng.uniform(0.2, 0.8), down * rng.uniform(0.2, 0.9)
    shade, spread = rng.randrange(256), rng.uniform(0, 50)
    shape = rng.choice([draw.rectangle, draw.rectangle, draw.ellipse])
    for x in range(0, image.width, across):
        for y in range(0, image.height, down):
            shape((x, y, x + width, y + height), min(255, max(0, round(rng.gauss(shade, spread)))))


def _rules(rng: Random, image: Image.Image) -> None:
    """The lines of a table, or those that spammers scribble to upset OCR."""
    draw = ImageDraw.Draw(image)
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(image.width)
        to = rng.choice([at, at, rng.randrange(image.width)])
        line = rng.choice([(0, at, image.width, to), (at, 0, to, image.height)])
        draw.line(line, rng.randrange(256), rng.randint(1, 2))
