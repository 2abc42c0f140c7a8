"""Word lists as sorted keys, which load in milliseconds and are searched many words at a time."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from filters.segmentation.spans import KEY_BITS, Keys, Positions, word_keys
from filters.text_filter import Arrays

# A table of 8 to 16 slots a word turns away most absent keys before the binary search.
_SPARE_BITS = 3


class WordSet:
    def __init__(self, keys: Keys) -> None:
        """`keys` are sorted and distinct."""
        self.keys = np.asarray(keys)
        bits = len(keys).bit_length() + _SPARE_BITS
        self._shift = KEY_BITS - bits
        self._occupied = np.zeros(1 << bits, np.bool_)
        self._occupied[self.keys >> self._shift] = True

    @staticmethod
    def of(words: Sequence[str]) -> "WordSet":
        return WordSet(np.unique(word_keys(words)))

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, keys: Keys) -> tuple[Positions, Positions]:
        """Which of `keys` are in the set, in order, and the entry of each."""
        likely = self._occupied.take(keys >> self._shift).nonzero()[0]
        wanted = keys.take(likely)
        entries = self.keys.searchsorted(wanted)
        present = self.keys.take(entries, mode="clip") == wanted
        return likely[present], entries[present]

    def count(self, keys: Keys) -> tuple[Positions, NDArray[np.intp]]:
        """The entries that occur among `keys`, and how often each does."""
        counts = np.bincount(self.find(keys)[1])
        entries = (counts > 0).nonzero()[0]
        return entries, counts.take(entries)


class Dictionary(WordSet):
    """A large word list that knows its nouns.

    It is stored as the gaps between keys, which fit 32 bits and so halve its size on disk.
    """

    def __init__(self, keys: Keys, is_noun: NDArray[np.bool_]) -> None:
        super().__init__(keys)
        self.is_noun = is_noun

    def to_arrays(self) -> Arrays:
        gaps = np.diff(self.keys, prepend=0)
        return {
            "dictionary_gaps": gaps.astype(np.min_scalar_type(gaps.max(initial=0))),
            "dictionary_nouns": np.packbits(self.is_noun),
        }

    @staticmethod
    def from_arrays(arrays: Arrays) -> "Dictionary":
        """Equal arrays give the same object, so two filters share it and its segmentations."""
        gaps = arrays["dictionary_gaps"]
        return _unpack(gaps.tobytes(), gaps.dtype.str, arrays["dictionary_nouns"].tobytes())


@lru_cache(maxsize=1)
def _unpack(gaps: bytes, gap_type: str, nouns: bytes) -> Dictionary:
    keys = np.frombuffer(gaps, gap_type).cumsum(dtype=np.int64)
    is_noun = np.unpackbits(np.frombuffer(nouns, np.uint8), count=len(keys)).view(np.bool_)
    return Dictionary(keys, is_noun)
