"""Train `ngram`: two linear SVMs over the presence of features.

A cluster of near-duplicates weighs as one message. The passage weights start as the whole-message
ones, and are refitted with the ham passages that they got wrong and with padded spam.

`refine` starts from the starter's weights, and changes them only as far as the site's mail demands.
Samples of the written corpus act as anchors there: they cost nothing while they stay as far on
their own side as the starter puts them, and so keep a site whose ham has no notices from learning
that notices are spam. The signed and padded copies guard in the same way.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.ngram import Ngram, best_passage
from filters.ngram.hashing import BITS
from filters.ngram.passages import Presence
from filters.ngram.weights import Weights
from training.evaluation import Floats
from training.ngram.rows import Row, choose_features, row_of, rows_of, sound_table
from training.ngram.svm import Batch, Svm
from training.ngram.texts import Extra, Text, copies, halves_of
from training.starter import anchors

COST = 5.0  # of a mistake, against the size of the weights
RARITY_POWER = 0.15  # how much more a rare feature counts than a common one
FEWEST_CLUSTERS = 2  # that hold a feature, for it to be kept
SMALL_CORPUS = 200  # clusters; below it, a feature seen once is worth keeping
PASSAGE_ROUNDS = 2
HARD_PASSAGE = -0.8  # a ham passage above this margin is trained on
ANCHOR_SHARE = 0.5
LEAST_SPAM_ANCHOR = 0.2  # a grown site knows its own spam, but may still lack many kinds of ham
LEAST_COPY_MARGIN = 0.7  # at a grown site
LEAST_PRIOR = 0.4  # the share of the starter's weights from which a grown site starts


class _Rows(NamedTuple):
    rows: list[Row]
    spam: NDArray[np.bool_]
    shares: Floats
    least: Floats

    @classmethod
    def of(cls, texts: list[Text], rows: list[Row]) -> "_Rows":
        spam = np.array([text.spam for text in texts], bool)
        shares = np.array([text.share for text in texts])
        return cls(rows, spam, shares, np.array([text.least for text in texts]))


def train(
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.int64],
    seed: int = 0,
    weights: Floats | None = None,
    fewest: int | None = None,
    extra: Extra | None = None,
    prior: Ngram | None = None,
    grown: float = 0.0,
    cost: float = COST,
    rarity_power: float = RARITY_POWER,
) -> Ngram:
    """Nothing here is random, so the seed that every trainer is given goes unused."""
    extra = extra or Extra()
    # All of a site's mail shares some clues. From a few reports, they would be learned as spam.
    rows, emphasis = rows_of(documents, clue_emphasis=math.sqrt(grown) if prior else 1.0)
    shares = 1 / np.bincount(clusters)[clusters]
    weights = np.ones(len(rows)) if weights is None else weights
    fewest = fewest or (FEWEST_CLUSTERS if shares.sum() >= SMALL_CORPUS else 0)
    buckets, scales = choose_features(rows, spam, shares, weights, fewest, emphasis, rarity_power)
    squares, starts = scales**2, np.zeros((2, len(buckets) + 1))
    if prior:
        buckets, scales, squares, starts = _with_prior(prior, buckets, scales, grown)
    column_of = np.full(1 << BITS, -1, dtype=np.int32)
    column_of[buckets] = np.arange(len(buckets))
    for index, row in enumerate(rows):
        rows[index] = row.in_columns(column_of)

    def as_rows(texts: list[Text]) -> _Rows:
        return _Rows.of(texts, [row_of(text.document).in_columns(column_of) for text in texts])

    texts = list(map(Text, documents, spam, shares * weights))
    mail, added, halves = _Rows.of(texts, rows), as_rows(extra.texts), as_rows(halves_of(texts))
    anchored, padded = as_rows(extra.anchors), as_rows(extra.padded)
    # Only the weights of what the mail holds may move. The rest stay as the starter has them.
    in_use = np.zeros(len(buckets), np.bool_)
    for row in (*rows, *added.rows):
        in_use[row.ids] = True
    svm = Svm(scales * in_use, squares, cost)
    for group in (mail, added, halves, anchored):
        svm.add(Batch([row.ids for row in group.rows], *group[1:]))
    whole = passage = svm.solve(starts[0])
    for _ in range(PASSAGE_ROUNDS):
        scorer = Weights(np.arange(len(buckets), dtype=np.uint32), _table(whole, passage, squares))
        for group in (mail, added, anchored, padded):
            svm.add(_hard_passages(group, scorer, passage[-1], group is padded))
        passage = svm.solve(starts[1])
    return Ngram(
        {
            "sounds": sound_table(),
            "buckets": buckets.astype(np.uint32),
            "weights": _table(whole, passage, squares).astype(np.float16),
            "intercepts": np.array([whole[-1], passage[-1]]),
            "has_inner": np.array([True]),
        }
    )


def refine(
    prior: Ngram,
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.int64],
    grown: float,
) -> Ngram:
    """`grown` runs from 0 for a site with no mail to 1 for one with plenty."""
    extra = copies(documents, spam, 1 / np.bincount(clusters)[clusters], grown * LEAST_COPY_MARGIN)
    spam_share = ANCHOR_SHARE * (1 - grown * (1 - LEAST_SPAM_ANCHOR))
    extra.anchors = [
        Text(e.document, e.spam, spam_share if e.spam else ANCHOR_SHARE, -math.inf)
        for e in anchors()
    ]
    return train(documents, spam, clusters, extra=extra, prior=prior, grown=grown)


def _with_prior(
    prior: Ngram, own: NDArray[np.intp], own_scales: Floats, grown: float
) -> tuple[NDArray[np.intp], Floats, Floats, Floats]:
    """The buckets of both, with their scales, their squares and their two starting weights."""
    arrays = prior.to_arrays()
    is_known = np.zeros(1 << BITS, np.bool_)
    is_known[arrays["buckets"]] = is_known[own] = True
    buckets = np.flatnonzero(is_known)
    table = np.zeros((3, len(buckets)))
    table[:, buckets.searchsorted(arrays["buckets"])] = arrays["weights"]
    squares, at = table[2], buckets.searchsorted(own)
    scales = np.sqrt(squares)
    scales[at] = np.where(
        scales[at] > 0, scales[at] + grown * (own_scales - scales[at]), own_scales
    )
    squares[at] += grown * (own_scales**2 - squares[at])
    starts = np.column_stack([table[:2], arrays["intercepts"]])
    # What the site's mail never holds, such as another language, keeps the starter's full weight.
    starts[:, [*at, -1]] *= 1 - grown * (1 - LEAST_PRIOR)
    return buckets, scales, squares, starts


def _table(whole: Floats, passage: Floats, squares: Floats) -> Floats:
    return np.array([whole[:-1], passage[:-1], squares])


def _hard_passages(texts: _Rows, scorer: Weights, intercept: float, of_spam: bool) -> Batch:
    """The most spam-like passage of each ham, where it nears the boundary, and of each spam."""
    rows, spam, shares, least = texts
    passages, owners = [], []
    for index in np.flatnonzero(~spam | of_spam).tolist():
        row = rows[index]
        if (scores := scorer.scores(Presence(*(part.data for part in row)))) is None:
            continue
        best = best_passage(scores)
        if spam[index] or best.score + intercept > HARD_PASSAGE:
            steps = (row.ending if best.from_end else row.opening).astype(int)
            passages.append(row.ids[(steps > best.after) & (steps <= best.last)])
            owners.append(index)
    return Batch(passages, spam[owners], shares[owners], least[owners])
