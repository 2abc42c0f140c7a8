"""The two levels put together.

The score is level 2's weighted vote, from -1 to 1. Typical spam, which level 1 settles, scores
above 0 whatever the vote; the vote still ranks it. A text without a word gets no opinion.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.multilevel.features import Features
from filters.multilevel.tree import Tree
from filters.properties import Properties, measure_properties
from filters.segmentation import Dictionary, segment
from filters.sparse import Vector
from filters.text_filter import Arrays
from filters.verdict import Opinion

TYPICAL_FLOOR = 0.01
EXPLAINED_WORDS = 6


@dataclass(frozen=True)
class Committee:
    """Naive Bayes classifiers, each linear in the vector, and the say that each has."""

    weights: NDArray[np.float32]  # a row for each feature, a column for each classifier
    biases: NDArray[np.float64]
    says: NDArray[np.float64]  # AdaBoost's alphas, summing to 1

    def vote(self, vector: Vector) -> float:
        """Each classifier votes P(spam) - P(ham), so the sum is graded."""
        each = zip(
            vector.times(self.weights), self.biases.tolist(), self.says.tolist(), strict=True
        )
        return sum([say * math.tanh((product + bias) / 2) for product, bias, say in each])


@dataclass(frozen=True)
class Multilevel:
    description: ClassVar[str] = "text properties and boosted naive Bayes"

    dictionary: Dictionary
    tree: Tree  # its positives are typical spam
    features: Features
    committee: Committee

    def examine(self, document: Document) -> Opinion | None:
        words = segment(document.folded, self.dictionary)
        if not len(words):
            return None
        return self.judge(words.terms, measure_properties(document, self.dictionary))

    def judge(self, keys: Sequence[int], properties: Properties) -> Opinion:
        score = self.committee.vote(self.features.vector(keys, properties))
        if self.is_typical(properties):
            score = max(score, TYPICAL_FLOOR)
        return Opinion(score > 0, score)

    def is_typical(self, properties: Properties) -> bool:
        return self.tree.decide(properties.counts())

    def explain(self, document: Document) -> str:
        words = segment(document.folded, self.dictionary)
        properties = measure_properties(document, self.dictionary)
        keys = words.terms
        vector = self.features.vector(keys, properties)
        columns, values = vector.columns, vector.values
        leaning = 1 if self.judge(keys, properties).spam else -1
        pulls = leaning * values * (self.committee.weights[columns] @ self.committee.says)
        longer = np.compress([end - start > 1 for start, end in words.spans], words.keys)
        whole_words = np.flatnonzero(np.isin(self.features.words.keys, longer))
        pulls[~np.isin(columns, whole_words)] = 0
        strongest = np.lexsort((columns, -pulls))[:EXPLAINED_WORDS]
        best = [columns[at] for at in strongest if pulls[at] > 0]
        clues = [words.spelling(self.features.words.keys[column]) for column in best]
        level = "typical spam by its properties" if self.is_typical(properties) else "by its words"
        return f"{level}: {', '.join(clues) or 'no telling word'}; {_describe(properties)}"

    def to_arrays(self) -> Arrays:
        return {
            **self.dictionary.to_arrays(),
            **self.tree.to_arrays(),
            **self.features.to_arrays(),
            "weights": self.committee.weights,
            "biases": self.committee.biases,
            "says": self.committee.says,
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        committee = Committee(*(np.asarray(arrays[name]) for name in ("weights", "biases", "says")))
        return cls(
            Dictionary.from_arrays(arrays),
            Tree.from_arrays(arrays),
            Features.from_arrays(arrays),
            committee,
        )


def _describe(properties: Properties) -> str:
    kinds = ", ".join(dict.fromkeys(contact.kind for contact in properties.contacts))
    return (
        f"length {properties.length}, nouns {properties.nouns}, "
        f"special characters {properties.special}, disguises {properties.disguises}, "
        f"contacts: {kinds or 'none'}"
    )
