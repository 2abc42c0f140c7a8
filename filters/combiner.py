"""Turn the filters' opinions into points on SpamAssassin's scale.

A point is a unit of log odds. The body is scored first. A passage of it, another view of it or an
attachment may then raise that score, if by itself it is more like spam. Each must clear a bar that
training set on good mail with signatures, so a slogan or a business card does not overrule a note.
`ngram` carries the offset, so that the evidence sums to the score with no constant among it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, cast

from filters.document import Document
from filters.multilevel import Multilevel
from filters.ngram import Ngram
from filters.reading.signature import before_signature
from filters.segmentation import segment
from filters.text_filter import Arrays, TextFilter, as_record, from_record
from filters.verdict import SPAM_THRESHOLD, Opinion

ENOUGH_BYTES = 24  # eight Chinese characters, or four or five English words
# Mail with no link, number or address gives nothing to act on, so a polite line is not enough.
ENOUGH_BARE_BYTES = 64
BRIEF_BYTES = 120
_CONTACT = re.compile(r"\d{4}|@")
# A passage is only there to catch a padded advert. Its score rises slowly above its bar and falls
# fast below it, so it seldom overrules the whole message.
RISE_ABOVE_BAR, FALL_BELOW_BAR = 0.5, 2.0
# What a signature adds is taken off again, the more so the more innocent the words before it are.
_INNOCENT_BELOW, _RELIEF_PER_POINT, _MOST_RELIEF = 2.5, 2.0, 6.0
_RELIEVED_TO = 3.5  # no lower is needed to be safe, and the score still ranks the message
_ROOM_FOR_SIGNS = 1.0  # it is up to so much lower beside signs of spam
_PLAINLY_AN_ADVERT = 0.5  # a passage this far over its bar is no slogan, whatever its shape
_LEANS_TO_SPAM = -0.2  # a margin of `ngram`
_LEAST_GAIN = 0.1  # a part that scores as the body does is not worth naming


class Signals(NamedTuple):
    """All that the combiner needs to know of a text."""

    opinions: Mapping[str, Opinion]  # by filter; one with no opinion is left out
    size: int  # of the folded text, in UTF-8 bytes, up to BRIEF_BYTES
    unsigned: "Signals | None" = None  # of the text before its signature, where that may matter
    enough: int = ENOUGH_BYTES  # under this size, the score shrinks toward 0

    @property
    def passage(self) -> float | None:
        return self.opinions["ngram"].passage if "ngram" in self.opinions else None

    @property
    def brevity(self) -> float:
        return max(0.0, 1 - self.size / BRIEF_BYTES)


class Part(NamedTuple):
    """Text that is judged apart from the body: another view of it, or an attachment's."""

    symbol: str
    document: Document
    signals: Signals
    # How much of the message is other than this attachment, from 0 to 1. It is None for a view.
    overshadowed: float | None


class TextFilters(dict[str, TextFilter]):
    """A model's filters by name. An older model lacks the newer ones, but none lacks `ngram`."""

    @property
    def ngram(self) -> Ngram:
        return cast(Ngram, self["ngram"])

    def signals(self, document: Document, wording_only: bool = False) -> Signals:
        names = [name for name in self if name != "signs"] if wording_only else self
        opinions = {name: one for name in names if (one := self[name].examine(document))}
        size = len(document.folded[:BRIEF_BYTES].encode(errors="replace"))
        return Signals(opinions, size, enough=enough_bytes(document))

    def body_signals(self, document: Document, wording_only: bool = False) -> Signals:
        """If the text leans toward spam at all, it is also judged without its signature."""
        signals = self.signals(document, wording_only)
        lead = signals.opinions.get("ngram")
        if lead is None or max(lead.score, lead.passage or 0.0) < _LEANS_TO_SPAM:
            return signals
        if (own_words := before_signature(document.message.body)) is None:
            return signals
        unsigned = Document.of(replace(document.message, body=own_words))
        return signals._replace(unsigned=self.signals(unsigned, wording_only=True))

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
    attachment_discount: float  # points that an attachment loses beside a body much longer than it

    def points(self, signals: Signals, parts: Sequence[Part] = ()) -> dict[str, float]:
        """The points of each symbol."""
        points = self.wording_points(signals)
        if parts:
            body, part = sum(points.values()), max(parts, key=self.part_score)
            if self.part_score(part) > max(body + _LEAST_GAIN, 0.0):
                points[part.symbol] = self.part_score(part) - body
        return points | self.reason_points(signals)

    def reason_points(self, signals: Signals) -> dict[str, float]:
        """The points of the filters that list their reasons, as `signs` does."""
        return {
            reason.symbol: weight * reason.score
            for name, opinion in signals.opinions.items()
            for reason in opinion.reasons
            if (weight := self.weights[name])
        }

    def wording_points(self, signals: Signals) -> dict[str, float]:
        points = {
            name.upper(): self.weights[name] * opinion.score
            for name, opinion in signals.opinions.items()
            if self.weights[name] and not opinion.reasons
        }
        if points:
            points[next(iter(points))] += self.offset
        total = sum(points.values())
        if signals.passage is not None and self.weights["ngram"]:
            alone = beside_the_bar(self.weights["ngram"] * (signals.passage - self.passage_bar))
            if alone > max(total, 0.0):
                points["NGRAM_PASSAGE"], total = alone - total, alone
        doubt = self.brevity_weight * signals.brevity if points else 0.0
        if signals.size < signals.enough and total > doubt:
            doubt += (total - doubt) * (1 - signals.size / signals.enough)
        if doubt:
            points["LITTLE_TEXT"] = -doubt
        if signals.unsigned and (signals.passage or 0.0) < self.passage_bar + _PLAINLY_AN_ADVERT:
            own = sum(self.wording_points(signals.unsigned).values())
            room = min(max(0.0, sum(self.reason_points(signals).values())), _ROOM_FOR_SIGNS)
            relief = min(
                total - doubt - max(own, _RELIEVED_TO - room),
                (_INNOCENT_BELOW - own) * _RELIEF_PER_POINT,
                _MOST_RELIEF,
            )
            if relief > _LEAST_GAIN:
                points["SIGNATURE"] = -relief
        return points

    def part_score(self, part: Part) -> float:
        score = sum(self.wording_points(part.signals).values())
        if part.overshadowed is None:
            return score
        lead = score - self.attachment_discount * part.overshadowed - SPAM_THRESHOLD
        return beside_the_bar(lead) if lead < 0 else SPAM_THRESHOLD + lead

    def to_arrays(self) -> Arrays:
        calibration = {name: value for name, value in vars(self).items() if name != "weights"}
        return {"weights": as_record(self.weights), "calibration": as_record(calibration)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(from_record(arrays["weights"]), **from_record(arrays["calibration"]))


def enough_bytes(document: Document) -> int:
    message = document.message
    gives_contact = message.links or _CONTACT.search(document.folded[:BRIEF_BYTES])
    return ENOUGH_BARE_BYTES if message.sender and not gives_contact else ENOUGH_BYTES


def beside_the_bar(lead: float) -> float:
    """The score of a passage that is `lead` points over its bar, or under it if negative."""
    return SPAM_THRESHOLD + lead * (RISE_ABOVE_BAR if lead > 0 else FALL_BELOW_BAR)
