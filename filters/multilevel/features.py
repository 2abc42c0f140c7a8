"""The vector that level 2 judges: TF-IDF of the chosen words, then the five properties.

Parts A and B of the paper differ only in how training chose the words. In part C a property
weighs the mean weight of part A, plus its mean score times its count. Single characters
count as words too: a short text has few words that training has seen.
"""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from filters.properties import Properties
from filters.segmentation import WordSet
from filters.sparse import Vector, unit_vector
from filters.text_filter import Arrays

PROPERTY_COUNT = len(Properties._fields)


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

    def vector(self, keys: Sequence[int], properties: Properties) -> Vector:
        """A unit vector; the properties take its last columns."""
        scored = zip(self.mean_scores.tolist(), property_counts(properties), strict=True)
        part_c = [self.mean_weight + score * count for score, count in scored]
        return unit_vector(keys, self.words, self._weights, part_c)

    @cached_property
    def _weights(self) -> Sequence[float]:
        return array("d", self.idf / math.log(2))  # term frequency is a logarithm to base 2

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
