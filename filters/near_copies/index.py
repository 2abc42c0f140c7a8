"""Finds the fingerprints in a table that resemble a given one, without comparing them all.

Locality-sensitive hashing: two fingerprints are compared only if they agree on a whole band of
values. With 16 bands of 4, a pair of similarity 0.6 is found 89% of the time, and one of 0.7, 99%.
"""

import numpy as np
from numpy.typing import NDArray

from filters.near_copies.fingerprint import similarity
from filters.near_copies.min_hash import BANDS, band_keys, runs_of


class Index:
    """Never changes once built, so threads may share it."""

    def __init__(self, fingerprints: NDArray[np.uint32]) -> None:
        self._fingerprints = fingerprints
        keys = np.asarray(band_keys(fingerprints.ravel().data))
        order = np.argsort(keys)
        self._keys = keys[order].data
        self._rows = (order // BANDS).astype(np.int32)

    def near(self, fingerprint: NDArray[np.uint32], at_least: float) -> NDArray[np.int32]:
        """The rows whose similarity to `fingerprint` is `at_least`."""
        if not (runs := runs_of(band_keys(fingerprint.data), self._keys)):
            return self._rows[:0]
        hits = [self._rows[start:end] for start, end in runs]
        rows: NDArray[np.int32] = np.unique(np.concatenate(hits))
        return rows[similarity(self._fingerprints[rows], fingerprint) >= at_least]
