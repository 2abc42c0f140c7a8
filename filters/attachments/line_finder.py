"""Finds the lines of text in a picture, with RapidOCR's detection model.

The model's cost grows with the pixels it sees, and it finds lines that are too small to read,
so it is shown a reduced copy. A long picture is cut into tiles instead of being reduced further.
"""

import math
from pathlib import Path

import cv2
import numpy as np
import rapidocr
from numpy.typing import NDArray

from filters.attachments.budget import Budget
from filters.networks.inference import Network

# RapidOCR's wheel brings the models. Its engine is not used: that downloads what it lacks, takes
# a second to import, and cannot stop when the budget is spent.
MODELS = Path(rapidocr.__file__).parent / "models"
FULL_SIZE_SIDE = 200  # a short side up to this is not reduced
EXCESS_KEPT = 0.35  # and this share of the rest is kept
TILE_PIXELS = 400_000
OVERLAP = 32
MEGAPIXEL_WORK = 480
BUDGET_SHARE = 0.5  # the rest is for reading the lines
MAX_LINES = 300
MIN_PIXEL_CHANCE, MIN_LINE_CHANCE = 0.3, 0.5
MIN_CORE = 2  # pixels across
GROWTH = 1.6
_GRID = 32  # the model takes sides that are multiples of this

Rgb = NDArray[np.uint8]
Corners = NDArray[np.float32]  # four (x, y), clockwise from the top left


class LineFinder:
    def __init__(self) -> None:
        self._network = Network(MODELS / "PP-OCRv6_det_small.onnx")

    def find(self, picture: Rgb, budget: Budget) -> list[Corners]:
        height, width = picture.shape[:2]
        scale = min(1, EXCESS_KEPT + (1 - EXCESS_KEPT) * FULL_SIZE_SIDE / min(width, height))
        work = max(_GRID, width * scale) * max(_GRID, height * scale) / 1e6 * MEGAPIXEL_WORK
        share = budget.take_up_to(work, BUDGET_SHARE) / work
        across, down = (_on_grid(side * scale * math.sqrt(share)) for side in (width, height))
        reduced = cv2.resize(picture, (across, down), interpolation=cv2.INTER_AREA)
        stretch = np.array([width / across, height / down], np.float32)
        return [box * stretch for box in _outlines(self._text_map(np.asarray(reduced, np.uint8)))]

    def _text_map(self, picture: Rgb) -> NDArray[np.float32]:
        """Each pixel's chance of lying in a line, stitched from tiles that overlap."""
        axis = int(picture.shape[1] > picture.shape[0])
        length = picture.shape[axis]
        tiles = math.ceil(picture.shape[0] * picture.shape[1] / TILE_PIXELS)
        step = _GRID * math.ceil(length / tiles / _GRID)
        pieces = []
        for start in range(0, length, step):
            first, stop = max(0, start - OVERLAP), min(length, start + step)
            tile = picture.take(range(first, min(length, stop + OVERLAP)), axis)
            chances = self._network(model_input(tile))[0, 0]
            pieces.append(chances.take(range(start - first, stop - first), axis))
        return np.concatenate(pieces, axis)


def _outlines(chances: NDArray[np.float32]) -> list[Corners]:
    """The model marks each line's core, which is grown back by its area over its perimeter."""
    cores = cv2.dilate((chances > MIN_PIXEL_CHANCE).astype(np.uint8), np.ones((2, 2), np.uint8))
    contours, _ = cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    boxes = []
    for contour in sorted(contours, key=cv2.contourArea, reverse=True)[:MAX_LINES]:
        centre, (width, height), angle = cv2.minAreaRect(contour)
        left, top, across, down = cv2.boundingRect(contour)
        around = chances[top : top + down, left : left + across]
        if min(width, height) >= MIN_CORE and around.max() >= MIN_LINE_CHANCE:
            margin = GROWTH * width * height / (width + height)
            corners = cv2.boxPoints((centre, (width + margin, height + margin), angle))
            boxes.append(_from_top_left(np.asarray(corners, np.float32)))
    return boxes


def _from_top_left(clockwise: Corners) -> Corners:
    """Start at the edge that runs most nearly rightward."""
    edges = np.roll(clockwise, -1, axis=0) - clockwise
    return np.roll(clockwise, -int(np.argmax(edges[:, 0] / np.hypot(*edges.T))), axis=0)


def model_input(picture: Rgb) -> NDArray[np.float32]:
    """A batch of one, as all of RapidOCR's models take it: planes of BGR, from -1 to 1."""
    planes = np.ascontiguousarray(picture.transpose(2, 0, 1)[None, ::-1], np.float32)
    return planes / np.float32(127.5) - np.float32(1)


def _on_grid(side: float) -> int:
    return _GRID * max(1, round(side / _GRID))
