"""The loops behind fingerprints and their index. Compiled: see `filters.compiled`.

Fingerprints are stored, so the constants of `min_hashes` are part of the store's format.
"""

from collections.abc import Sequence

import numpy as np

from filters.compiled import zeros

SIZE = 64
MIN_SHINGLES = 12
ROWS_PER_BAND = 4
BANDS = SIZE // ROWS_PER_BAND
_SHINGLE = 5
_ALL, _ALL_64 = 0xFFFF_FFFF, 0xFFFF_FFFF_FFFF_FFFF
_MULTIPLIER, _MIXER = 0x01000193, 0x85EBCA6B
_SALTS = (np.arange(1, SIZE + 1, dtype=np.uint32) ** 3 * np.uint32(0x9E3779B1) | np.uint32(1)).data
_BAND_MIXERS = (np.random.default_rng(0).integers(1, 2**63, SIZE, np.uint64) | 1).data
_ROWS = ROWS_PER_BAND


def min_hashes(letters: str) -> Sequence[int] | None:
    """For each salt, the least hash of any five letters in a row. None if there are too few."""
    count = len(letters) - _SHINGLE + 1
    if count < MIN_SHINGLES:
        return None
    shingles, multiplier, mixer, everything = zeros("I", count), _MULTIPLIER, _MIXER, _ALL
    for at in range(count):
        value = 0
        for offset in range(_SHINGLE):
            value = value * multiplier & everything ^ ord(letters[at + offset])
        value = value * mixer & everything
        shingles[at] = value ^ value >> 15
    smallest = hashes = zeros("I", SIZE)  # compiled, `smallest` is a view of `hashes`
    for row in range(len(smallest)):
        salt, least = _SALTS[row], everything
        for at in range(len(shingles)):
            least = min(least, shingles[at] * salt & everything)
        smallest[row] = least
    return hashes


def band_keys(values: Sequence[int]) -> Sequence[int]:
    """One hash for each band of each fingerprint. `values` has the fingerprints end to end."""
    sums = keys = zeros("Q", len(values) // _ROWS)
    for at in range(len(values)):
        product = values[at] * _BAND_MIXERS[at % len(_BAND_MIXERS)]
        sums[at // _ROWS] = sums[at // _ROWS] + product & _ALL_64
    return keys


def runs_of(wanted: Sequence[int], keys: Sequence[int]) -> list[tuple[int, int]]:
    """Where the run of each wanted key starts and ends in the sorted `keys`, if it has one."""
    runs = []
    for at in range(len(wanted)):
        start = _count_before(keys, wanted[at], False)
        if start < len(keys) and keys[start] == wanted[at]:
            runs.append((start, _count_before(keys, wanted[at], True)))
    return runs


def _count_before(keys: Sequence[int], key: int, with_equal: bool) -> int:
    low, high = 0, len(keys)
    while low < high:
        middle = (low + high) // 2
        if keys[middle] < key or (with_equal and keys[middle] == key):
            low = middle + 1
        else:
            high = middle
    return low
