"""What the combiner and the model format need from a text classifier."""

from collections.abc import Mapping
from typing import Any, Protocol, Self

from numpy.typing import NDArray

from filters.document import Document
from filters.verdict import Opinion

Arrays = Mapping[str, NDArray[Any]]


class TextFilter(Protocol):
    def examine(self, document: Document) -> Opinion | None:
        """Judge a document; None means too little to go on. No I/O."""

    def explain(self, document: Document) -> str:
        """Say in one line what `examine` went by. May be slow: serving does not call it."""

    def to_arrays(self) -> Arrays:
        """Everything learned, as arrays that need no pickle."""

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """Rebuild from `to_arrays`. The arrays are read-only and mapped from disk."""
