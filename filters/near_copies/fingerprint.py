"""MinHash fingerprints of folded text: near-copies agree in most of their values."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from filters.near_copies.min_hash import SIZE, min_hashes
from filters.reading.letters import letters_of

NEAR_COPY = 0.5  # the similarity from which training treats two texts as one
MAX_CHARS = 4_000

Fingerprint = NDArray[np.uint32]


def fingerprint(folded: str) -> Fingerprint | None:
    """None when the text is too short to tell a copy from a coincidence."""
    hashes = min_hashes(letters_of(folded[:MAX_CHARS], digits=False))
    return None if hashes is None else np.asarray(hashes)


def similarity(many: NDArray[np.uint32], one: Fingerprint) -> NDArray[np.float64]:
    """An estimate of the share of shingles in common, for one fingerprint or each row of many."""
    return np.asarray((many == one).sum(axis=-1) / SIZE)


def content_key(folded: str) -> int:
    """A 64-bit hash of the whole text, which only exact copies share."""
    return int.from_bytes(hashlib.blake2b(folded.encode(errors="replace"), digest_size=8).digest())
