"""`ngram`: linear models over hashed n-grams of the text, links, sender and structure.

Two sets of weights share the features. One scores the whole message. The other scores its most
spam-like passage, and was taught that the signatures and footers of ham are not spam.
"""

from collections.abc import Container
from typing import ClassVar, NamedTuple, Self

import numpy as np

from filters.document import Document
from filters.ngram import phrases
from filters.ngram.features import features_of
from filters.ngram.passages import passage_length, presence
from filters.ngram.weights import Scores, Weights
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


class Passage(NamedTuple):
    """The steps after `after` up to `last`, counted from one end of a text."""

    score: float
    from_end: bool
    after: int  # -1 for an opening or an ending
    last: int


class Ngram:
    description: ClassVar[str] = "wording, links and structure"

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._sounds = np.asarray(arrays["sounds"])
        self._intercepts = [float(value) for value in arrays["intercepts"]]
        # Models of format 1 were calibrated on openings and endings alone.
        self._has_inner = bool(arrays["has_inner"][0])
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
        overall = scores.whole + self._intercepts[WHOLE]
        at_an_end = max(scores.openings + scores.endings) + self._intercepts[PASSAGE]
        inner = max(scores.inner)[0] + self._intercepts[PASSAGE]
        anywhere = max(at_an_end, inner) if self._has_inner else at_an_end
        return Margins(overall + _PASSAGE_SHARE * (at_an_end - overall), anywhere)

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
        passage = best_passage(scores, self._has_inner)
        start = passage_length(features.text, passage.after) if passage.after >= 0 else 0
        end = passage_length(features.text, passage.last)
        return (
            features.text[::-1][start:end][::-1] if passage.from_end else features.text[start:end]
        )


def best_passage(scores: Scores, inner: bool = True) -> Passage:
    found = [
        Passage(max(running), bool(side), -1, running.index(max(running)))
        for side, running in enumerate((scores.openings, scores.endings))
    ]
    if inner:
        found += [Passage(x, bool(side), *steps) for side, (x, *steps) in enumerate(scores.inner)]
    return max(found)


FILTER = Ngram
