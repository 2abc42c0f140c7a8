"""Word lists as sorted keys, which load in milliseconds and are searched many words at a time."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from filters.segmentation.spans import KEY_BITS, Keys, Positions, word_keys
from filters.text_filter import Arrays

# A table of at least 8 slots a word turns away most absent keys before the binary search.
_SPARE_BITS = 3
_MIN_BITS = 17


class WordSet:
    def __init__(self, keys: Keys) -> None:
        """`keys` are sorted and distinct."""
        self.keys = np.asarray(keys)
        bits = max(len(keys).bit_length() + _SPARE_BITS, _MIN_BITS)
        self._shift = np.array(KEY_BITS - bits)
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
        if not len(likely):
            return likely, likely
        wanted = keys.take(likely)
        entries = self._locate(wanted)
        present = self.keys.take(entries, mode="clip") == wanted
        return likely[present], entries[present]

    def count(self, keys: Keys) -> tuple[Positions, NDArray[np.intp]]:
        """The entries that occur among `keys`, and how often each does."""
        counts = np.bincount(self.find(keys)[1])
        entries = (counts > 0).nonzero()[0]
        return entries, counts.take(entries)

    def _locate(self, keys: Keys) -> Positions:
        """Where each key is, if it is in the set."""
        return self.keys.searchsorted(keys)


class Dictionary(WordSet):
    """A large word list that knows its nouns, and how adverts misspell words of two characters.

    It is stored as the gaps between keys, which fit 32 bits and so halve its size on disk.
    """

    def __init__(self, keys: Keys, is_noun: NDArray[np.bool_], misspellings: WordSet) -> None:
        super().__init__(keys)
        self.is_noun = is_noun
        self.misspellings = misspellings
        bits = (len(keys) // 2).bit_length()
        self._bucket_shift = np.array(KEY_BITS - bits)
        sizes = np.bincount(keys >> self._bucket_shift, minlength=1 << bits).astype(np.int32)
        self._bucket_starts = sizes.cumsum(dtype=np.int32) - sizes
        self._bucket = np.arange(sizes.max())[:, None]

    def _locate(self, keys: Keys) -> Positions:
        """Keys are spread evenly, so look in one bucket: a binary search would miss the cache."""
        starts = self._bucket_starts.take(keys >> self._bucket_shift)
        smaller = self.keys.take(starts + self._bucket, mode="clip") < keys
        entries: Positions = starts + np.add.reduce(smaller.view(np.uint8), axis=0, dtype=np.uint8)
        return entries

    def to_arrays(self) -> Arrays:
        gaps = np.diff(self.keys, prepend=0)
        return {
            "dictionary_gaps": gaps.astype(np.min_scalar_type(gaps.max(initial=0))),
            "dictionary_nouns": np.packbits(self.is_noun),
            "dictionary_misspellings": self.misspellings.keys,
        }

    @staticmethod
    def from_arrays(arrays: Arrays) -> "Dictionary":
        """Equal arrays give the same object, so two filters share it and its segmentations."""
        parts = (arrays[f"dictionary_{part}"] for part in ("gaps", "nouns", "misspellings"))
        return _unpack(arrays["dictionary_gaps"].dtype.str, *(part.tobytes() for part in parts))


@lru_cache(maxsize=1)
def _unpack(gap_type: str, gaps: bytes, nouns: bytes, misspellings: bytes) -> Dictionary:
    keys = np.frombuffer(gaps, gap_type).cumsum(dtype=np.int64)
    is_noun = np.unpackbits(np.frombuffer(nouns, np.uint8), count=len(keys)).view(np.bool_)
    return Dictionary(keys, is_noun, WordSet(np.frombuffer(misspellings, np.int64)))
