"""The list of text filters, and what each must offer.

The filter NAME is the module `filters.NAME`, whose `FILTER` is a class like `TextFilter`. Its twin
`training.NAME` trains it. Its evidence has the symbol NAME, in capitals.
"""

import importlib
from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.verdict import Opinion

NAMES = ("ngram", "keyword_knn", "multilevel", "signs")

Arrays = Mapping[str, NDArray[Any]]


class TextFilter(Protocol):
    description: ClassVar[str]  # what it goes by, for evidence that may not quote the message

    def examine(self, document: Document) -> Opinion | None:
        """Judge a document; None means too little to go on. No I/O."""

    def explain(self, document: Document) -> str:
        """Say in one line what `examine` went by. May be slow: serving does not call it."""

    def to_arrays(self) -> Arrays:
        """Everything learned, as arrays that need no pickle."""

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """Rebuild from `to_arrays`. The arrays are read-only and mapped from disk."""


def filter_class(name: str) -> type[TextFilter]:
    found: type[TextFilter] = importlib.import_module(f"filters.{name}").FILTER
    return found


def as_record(numbers: Mapping[str, float]) -> NDArray[Any]:
    """Numbers as one NumPy record, which keeps their names."""
    return np.array([tuple(numbers.values())], [(name, "<f8") for name in numbers])


def from_record(record: NDArray[Any]) -> dict[str, float]:
    return dict(zip(record.dtype.names or (), record[0].tolist(), strict=True))
