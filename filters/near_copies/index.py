"""Finds the fingerprints in a table that resemble a given one, without comparing them all.

Locality-sensitive hashing: two fingerprints are compared only if they agree on a whole band of
values. With 16 bands of 4, a pair of similarity 0.6 is found 89% of the time, and one of 0.7, 99%.
"""

import numpy as np
from numpy.typing import NDArray

from filters.near_copies.fingerprint import SIZE, similarity

ROWS_PER_BAND = 4
BANDS = SIZE // ROWS_PER_BAND
_MIXERS = np.random.default_rng(0).integers(1, 2**63, (BANDS, ROWS_PER_BAND), np.uint64) | 1


class Index:
    """Never changes once built, so threads may share it."""

    def __init__(self, fingerprints: NDArray[np.uint32]) -> None:
        self._fingerprints = fingerprints
        keys = band_keys(fingerprints).ravel()
        order = np.argsort(keys)
        self._keys = keys[order]
        self._rows = (order // BANDS).astype(np.int32)

    def near(self, fingerprint: NDArray[np.uint32], at_least: float) -> NDArray[np.int32]:
        """The rows whose similarity to `fingerprint` is `at_least`."""
        keys = band_keys(fingerprint)[0]
        starts, ends = self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")
        if not (starts < ends).any():
            return self._rows[:0]
        hits = [self._rows[start:end] for start, end in zip(starts, ends, strict=True)]
        rows: NDArray[np.int32] = np.unique(np.concatenate(hits))
        return rows[similarity(self._fingerprints[rows], fingerprint) >= at_least]


def band_keys(fingerprints: NDArray[np.uint32]) -> NDArray[np.uint64]:
    """A row of hashes for each fingerprint, one hash for each band."""
    bands = fingerprints.reshape(-1, BANDS, ROWS_PER_BAND)
    return np.asarray((bands * _MIXERS).sum(axis=2, dtype=np.uint64))
