"""Turn the text filters' opinions into points on SpamAssassin's scale.

A point is a unit of log odds. `ngram` carries the offset, so that the evidence sums to the score
with no constant among it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self, cast

from filters.document import Document
from filters.multilevel import Multilevel
from filters.ngram import Ngram
from filters.segmentation import segment
from filters.text_filter import Arrays, TextFilter, as_record, from_record
from filters.verdict import SPAM_THRESHOLD, Opinion

ENOUGH_BYTES = 24  # eight Chinese characters, or four or five English words
BRIEF_BYTES = 120
# A passage is only there to catch a padded advert. Its score rises slowly above its bar and falls
# fast below it, so it seldom overrules the whole message.
_PASSAGE_ABOVE, _PASSAGE_BELOW = 0.5, 2.0


class Signals(NamedTuple):
    """All that the combiner needs to know of a text."""

    opinions: Mapping[str, Opinion]  # by filter; one with no opinion is left out
    size: int  # of the folded text, in UTF-8 bytes, up to BRIEF_BYTES

    @property
    def passage(self) -> float | None:
        return self.opinions["ngram"].passage if "ngram" in self.opinions else None

    @property
    def brevity(self) -> float:
        return max(0.0, 1 - self.size / BRIEF_BYTES)


class TextFilters(dict[str, TextFilter]):
    """A model's filters by name. An older model lacks the newer ones, but none lacks `ngram`."""

    @property
    def ngram(self) -> Ngram:
        return cast(Ngram, self["ngram"])

    def signals(self, document: Document) -> Signals:
        opinions = {name: one for name in self if (one := self[name].examine(document))}
        return Signals(opinions, len(document.folded[:BRIEF_BYTES].encode(errors="replace")))

    def phrases(self, document: Document, toward_spam: bool = True) -> str:
        """What moved `ngram` most, in whole words of the dictionary."""
        spans = segment(document.folded, cast(Multilevel, self["multilevel"]).dictionary).spans
        mid_word = {place for start, end in spans for place in range(start + 1, end)}
        return self.ngram.explain(document, toward_spam, mid_word)


@dataclass(frozen=True)
class Combiner:
    weights: Mapping[str, float]  # by filter
    offset: float
    brevity_weight: float  # points that the shortest texts lose
    passage_bar: float  # the margin at which a passage alone is spam

    def points(self, signals: Signals) -> dict[str, float]:
        """The points of each symbol."""
        points = {
            name.upper(): weight * signals.opinions[name].score
            for name, weight in self.weights.items()
            if name in signals.opinions and weight
        }
        if points:
            points[next(iter(points))] += self.offset
        total = sum(points.values())
        if signals.passage is not None and self.weights["ngram"]:
            lead = self.weights["ngram"] * (signals.passage - self.passage_bar)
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
        calibration = {name: value for name, value in vars(self).items() if name != "weights"}
        return {"weights": as_record(self.weights), "calibration": as_record(calibration)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(from_record(arrays["weights"]), **from_record(arrays["calibration"]))
