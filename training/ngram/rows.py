"""A text as the features that it holds, and the choice and scaling of those features.

Each feature is scaled by how unevenly spam and ham share it, by its rarity, and by its kind.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.han import FIRST_HAN, LAST_HAN
from filters.ngram.features import Features, Sounds, features_of
from filters.ngram.hashing import BITS
from filters.ngram.passages import presence
from training.evaluation import Floats

MAX_FEATURES = 600_000
SMOOTHING = 0.5
RATIO_POWER = 0.5
# By kind and length; any other has 1. Whole words carry over to new mail better than their letters
# do, and sounds mostly repeat what the characters say.
EMPHASIS = {("word", 1): 2.5, ("word", 2): 1.2, ("sound", 2): 0.5, ("sound", 3): 0.5}


class Row(NamedTuple):
    """A `Presence` in arrays of just its size."""

    ids: NDArray[np.uint32]
    opening: NDArray[np.uint8]
    ending: NDArray[np.uint8]

    def in_columns(self, column_of: NDArray[np.int32]) -> "Row":
        """With each bucket replaced by its column. Buckets that have none are dropped."""
        columns = column_of[self.ids]
        kept = columns >= 0
        return Row(columns[kept].view(np.uint32), self.opening[kept], self.ending[kept])


@cache
def sound_table() -> Sounds:
    """Toneless pinyin, numbered. A character with no known reading sounds like no other."""
    from pypinyin.contrib.tone_convert import to_normal
    from pypinyin.pinyin_dict import pinyin_dict

    syllable_of = cache(lambda readings: to_normal(readings.partition(",")[0]))
    numbers: dict[str, int] = {}
    syllables = (
        syllable_of(pinyin_dict[code]) if code in pinyin_dict else chr(code)
        for code in range(FIRST_HAN, LAST_HAN + 1)
    )
    return np.array([numbers.setdefault(s, len(numbers)) for s in syllables], dtype=np.uint16)


def row_of(document: Document) -> Row:
    return _row(features_of(document, sound_table()))


def rows_of(
    documents: Sequence[Document], clue_emphasis: float
) -> tuple[list[Row], NDArray[np.float32]]:
    """Their rows, and by bucket the emphasis of the features in them."""
    rows, emphasis = [], np.ones(1 << BITS, np.float32)
    of_family = EMPHASIS | {("clue", 1): clue_emphasis}
    for document in documents:
        features = features_of(document, sound_table())
        families = features.occurrences.families
        emphasis[features.occurrences.buckets] = np.repeat(
            [of_family.get((kind, length), 1.0) for kind, length, *_ in families],
            [size for *_, size in families],
        )
        rows.append(_row(features))
    return rows, emphasis


def _row(features: Features) -> Row:
    present = presence(features)
    ids, opening, ending = map(np.asarray, (present.ids, present.opening, present.ending))
    order = ids.argsort()  # sparse products are faster with their columns in order
    return Row(ids[order], opening[order], ending[order])


def choose_features(
    rows: list[Row],
    spam: NDArray[np.bool_],
    shares: Floats,
    weights: Floats,
    fewest: float,
    emphasis: NDArray[np.float32],
    rarity_power: float,
) -> tuple[NDArray[np.intp], Floats]:
    """The buckets that `fewest` clusters hold, and their scales. A cluster's shares sum to 1."""
    counts = np.zeros((2, 1 << BITS), dtype=np.float32)
    clusters = np.zeros(1 << BITS, dtype=np.float32)
    for row, is_spam, share, weight in zip(rows, spam, shares, weights, strict=True):
        counts[int(is_spam)][row.ids] += share * weight
        clusters[row.ids] += share
    buckets = np.flatnonzero(clusters > max(fewest - 0.01, 0))
    if len(buckets) > MAX_FEATURES:
        buckets = np.sort(buckets[np.argsort(-clusters[buckets], kind="stable")[:MAX_FEATURES]])
    if not len(buckets):
        return buckets, np.zeros(0)
    in_ham, in_spam = counts[:, buckets].astype(np.float64) + SMOOTHING
    ratio = np.abs(np.log(in_spam / in_spam.sum()) - np.log(in_ham / in_ham.sum()))
    rarity = np.log((shares.sum() + 2) / (clusters[buckets] + 1))
    scales = ratio**RATIO_POWER * rarity**rarity_power * emphasis[buckets] + 1e-6
    return buckets, scales / np.sqrt(np.mean(scales**2))
