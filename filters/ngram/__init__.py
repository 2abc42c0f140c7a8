"""`ngram`: linear models over hashed n-grams of the text, links, sender and structure.

Two sets of weights share the features. One scores the whole message. The other scores its most
spam-like opening or ending, and was taught that the signatures and footers of ham are not spam.
"""

from collections.abc import Container
from typing import ClassVar, NamedTuple, Self

import numpy as np

from filters.document import Document
from filters.ngram import phrases
from filters.ngram.features import features_of
from filters.ngram.passages import passage_length, presence
from filters.ngram.weights import Weights
from filters.text_filter import Arrays
from filters.verdict import Opinion

WHOLE, PASSAGE = range(2)  # of the intercepts
_PASSAGE_SHARE = 0.3  # in the whole message's margin; the blend beats either by itself


class Margins(NamedTuple):
    """Above 0 is spam; typical ham is near -1 and typical spam near 1."""

    whole: float
    passage: float

    @property
    def opinion(self) -> Opinion:
        return Opinion(self.whole > 0, self.whole, self.passage)


class Ngram:
    description: ClassVar[str] = "wording, links and structure"

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._sounds = np.asarray(arrays["sounds"])
        self._intercepts = [float(value) for value in arrays["intercepts"]]
        self._weights = Weights(arrays["buckets"], arrays["weights"])

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays)

    def to_arrays(self) -> Arrays:
        return self._arrays

    def examine(self, document: Document) -> Opinion | None:
        margins = self.margins(document)
        return margins.opinion if margins else None

    def margins(self, document: Document) -> Margins | None:
        scores = self._weights.scores(presence(features_of(document, self._sounds)))
        if scores is None:
            return None
        whole, openings, endings = scores
        overall = whole + self._intercepts[WHOLE]
        alone = max(openings + endings) + self._intercepts[PASSAGE]
        return Margins(overall + _PASSAGE_SHARE * (alone - overall), alone)

    def explain(
        self, document: Document, toward_spam: bool = True, mid_word: Container[int] = ()
    ) -> str:
        """The phrases and clues that pushed hardest one way. None ends at a place `mid_word`."""
        features = features_of(document, self._sounds)
        buckets = features.occurrences.buckets
        _, index, counts = np.unique(buckets, return_inverse=True, return_counts=True)
        pushes = self._weights.of(buckets) / counts[index] * (1 if toward_spam else -1)
        return ", ".join(phrases.strongest(features, pushes, mid_word))

    def homophones(self, document: Document) -> list[str]:
        """Spellings that the model has never seen, of words that it knows as spam by sound."""
        features = features_of(document, self._sounds)
        return phrases.known_by_sound(features, self._weights.of(features.occurrences.buckets))

    def strongest_passage(self, document: Document) -> str:
        features = features_of(document, self._sounds)
        scores = self._weights.scores(presence(features))
        if scores is None:
            return features.text
        _, openings, endings = scores
        if max(openings) >= max(endings):
            return features.text[: passage_length(features.text, openings.index(max(openings)))]
        return features.text[-passage_length(features.text, endings.index(max(endings))) :]


FILTER = Ngram
