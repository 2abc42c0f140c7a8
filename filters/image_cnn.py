"""Does a picture carry artificial text? The text-in-image detector of Chen et al.

A classifier judges every 19x19 window, at a stride of 4 and at a few scales. Windows that fire
and touch form regions, and a region whose grey deviates enough is artificial text. Neither the
picture's size nor the file's is a feature. The twin, `training.image_cnn`, makes the weights.

Limits: a picture is first reduced to SHORT_SIDE and MAX_PIXELS, so text that is under about
1/100 of its short side goes unseen. So does text that differs from its ground in hue alone.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from filters.networks.cnn_weights import CnnWeights
from filters.networks.inference import Network

WINDOW = 19
STRIDE = 4
SHORT_SIDE = 600
MAX_PIXELS = 6_000_000
STRIP_ROWS = 64  # of windows, classified at once: bounds memory, and stays in the CPU's cache
FIRING_LOGIT = 1.0
MIN_REGION_WINDOWS = 12  # about three characters
ADVERT_WINDOWS = 24  # a short line

Grey = NDArray[np.uint8]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom, as shares of the picture
# Maps a picture to one logit for each window that fits in it.
WindowClassifier = Callable[[Grey], NDArray[np.float32]]


@dataclass(frozen=True)
class Region:
    windows: int
    deviation: float
    bounds: Bounds


@dataclass(frozen=True)
class TextFound:
    """Counts of windows, at the scale that has most."""

    windows: int = 0  # in any region; faint text is worth reading too
    artificial: int = 0  # in regions that pass the deviation threshold
    bounds: Bounds = (0, 0, 1, 1)  # around the regions of all scales

    @property
    def is_artificial(self) -> bool:
        return self.artificial >= ADVERT_WINDOWS

    @property
    def score(self) -> float:
        """From 0 to 1; 0.5 and above is artificial text."""
        return self.artificial / (self.artificial + ADVERT_WINDOWS)


class ImageCnn:
    def __init__(self, classify: WindowClassifier, min_deviation: float) -> None:
        self.classify = classify
        self.min_deviation = min_deviation

    @classmethod
    def of(cls, weights: CnnWeights) -> "ImageCnn":
        network = Network(weights.network)
        return cls(lambda grey: network(centred(grey)[None, None])[0, 0], weights.min_deviation)

    def examine(self, grey: Grey) -> TextFound:
        windows = artificial = 0
        boxes: list[Bounds] = []
        for level in pyramid(grey):
            found = regions(level, self._firing(level))
            boxes += [r.bounds for r in found]
            windows = max(windows, sum(r.windows for r in found))
            artificial = max(
                artificial, sum(r.windows for r in found if r.deviation >= self.min_deviation)
            )
        if not boxes:
            return TextFound()
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return TextFound(windows, artificial, (min(lefts), min(tops), max(rights), max(bottoms)))

    def _firing(self, grey: Grey) -> NDArray[np.bool_]:
        step = STRIP_ROWS * STRIDE
        tops = range(0, len(grey) - WINDOW + 1, step)
        strips = [self.classify(grey[top : top + step + WINDOW - STRIDE]) for top in tops]
        return np.concatenate(strips) > FIRING_LOGIT


def centred(grey: Grey) -> NDArray[np.float32]:
    """The classifier's input: grey from -1 to 1."""
    return grey.astype(np.float32) / np.float32(127.5) - np.float32(1)


def first_scale(width: int, height: int) -> float:
    return min(1, SHORT_SIDE / min(width, height), math.sqrt(MAX_PIXELS / (width * height)))


def scaled(pixels: NDArray[np.uint8], scale: float) -> NDArray[np.uint8]:
    height, width = pixels.shape[:2]
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    # Interpolation skips pixels below half size, and averaging areas is slow but for halves.
    while pixels.shape[1] > 2 * size[0] and min(pixels.shape[:2]) > 1:
        pixels = np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5), np.uint8)
    return np.asarray(cv2.resize(pixels, size), np.uint8)


def pyramid(grey: Grey) -> Iterator[Grey]:
    """The picture at halving scales, with a margin so that windows centre on its edges too."""
    level = scaled(grey, first_scale(*grey.shape))
    while True:
        yield np.pad(level, WINDOW // 2, mode="edge")
        if min(level.shape) < WINDOW:
            return
        level = scaled(level, 0.5)


def regions(grey: Grey, firing: NDArray[np.bool_]) -> list[Region]:
    """Cluster the windows that fire, and measure the grey under each cluster."""
    if np.count_nonzero(firing) < MIN_REGION_WINDOWS:
        return []
    _, labels, stats, _ = cv2.connectedComponentsWithStats(firing.astype(np.uint8), connectivity=8)
    members = labels[firing].astype(np.intp)
    sizes = np.bincount(members)
    kept = np.flatnonzero(sizes >= MIN_REGION_WINDOWS)
    if not len(kept):
        return []
    values = grey.astype(np.float32)
    mean, mean_square = (
        np.bincount(members, window_means(moment)[firing])[kept] / sizes[kept]
        for moment in (values, values * values)
    )
    deviations = np.sqrt(np.maximum(mean_square - mean * mean, 0))
    rows, columns = firing.shape
    return [
        Region(size, float(deviation), (x / columns, y / rows, (x + w) / columns, (y + h) / rows))
        for (x, y, w, h, size), deviation in zip(stats[kept].tolist(), deviations, strict=True)
    ]


def window_means(values: NDArray[np.float32], side: int = WINDOW) -> NDArray[np.float32]:
    """The mean of the central `side` x `side` pixels of each window."""
    centres = slice(WINDOW // 2, -(WINDOW // 2), STRIDE)
    return np.asarray(cv2.blur(values, (side, side))[centres, centres], np.float32)
