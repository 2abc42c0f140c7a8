"""The weights of the known features, and the scores that they give a text's passages.

A feature belongs to every opening that reaches its first occurrence, so one running sum scores
all openings; endings mirror that. A passage within the text is what a longer opening, or ending,
adds to a shorter one. Compiled: see `filters.compiled`.
"""

from collections.abc import MutableSequence, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.compiled import zeros
from filters.ngram.hashing import BITS
from filters.ngram.passages import STEPS, Presence

DAMPING = 10.0  # added under the root of a norm: a handful of features says little
_STEPS, _DAMPING = STEPS, DAMPING
_ONES = np.bitwise_count(np.arange(256, dtype=np.uint8)).data


class Scores(NamedTuple):
    whole: float
    openings: list[float]  # shortest first; the last is the whole text
    endings: list[float]
    # The best inner passage, counted from the start and from the end: (score, after step, to step).
    inner: tuple[tuple[float, int, int], tuple[float, int, int]]


class Weights:
    def __init__(self, ids: NDArray[np.uint32], weights: NDArray[np.floating]) -> None:
        """`ids` are sorted. The three rows weigh them in the whole, a passage, and the norm."""
        table = np.zeros((len(ids) + 1, 3), np.float32)  # row 0 is for every unknown id
        table[1:] = weights.T
        self._table = table.ravel().data
        # For each eight ids: how many known ones come before, and a bit for each that is known.
        known = np.zeros(1 << BITS, np.bool_)
        known[ids] = True
        bits = np.packbits(known, bitorder="little")
        counts = np.bitwise_count(bits)
        self._index = ((counts.cumsum(dtype=np.uint32) - counts) << 8 | bits).data

    def of(self, ids: NDArray[np.uint32]) -> NDArray[np.float32]:
        """Each id's weight in the whole."""
        return np.asarray(self._table, np.float32).take(self._places(ids.data))

    def scores(self, present: Presence) -> Scores | None:
        """None if no feature is known."""
        places, opening, ending = self._places(present.ids), present.opening, present.ending
        table, whole, known = self._table, 0.0, 0
        for at in range(len(places)):  # kept short, so that the waits for memory overlap
            whole += table[places[at]]
            known |= places[at]
        if not known:
            return None
        from_start, from_end = zeros("d", 2 * _STEPS), zeros("d", 2 * _STEPS)
        for at in range(len(places)):
            weight, square = table[places[at] + 1], table[places[at] + 2]
            from_start[2 * opening[at]] += weight
            from_start[2 * opening[at] + 1] += square
            from_end[2 * ending[at]] += weight
            from_end[2 * ending[at] + 1] += square
        openings, endings = _running(from_start), _running(from_end)
        inner = _best_inner(from_start, len(openings)), _best_inner(from_end, len(endings))
        return Scores(whole / sqrt(from_start[2 * _STEPS - 1] + DAMPING), openings, endings, inner)

    def _places(self, ids: Sequence[int]) -> Sequence[int]:
        """Where each id's row begins in the table."""
        index, ones, places = self._index, _ONES, zeros("I", len(ids))
        for at in range(len(ids)):
            places[at] = index[ids[at] >> 3]
        for at in range(len(ids)):
            entry, bit = places[at], ids[at] & 7
            row = (entry >> 8) + ones[entry & (2 << bit) - 1]
            places[at] = 3 * row * (entry >> bit & 1)
        return places


def _running(sums: MutableSequence[float]) -> list[float]:
    """Makes each step's two sums running ones. Gives the scores, up to the last step with any."""
    steps = 1
    for step in range(1, _STEPS):
        steps = step + 1 if sums[2 * step + 1] else steps
        sums[2 * step] += sums[2 * step - 2]
        sums[2 * step + 1] += sums[2 * step - 1]
    return [sums[2 * step] / sqrt(sums[2 * step + 1] + DAMPING) for step in range(steps)]


def _best_inner(sums: Sequence[float], steps: int) -> tuple[float, int, int]:
    """`sums` are running ones. A text of under three steps has no inner passage."""
    best, best_after, best_last = -1e9, 0, 0
    for last in range(1, steps - 1):
        for after in range(last):
            weight = sums[2 * last] - sums[2 * after]
            score = weight / sqrt(sums[2 * last + 1] - sums[2 * after + 1] + _DAMPING)
            if score > best:
                best, best_after, best_last = score, after, last
    return best, best_after, best_last
