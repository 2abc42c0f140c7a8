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
from rapidocr.ch_ppocr_det.utils import DBPostProcess

from filters.pictures.budget import Budget
from filters.pictures.inference import Network

# The models in RapidOCR's wheel. Its own engine is not used, because that downloads what it lacks.
MODELS = Path(rapidocr.__file__).parent / "models"
FULL_SIZE_SIDE = 320  # a short side up to this is not reduced
EXCESS_KEPT = 0.35  # and this share of the rest is kept
TILE_PIXELS = 400_000
OVERLAP = 32
MEGAPIXEL_WORK = 480
BUDGET_SHARE = 0.5  # the rest is for reading the lines
MAX_LINES = 300
_GRID = 32  # the model takes sides that are multiples of this

Rgb = NDArray[np.uint8]
Corners = NDArray[np.float32]  # four (x, y), clockwise from the top left


class LineFinder:
    def __init__(self) -> None:
        self._network = Network(MODELS / "PP-OCRv6_det_small.onnx")
        self._outline = DBPostProcess(
            box_thresh=0.5, max_candidates=MAX_LINES, unclip_ratio=1.6, use_dilation=True
        )

    def find(self, picture: Rgb, budget: Budget) -> list[Corners]:
        height, width = picture.shape[:2]
        scale = min(1, EXCESS_KEPT + (1 - EXCESS_KEPT) * FULL_SIZE_SIDE / min(width, height))
        work = max(_GRID, width * scale) * max(_GRID, height * scale) / 1e6 * MEGAPIXEL_WORK
        share = budget.take_up_to(work, BUDGET_SHARE) / work
        across, down = (_on_grid(side * scale * math.sqrt(share)) for side in (width, height))
        reduced = cv2.resize(picture, (across, down), interpolation=cv2.INTER_AREA)
        boxes, _ = self._outline(self._text_map(np.asarray(reduced, np.uint8)), (height, width))
        return [np.asarray(box, np.float32) for box in boxes]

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
            chances = self._network(model_input(tile))
            pieces.append(chances.take(range(start - first, stop - first), axis + 2))
        return np.concatenate(pieces, axis + 2)


def model_input(picture: Rgb) -> NDArray[np.float32]:
    """A batch of one, as all of RapidOCR's models take it: planes of BGR, from -1 to 1."""
    planes = np.ascontiguousarray(picture.transpose(2, 0, 1)[None, ::-1], np.float32)
    return planes / np.float32(127.5) - np.float32(1)


def _on_grid(side: float) -> int:
    return _GRID * max(1, round(side / _GRID))
