"""`ngram`: linear models over hashed n-grams of the text, links, sender and structure.

Two sets of weights share the features. One scores the whole message. The other scores its most
spam-like opening or ending, and was taught that the signatures and footers of ham are not spam.
"""

import math
from collections.abc import Container
from typing import NamedTuple, Self

import numpy as np

from filters.document import Document
from filters.ngram import phrases
from filters.ngram.features import BITS, Features, features_of
from filters.ngram.passages import DAMPING, Presence, passage_length, presence, running_scores
from filters.text_filter import Arrays
from filters.verdict import Opinion

WHOLE, PASSAGE = range(2)  # the rows of the weights; a third holds the squared scales
_PASSAGE_SHARE = 0.3  # in the whole message's margin; the blend beats either by itself


class Margins(NamedTuple):
    """Above 0 is spam; typical ham is near -1 and typical spam near 1."""

    whole: float
    passage: float

    @property
    def opinion(self) -> Opinion:
        return Opinion(self.whole > 0, self.whole)


class Ngram:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._sounds = np.asarray(arrays["sounds"])
        self._intercepts = [float(value) for value in arrays["intercepts"]]
        # Entry 0 stands for every feature that training did not keep.
        self._weights = np.zeros((len(arrays["buckets"]) + 1, 3), dtype=np.float32)
        self._weights[1:] = arrays["weights"].T
        self._column_of = np.zeros(1 << BITS, dtype=np.uint32)
        self._column_of[arrays["buckets"]] = np.arange(1, len(self._weights))

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays)

    def to_arrays(self) -> Arrays:
        return self._arrays

    def examine(self, document: Document) -> Opinion | None:
        margins = self.margins(document)
        return margins.opinion if margins else None

    def margins(self, document: Document) -> Margins | None:
        present = self._present(features_of(document, self._sounds))
        if not len(present.ids):
            return None
        whole, passage, squares = np.ascontiguousarray(
            self._weights.take(present.ids, axis=0).T, dtype=np.float64
        )
        best = max(
            running_scores(present.opening, passage, squares).max(),
            running_scores(present.ending, passage, squares).max(),
        )
        overall = float(whole.sum()) / math.sqrt(squares.sum() + DAMPING) + self._intercepts[WHOLE]
        alone = float(best) + self._intercepts[PASSAGE]
        return Margins(overall + _PASSAGE_SHARE * (alone - overall), alone)

    def explain(
        self, document: Document, toward_spam: bool = True, mid_word: Container[int] = ()
    ) -> str:
        """The phrases and clues that pushed hardest one way. None ends at a place `mid_word`."""
        features = features_of(document, self._sounds)
        columns = self._column_of.take(features.buckets())
        _, index, counts = np.unique(columns, return_inverse=True, return_counts=True)
        pushes = self._weights[columns, WHOLE] / counts[index] * (1 if toward_spam else -1)
        return ", ".join(phrases.strongest(features, pushes, mid_word))

    def homophones(self, document: Document) -> list[str]:
        """Spellings that the model has never seen, of words that it knows as spam by sound."""
        features = features_of(document, self._sounds)
        columns = self._column_of.take(features.buckets())
        return phrases.known_by_sound(features, self._weights[columns, WHOLE])

    def strongest_passage(self, document: Document) -> str:
        features = features_of(document, self._sounds)
        present = self._present(features)
        _, passage, squares = self._weights.take(present.ids, axis=0).T
        openings = running_scores(present.opening, passage, squares)
        endings = running_scores(present.ending, passage, squares)
        if openings.max() >= endings.max():
            return features.text[: passage_length(features.text, int(openings.argmax()))]
        return features.text[-passage_length(features.text, int(endings.argmax())) :]

    def _present(self, features: Features) -> Presence:
        return presence(features, self._column_of.take(features.buckets()))
