"""MinHash fingerprints of folded text: near-copies agree in most of their values.

Fingerprints are stored, so the constants here are part of the store's format.
"""

import hashlib
import re

import numpy as np
from numpy.typing import NDArray

from filters.document import code_points

SIZE = 64
NEAR_COPY = 0.5  # the similarity from which training treats two texts as one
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


def similarity(many: NDArray[np.uint32], one: Fingerprint) -> NDArray[np.float64]:
    """An estimate of the share of shingles in common, for one fingerprint or each row of many."""
    return np.asarray((many == one).sum(axis=-1) / SIZE)


def content_key(folded: str) -> int:
    """A 64-bit hash of the whole text, which only exact copies share."""
    return int.from_bytes(hashlib.blake2b(folded.encode(errors="replace"), digest_size=8).digest())
