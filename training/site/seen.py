"""The record of what a version trained on: a key and a fingerprint of each text, not the text.

It outlives the mail, so a later gate can tell that a version has met a near-copy of a message
even after the original was deleted.
"""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.fingerprint import SIZE, fingerprint
from training.clusters import NEAR_DUPLICATE
from training.site.lookup import Lookup
from training.site.samples import content_key


class Seen:
    def __init__(self, keys: NDArray[np.uint64], fingerprints: NDArray[np.uint32]) -> None:
        self._keys = set(keys.tolist())
        self._fingerprints = fingerprints
        self._lookup = Lookup(fingerprints)

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Seen":
        keys = np.array([content_key(document) for document in documents], np.uint64)
        prints = [p for d in documents if (p := fingerprint(d.folded)) is not None]
        return cls(keys, np.array(prints, np.uint32).reshape(-1, SIZE))

    @classmethod
    def from_bytes(cls, content: bytes) -> "Seen":
        if not content:
            return cls.of([])
        arrays = np.load(io.BytesIO(content))
        return cls(arrays["keys"], arrays["fingerprints"])

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        keys = np.array(sorted(self._keys), np.uint64)
        np.savez(buffer, keys=keys, fingerprints=self._fingerprints)
        return buffer.getvalue()

    def __contains__(self, document: Document) -> bool:
        """Whether the version trained on this text or a near-copy."""
        if content_key(document) in self._keys:
            return True
        wanted = fingerprint(document.folded)
        return wanted is not None and len(self._lookup.near(wanted, NEAR_DUPLICATE)) > 0
