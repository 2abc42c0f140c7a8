"""Group near-duplicate messages, so that no copy of a test message is trained on."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.fingerprint import bands, fingerprint, similarity

NEAR_DUPLICATE = 0.5


def cluster(documents: Sequence[Document]) -> NDArray[np.int64]:
    """A cluster number for each document, counted from 0 in order of first appearance."""
    parent = list(range(len(documents)))

    def root(index: int) -> int:
        while parent[index] != index:
            parent[index] = index = parent[parent[index]]
        return index

    prints = [fingerprint(document.folded) for document in documents]
    first_with: dict[bytes, int] = {}
    for index, values in enumerate(prints):
        keys = [b"\xff" + documents[index].folded.encode()] if values is None else bands(values)
        for other in {first_with.setdefault(key, index) for key in keys} - {index}:
            theirs = prints[other]
            if values is None or theirs is None or similarity(values, theirs) >= NEAR_DUPLICATE:
                low, high = sorted((root(index), root(other)))
                parent[high] = low
    roots = np.array([root(index) for index in range(len(documents))], dtype=np.int64)
    return np.unique(roots, return_inverse=True)[1].astype(np.int64)
