"""Groups near-copies, so that no copy of a test message is trained on."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from filters.document import Document
from filters.near_copies.fingerprint import NEAR_COPY, fingerprint, similarity
from filters.near_copies.min_hash import band_keys


def cluster(documents: Sequence[Document]) -> NDArray[np.int64]:
    """A cluster number for each document, counted from 0 in order of first appearance."""
    ends = np.array(_near_pairs(documents), np.int64).reshape(-1, 2).T
    graph = coo_array((np.ones(ends.shape[1]), tuple(ends)), shape=(len(documents),) * 2)
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


def _near_pairs(documents: Sequence[Document]) -> list[tuple[int, int]]:
    """Compares each text only with the first that shares a band, so the time stays linear."""
    fingerprints = {}
    first_with_band: dict[int, int] = {}
    first_with_text: dict[str, int] = {}
    pairs = []
    for index, document in enumerate(documents):
        if (own := fingerprint(document.folded)) is None:  # too short for any but an exact match
            pairs.append((index, first_with_text.setdefault(document.folded, index)))
            continue
        fingerprints[index] = own
        for other in {first_with_band.setdefault(key, index) for key in band_keys(own.data)}:
            if other != index and similarity(fingerprints[other], own) >= NEAR_COPY:
                pairs.append((index, other))
    return pairs
