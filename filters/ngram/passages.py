"""The openings and endings of a text, so that padding cannot drown an advert.

The text is cut at growing distances from each end; a step numbers the cuts.
Compiled: see `filters.compiled`.
"""

from collections.abc import Sequence

import numpy as np

from filters.compiled import zeros
from filters.ngram.features import MAX_CHARS, Features

STEPS = 20
_SHORTEST_HAN = 60
_LATIN_PER_HAN = 3
_GROWTH = 1.35
_CUTS = (_SHORTEST_HAN * _GROWTH ** np.arange(STEPS)).astype(np.intp)
_PLACES = np.arange(MAX_CHARS + 2)
_STEP_AT = np.searchsorted(_CUTS, _PLACES).astype(np.uint8).data
_LATIN_STEP_AT = np.searchsorted(_CUTS, _PLACES // _LATIN_PER_HAN).astype(np.uint8).data


class Presence:
    """Each distinct feature, with the shortest opening and the shortest ending that hold it."""

    def __init__(self, ids: Sequence[int], opening: Sequence[int], ending: Sequence[int]) -> None:
        self.ids, self.opening, self.ending = ids, opening, ending


def presence(features: Features) -> Presence:
    """Its ids are buckets. Bucket 0 is left out."""
    steps, length = _steps(features.text), len(features.text)
    occurrences = features.occurrences
    buckets, starts, total = occurrences._buckets, occurrences._starts, occurrences._count
    # Place 0 takes whatever is in bucket 0, and is dropped.
    ids, opening, ending = zeros("I", total + 1), zeros("B", total + 1), zeros("B", total + 1)
    places = zeros("H", 2 << int.bit_length(total))  # by bucket: a hash table, at most half full
    mask, count, done = len(places) - 1, 1, 0
    for _, _, first_unit, size in occurrences.families:
        for at in range(size):
            bucket, start = buckets[done + at], starts[first_unit + at]
            first = steps[start + 1]
            last = steps[length - start if start >= 0 else 0]  # clues belong to every passage
            slot = bucket & mask
            while ids[places[slot]] != bucket and places[slot]:
                slot = (slot + 1) & mask
            place = places[slot]
            if ids[place] == bucket:
                opening[place], ending[place] = min(opening[place], first), min(ending[place], last)
            else:
                ids[count], opening[count], ending[count], places[slot] = bucket, first, last, count
                count += 1
        done += size
    return Presence(ids[1:count], opening[1:count], ending[1:count])


def passage_length(text: str, step: int) -> int:
    return int(np.searchsorted(_steps(text), step, side="right"))


def _steps(text: str) -> Sequence[int]:
    is_chinese = len(text.encode(errors="replace")) * 2 > len(text) * 3
    return _STEP_AT if is_chinese else _LATIN_STEP_AT
