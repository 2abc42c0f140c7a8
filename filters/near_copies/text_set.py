"""A set of texts that also answers for their near-copies, and holds hashes instead of text.

Each model version keeps one of its training mail. It outlives that mail, so the gate can tell
that a version has met a message even after the original was deleted. A folder made by
`train` has one too, for `eval`. Errors: InputError for a damaged file.
"""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.errors import InputError
from filters.near_copies.fingerprint import NEAR_COPY, content_key, fingerprint
from filters.near_copies.index import Index
from filters.near_copies.min_hash import SIZE

TRAINED_ON = "trained_on.npz"  # in a model's folder


class TextSet:
    def __init__(self, keys: NDArray[np.uint64], fingerprints: NDArray[np.uint32]) -> None:
        self._keys = set(keys.tolist())
        self._fingerprints = fingerprints
        self._index = Index(fingerprints)

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "TextSet":
        keys = np.array([content_key(document.folded) for document in documents], np.uint64)
        prints = [p for d in documents if (p := fingerprint(d.folded)) is not None]
        return cls(keys, np.array(prints, np.uint32).reshape(-1, SIZE))

    @classmethod
    def from_bytes(cls, content: bytes) -> "TextSet":
        if not content:
            return cls.of([])
        arrays = np.load(io.BytesIO(content))
        return cls(arrays["keys"], arrays["fingerprints"])

    @classmethod
    def from_file(cls, path: Path) -> "TextSet":
        try:
            return cls.from_bytes(path.read_bytes())
        except (ValueError, LookupError, EOFError, zipfile.BadZipFile) as error:
            raise InputError(f"{path}: is damaged; remove it, or train again") from error

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        keys = np.array(sorted(self._keys), np.uint64)
        np.savez(buffer, keys=keys, fingerprints=self._fingerprints)
        return buffer.getvalue()

    def __contains__(self, document: Document) -> bool:
        if content_key(document.folded) in self._keys:
            return True
        wanted = fingerprint(document.folded)
        return wanted is not None and len(self._index.near(wanted, NEAR_COPY)) > 0
