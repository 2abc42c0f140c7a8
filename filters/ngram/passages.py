"""The openings and endings of a text, so that padding on one side cannot drown an advert.

The text is cut at growing distances from each end. A feature belongs to every opening that
reaches its first occurrence, so one running sum scores all openings; endings mirror that.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.ngram.features import MAX_CHARS, Features, Hashes

DAMPING = 10.0  # added under the root of a norm: a handful of features says little
_SHORTEST_HAN = 60
_LATIN_PER_HAN = 3
_GROWTH = 1.35
_PLACE_BITS = 13
_CUTS = (_SHORTEST_HAN * _GROWTH ** np.arange(20)).astype(np.intp)
_STEP_AT = np.searchsorted(_CUTS, np.arange(MAX_CHARS + 2)).astype(np.uint8)
_LATIN_STEP_AT = _STEP_AT[np.arange(MAX_CHARS + 2) // _LATIN_PER_HAN]


class Presence(NamedTuple):
    """Each distinct feature, with the shortest opening and the shortest ending that hold it."""

    ids: NDArray[np.integer]
    opening: NDArray[np.uint8]
    ending: NDArray[np.uint8]


def presence(features: Features, ids: Hashes) -> Presence:
    """`ids` numbers each occurrence in the order of `Features.buckets`; 0 is left out."""
    clues = np.full(len(features.clues), -1)
    places = np.concatenate([*(family.starts for family in features.families), clues]) + 1
    keys = (ids.astype(np.intp) << _PLACE_BITS | places)[ids != 0]
    keys.sort()
    sorted_ids, places = keys >> _PLACE_BITS, keys & (1 << _PLACE_BITS) - 1
    edge = np.ones(len(keys) + 1, dtype=bool)
    edge[1:-1] = sorted_ids[1:] != sorted_ids[:-1]
    edges = edge.nonzero()[0]
    first, last = places.take(edges[:-1]), places.take(edges[1:] - 1)
    from_end = (len(features.text) + 1 - last) * (first > 0)  # clues belong to every passage
    steps = _steps(features.text)
    return Presence(sorted_ids.take(edges[:-1]), steps.take(first), steps.take(from_end))


def running_scores(
    steps: NDArray[np.uint8], weights: NDArray[np.floating], squares: NDArray[np.floating]
) -> NDArray[np.float64]:
    """The score of each opening (or ending), shortest first. The last is the whole text's."""
    sums = np.bincount(steps, weights, 1).cumsum()
    scores: NDArray[np.float64] = sums / np.sqrt(np.bincount(steps, squares, 1).cumsum() + DAMPING)
    return scores


def passage_length(text: str, step: int) -> int:
    return int(np.searchsorted(_steps(text), step, side="right"))


def _steps(text: str) -> NDArray[np.uint8]:
    is_chinese = len(text.encode(errors="replace")) * 2 > len(text) * 3
    return _STEP_AT if is_chinese else _LATIN_STEP_AT
