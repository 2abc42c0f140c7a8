"""A large word list that knows its nouns, and how adverts misspell words of two characters.

It is stored as the gaps between keys, which fit 32 bits and so halve its size on disk.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from filters.segmentation.word_set import WordSet
from filters.text_filter import Arrays


@dataclass(frozen=True, eq=False)
class Dictionary:
    words: WordSet
    is_noun: NDArray[np.bool_]  # for each of the words
    misspellings: WordSet

    def to_arrays(self) -> Arrays:
        gaps = np.diff(self.words.keys, prepend=0)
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
    return Dictionary(WordSet(keys), is_noun, WordSet(np.frombuffer(misspellings, np.int64)))
