"""The vector that level 2 judges: TF-IDF of the chosen words, then the five properties.

Parts A and B of the paper differ only in how training chose the words. In part C a property
weighs the mean weight of part A, plus its mean score times its count.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from filters.properties import Properties
from filters.segmentation import Keys, Words, WordSet
from filters.text_filter import Arrays

PROPERTY_COUNT = len(Properties._fields)


def term_keys(words: Words) -> Keys:
    """Words, and single characters too: a short text has few words that training has seen."""
    return np.concatenate((words.keys, words.spans.character_keys()))


def property_counts(properties: Properties) -> tuple[float, ...]:
    """Part C's counts. Length is counted in doublings, or it would drown every word."""
    length, *others = properties.counts()
    return math.log2(1 + length), *others


@dataclass(frozen=True)
class Features:
    words: WordSet
    idf: NDArray[np.float64]
    mean_weight: float  # with `mean_scores` zero too, part C is off
    mean_scores: NDArray[np.float64]

    def __len__(self) -> int:
        return len(self.words) + PROPERTY_COUNT

    def vector(
        self, keys: Keys, properties: Properties
    ) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The columns and values of a unit vector; the properties come last."""
        columns, counts = self.words.count(keys)
        scored = zip(self.mean_scores.tolist(), property_counts(properties), strict=True)
        part_c = [self.mean_weight + score * count for score, count in scored]
        values = np.concatenate((np.log2(1 + counts) * self.idf.take(columns), part_c))
        values /= math.sqrt(values @ values) or 1.0
        return np.concatenate((columns, np.arange(len(self.words), len(self)))), values

    def to_arrays(self) -> Arrays:
        return {
            "words": self.words.keys,
            "idf": self.idf,
            "part_c": np.array([self.mean_weight, *self.mean_scores]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        part_c = np.asarray(arrays["part_c"])
        return cls(
            WordSet(arrays["words"]), np.asarray(arrays["idf"]), float(part_c[0]), part_c[1:]
        )
