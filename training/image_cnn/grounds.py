"""Draws what is not text: crops of photographs, flat colour, and clutter with sharp edges."""

import io
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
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
        rng.choice([_shapes, _shapes, _lattice, _fabric, _shelves] if busy else [_rules])(
            rng, image
        )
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


def compressed(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)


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


def _fabric(rng: Random, image: Image.Image) -> None:
    """Stripes, checks or a mottled print, on cloth that hangs in folds."""
    noise = np.random.default_rng(rng.getrandbits(32))

    def waves(length: float) -> NDArray[np.float32]:
        knots = noise.standard_normal((2 + round(image.width / length),) * 2, np.float32)
        return np.asarray(cv2.resize(knots, image.size, interpolation=cv2.INTER_CUBIC), np.float32)

    rows, columns = np.indices((image.height, image.width))
    fold, period = rng.uniform(0, 5), rng.uniform(3, 16)
    warp, weft = (np.sin((at + fold * waves(30)) * 2 * np.pi / period) for at in (columns, rows))
    pattern = rng.choice([warp, warp * weft, warp + weft, waves(period / 2), warp * waves(period)])
    contrast = rng.uniform(20, 110) * np.tanh(rng.uniform(0.5, 4) * (pattern - rng.uniform(0, 0.8)))
    pixels = (rng.uniform(80, 170) + contrast) * (1 + 0.15 * waves(40))
    image.paste(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)))


def _shelves(rng: Random, image: Image.Image) -> None:
    """Rows of upright things of unequal size, like books or bottles."""
    large = image.resize((image.width * 2, image.height * 2))
    draw = ImageDraw.Draw(large)
    pitch, widest = rng.randint(20, 70), rng.randint(4, 16)
    for bottom in range(rng.randrange(pitch), large.height + pitch, pitch):
        left = 0
        while left < large.width:
            right, top = left + rng.randint(2, widest), bottom - pitch * rng.uniform(0.4, 0.9)
            draw.rectangle((left, top, right, bottom), rng.randrange(256))
            left = right + rng.choice([1, 1, rng.randint(1, widest)])
        draw.line((0, bottom, large.width, bottom), rng.randrange(256), rng.randint(1, 6))
    image.paste(large.reduce(2))


def _rules(rng: Random, image: Image.Image) -> None:
    """The lines of a table, or those that spammers scribble to upset OCR."""
    draw = ImageDraw.Draw(image)
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(image.width)
        to = rng.choice([at, at, rng.randrange(image.width)])
        line = rng.choice([(0, at, image.width, to), (at, 0, to, image.height)])
        draw.line(line, rng.randrange(256), rng.randint(1, 2))
