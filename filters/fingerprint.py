"""MinHash fingerprints of folded text: near-copies agree in most of their values.

Fingerprints are stored, so the constants here are part of the store's format.
"""

import re

import numpy as np
from numpy.typing import NDArray

from filters.document import code_points

SIZE = 64
ROWS_PER_BAND = 4
MIN_SHINGLES = 12
MAX_CHARS = 4_000
_SHINGLE = 5
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_MULTIPLIER = np.uint32(0x01000193)
_SALTS = (np.arange(1, SIZE + 1, dtype=np.uint32) ** 3 * np.uint32(0x9E3779B1) | np.uint32(1))[
    :, None
]

Fingerprint = NDArray[np.uint32]


def fingerprint(folded: str) -> Fingerprint | None:
    """None when the text is too short to tell a copy from a coincidence."""
    codes = code_points(_NOT_LETTERS.sub("", folded[:MAX_CHARS]))
    count = len(codes) - _SHINGLE + 1
    if count < MIN_SHINGLES:
        return None
    shingles = codes[:count]
    for offset in range(1, _SHINGLE):
        shingles = shingles * _MULTIPLIER ^ codes[offset : offset + count]
    shingles = shingles * np.uint32(0x85EBCA6B)
    shingles ^= shingles >> np.uint32(15)
    smallest: Fingerprint = (shingles * _SALTS).min(axis=1)
    return smallest


def similarity(a: Fingerprint, b: Fingerprint) -> float:
    """An estimate of the share of shingles that the two texts have in common."""
    return np.count_nonzero(a == b) / SIZE


def bands(values: Fingerprint) -> list[bytes]:
    """Keys of which near-copies very likely share one."""
    rows = values.astype("<u4").reshape(-1, ROWS_PER_BAND)
    return [bytes([number]) + row.tobytes() for number, row in enumerate(rows)]
