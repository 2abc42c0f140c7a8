"""Turn the text filters' opinions into points on SpamAssassin's scale.

A point is a unit of log odds. `ngram` carries the offset, so that the evidence sums to the score
with no constant among it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from filters.document import Document
from filters.keyword_knn import KeywordKnn
from filters.multilevel import Multilevel
from filters.ngram import Ngram
from filters.segmentation import segment
from filters.text_filter import Arrays
from filters.verdict import SPAM_THRESHOLD, Opinion

INPUTS = ("ngram", "keyword_knn", "multilevel")
ENOUGH_BYTES = 24  # eight Chinese characters, or four or five English words
BRIEF_BYTES = 120
# A passage is a rescue: its score rises slowly above its bar and falls fast below it, so it
# seldom overrules the whole message.
_PASSAGE_ABOVE, _PASSAGE_BELOW = 0.5, 2.0


class Signals(NamedTuple):
    """All that the combiner needs to know of a text."""

    opinions: Mapping[str, Opinion]
    passage: float | None
    size: int  # of the folded text, in UTF-8 bytes, up to BRIEF_BYTES

    @property
    def brevity(self) -> float:
        return max(0.0, 1 - self.size / BRIEF_BYTES)


@dataclass(frozen=True)
class TextFilters:
    ngram: Ngram
    keyword_knn: KeywordKnn
    multilevel: Multilevel

    def signals(self, document: Document) -> Signals:
        margins = self.ngram.margins(document)
        opinions = {
            "ngram": margins.opinion if margins else None,
            "keyword_knn": self.keyword_knn.examine(document),
            "multilevel": self.multilevel.examine(document),
        }
        return Signals(
            {name: opinion for name, opinion in opinions.items() if opinion is not None},
            margins.passage if margins else None,
            len(document.folded[:BRIEF_BYTES].encode(errors="replace")),
        )

    def phrases(self, document: Document, toward_spam: bool = True) -> str:
        """What moved `ngram` most, in whole words of the dictionary."""
        spans = segment(document.folded, self.multilevel.dictionary).spans
        mid_word = {place for start, end in spans for place in range(start + 1, end)}
        return self.ngram.explain(document, toward_spam, mid_word)


@dataclass(frozen=True)
class Combiner:
    weights: tuple[float, ...]  # one for each of INPUTS
    offset: float
    brevity_weight: float  # points that the shortest texts lose
    passage_bar: float  # the margin at which a passage alone is spam

    def points(self, signals: Signals) -> dict[str, float]:
        """The points of each symbol."""
        points = {
            name.upper(): weight * signals.opinions[name].score
            for name, weight in zip(INPUTS, self.weights, strict=True)
            if name in signals.opinions and weight
        }
        if points:
            points[next(iter(points))] += self.offset
        total = sum(points.values())
        ngram_weight = self.weights[INPUTS.index("ngram")]
        if signals.passage is not None and ngram_weight:
            lead = ngram_weight * (signals.passage - self.passage_bar)
            alone = SPAM_THRESHOLD + lead * (_PASSAGE_ABOVE if lead > 0 else _PASSAGE_BELOW)
            if alone > max(total, 0.0):
                points["NGRAM_PASSAGE"], total = alone - total, alone
        doubt = self.brevity_weight * signals.brevity if points else 0.0
        if signals.size < ENOUGH_BYTES and total > doubt:
            doubt += (total - doubt) * (1 - signals.size / ENOUGH_BYTES)
        if doubt:
            points["LITTLE_TEXT"] = -doubt
        return points

    def to_arrays(self) -> Arrays:
        rest = [self.offset, self.brevity_weight, self.passage_bar]
        return {"weights": np.array(self.weights), "calibration": np.array(rest)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(tuple(arrays["weights"].tolist()), *arrays["calibration"].tolist())
