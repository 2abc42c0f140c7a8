"""Finds the parts of photographs that a half-trained classifier mistakes for text.

A random crop is nearly always easy. The few places that look like print (railings, foliage, rows
of windows) are found by running the classifier over whole photographs, in many altered views.
"""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from PIL import Image

from filters.image_cnn import STRIDE, WINDOW, Grey, WindowClassifier, scaled
from training.image_cnn.grounds import compressed, ground
from training.image_cnn.patches import TILE, Tile, tile_without_text
from training.progress import progress

# A view's long side. At the coarsest scales of the pyramid, a whole scene is as small as a tile.
SMALLEST_VIEW, LARGEST_VIEW = 110, 640
VIEWS_A_TILE = 2
DRAWN_SHARE = 0.15
_CLUSTER = (3, 3)  # in windows: one that fires alone does no harm


def hard_tiles(
    rng: Random, classify: WindowClassifier, photos: Sequence[Grey], count: int
) -> list[Tile]:
    """The `count` most text-like tiles found, at most one from each view."""
    found = [
        most_text_like(classify, _view(rng, photos))
        for _ in progress(range(count * VIEWS_A_TILE), "mining")
    ]
    found.sort(key=lambda pair: -pair[0])
    return [tile_without_text(pixels) for _, pixels in found[:count]]


def most_text_like(classify: WindowClassifier, view: Grey) -> tuple[float, Grey]:
    """The mean logit of the cluster of windows that fires most, and a tile around it."""
    view = np.pad(view, [(0, max(0, TILE - side)) for side in view.shape], mode="edge")
    logits = cv2.blur(classify(view), _CLUSTER)
    peak = np.unravel_index(logits.argmax(), logits.shape)
    # The tile's windows must be the very ones that fired, so its corner stays on their grid.
    top, left = (
        STRIDE * int(np.clip(at - (TILE - WINDOW) // STRIDE // 2, 0, (side - TILE) // STRIDE))
        for at, side in zip(peak, view.shape, strict=True)
    )
    return float(logits.max()), view[top : top + TILE, left : left + TILE].copy()


def _view(rng: Random, photos: Sequence[Grey]) -> Grey:
    """A photograph as mail might carry it: resized, tilted, sharpened or compressed."""
    if rng.random() < DRAWN_SHARE:
        return np.asarray(ground(rng, photos, 2 * TILE, busy=True))
    photo = rng.choice(photos)
    side = SMALLEST_VIEW * (LARGEST_VIEW / SMALLEST_VIEW) ** rng.random()
    enlargement = rng.choice([1, 1, rng.uniform(1, 2.5)])
    small = scaled(photo, min(1, side / enlargement / max(photo.shape)))
    if rng.random() < 0.5:
        small = cv2.flip(small, 1).astype(np.uint8)
    if rng.random() < 0.4:
        height, width = small.shape
        turn = cv2.getRotationMatrix2D((width / 2, height / 2), rng.gauss(0, 15), 1)
        small = cv2.warpAffine(
            small, turn, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT
        ).astype(np.uint8)
    pixels = 255 * (small.astype(np.float32) / 255) ** (2 ** rng.uniform(-0.6, 0.6))
    pixels += rng.choice([0, rng.uniform(0, 1.2)]) * (pixels - cv2.GaussianBlur(pixels, (0, 0), 1))
    pixels += rng.choice([0, rng.uniform(0, 0.8)]) * (pixels - pixels.mean())
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    if rng.random() < 0.6:
        image = compressed(image, rng.randint(40, 95))
    return np.asarray(
        image.resize((round(image.width * enlargement), round(image.height * enlargement)))
    )
