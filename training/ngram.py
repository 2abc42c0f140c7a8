"""Train `ngram`: two linear SVMs over the presence of features.

Each feature is scaled by how unevenly spam and ham share it and by its rarity, and each message
to unit length. A cluster of near-duplicates weighs as one message. The passage weights start as
the whole-message ones, and are refitted with the ham passages that they got wrong.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize

from filters.document import Document
from filters.han import FIRST_HAN, LAST_HAN
from filters.message import Message
from filters.ngram import Ngram
from filters.ngram.features import Sounds, features_of
from filters.ngram.hashing import BITS
from filters.ngram.passages import Presence, presence
from filters.ngram.weights import DAMPING, Weights

MAX_FEATURES = 600_000
COST = 5.0
SMOOTHING = 0.5
RATIO_POWER = 0.5
RARITY_POWER = 0.15
INTERCEPT_SCALE = 0.1
MIN_MESSAGES = 2.0
PASSAGE_ROUNDS = 2
HARD_PASSAGE = -0.8  # a ham passage above this margin is trained on
HALVED_CHARS = range(30, 200)  # a short text is also learned in halves, so no one word decides
HALF_SHARE = 0.3
_MAX_ITERATIONS = 60
_SMALL_CORPUS = 200  # clusters; below it, a feature seen once is worth keeping

Floats = NDArray[np.float64]


class _Row(NamedTuple):
    """A `Presence` in arrays of just its size."""

    ids: NDArray[np.uint32]
    opening: NDArray[np.uint8]
    ending: NDArray[np.uint8]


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


def train(
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.int64],
    seed: int = 0,
    weights: Floats | None = None,
) -> Ngram:
    """Nothing here is random, so the seed that every trainer is given goes unused."""
    rows = [_bucketed(document) for document in documents]
    shares = (1.0 if weights is None else weights) / np.bincount(clusters)[clusters]
    buckets, scales = _choose_features(rows, spam, shares)
    column_of = np.full(1 << BITS, -1, dtype=np.int32)
    column_of[buckets] = np.arange(len(buckets))
    for index, row in enumerate(rows):
        rows[index] = _in_columns(row, column_of)

    problem = _Problem(scales)
    problem.add([row.ids for row in rows], spam, shares)
    if owners := [
        i for i, document in enumerate(documents) if len(document.folded) in HALVED_CHARS
    ]:
        halves = [_bucketed(half) for index in owners for half in _halves(documents[index])]
        ids = [_in_columns(half, column_of).ids for half in halves]
        problem.add(ids, spam[owners].repeat(2), shares[owners].repeat(2) * HALF_SHARE)
    whole = passage = problem.solve(np.zeros(len(scales) + 1))
    for _ in range(PASSAGE_ROUNDS):
        hard, owners = _hard_passages(rows, spam, passage, scales)
        if hard:
            problem.add(hard, spam[owners], shares[owners])
            passage = problem.solve(passage)
    table = [whole[:-1] * scales, passage[:-1] * scales, scales**2]
    return Ngram(
        {
            "sounds": sound_table(),
            "buckets": buckets.astype(np.uint32),
            "weights": np.array(table, dtype=np.float16),
            "intercepts": np.array([whole[-1], passage[-1]]) * INTERCEPT_SCALE,
        }
    )


def _bucketed(document: Document) -> _Row:
    present = presence(features_of(document, sound_table()))
    ids, opening, ending = map(np.asarray, (present.ids, present.opening, present.ending))
    order = ids.argsort()  # sparse products are faster with their columns in order
    return _Row(ids[order], opening[order], ending[order])


def _in_columns(row: _Row, column_of: NDArray[np.int32]) -> _Row:
    columns = column_of[row.ids]
    kept = columns >= 0
    return _Row(columns[kept].view(np.uint32), row.opening[kept], row.ending[kept])


def _halves(document: Document) -> list[Document]:
    middle = len(document.folded) // 2
    return [
        Document(Message(), "", t) for t in (document.folded[:middle], document.folded[middle:])
    ]


def _choose_features(
    rows: list[_Row], spam: NDArray[np.bool_], shares: Floats
) -> tuple[NDArray[np.intp], Floats]:
    counts = np.zeros((2, 1 << BITS), dtype=np.float32)
    for row, is_spam, share in zip(rows, spam, shares, strict=True):
        counts[int(is_spam)][row.ids] += share
    frequency = counts.sum(axis=0)
    least = MIN_MESSAGES if shares.sum() >= _SMALL_CORPUS else 0.0
    buckets = np.flatnonzero(frequency > max(least - 0.01, 0))
    if len(buckets) > MAX_FEATURES:
        buckets = np.sort(buckets[np.argsort(-frequency[buckets], kind="stable")[:MAX_FEATURES]])
    if not len(buckets):
        return buckets, np.zeros(0)
    in_ham, in_spam = counts[:, buckets].astype(np.float64) + SMOOTHING
    ratio = np.abs(np.log(in_spam / in_spam.sum()) - np.log(in_ham / in_ham.sum()))
    rarity = np.log((shares.sum() + 2) / (frequency[buckets] + 1))
    scales = ratio**RATIO_POWER * rarity**RARITY_POWER + 1e-6
    return buckets, scales / np.sqrt(np.mean(scales**2))


def _hard_passages(
    rows: list[_Row], spam: NDArray[np.bool_], solution: Floats, scales: Floats
) -> tuple[list[NDArray[np.uint32]], list[int]]:
    """The most spam-like opening and ending of each ham, where they come near the boundary."""
    table = np.array([np.zeros(len(scales)), solution[:-1] * scales, scales**2])
    weights = Weights(np.arange(len(scales), dtype=np.uint32), table)
    passages, owners = [], []
    for index in np.flatnonzero(~spam).tolist():
        ids, *ends = rows[index]
        if (scores := weights.scores(Presence(*(part.data for part in rows[index])))) is None:
            continue
        for steps, running in zip(ends, (scores.openings, scores.endings), strict=True):
            best = running.index(max(running))
            is_hard = running[best] + solution[-1] * INTERCEPT_SCALE > HARD_PASSAGE
            if is_hard and best < len(running) - 1:
                passages.append(ids[steps <= best])
                owners.append(index)
    return passages, owners


class _Problem:
    """A squared-hinge SVM that can grow and be solved again from its last solution.

    The matrices hold only ones, with the scaling applied to the vectors, so that a large corpus
    is in memory once.
    """

    def __init__(self, scales: Floats) -> None:
        self._scales = scales
        self._blocks: list[tuple[sparse.csr_array, Floats, Floats, Floats]] = []

    def add(self, rows: list[NDArray[np.uint32]], spam: NDArray[np.bool_], shares: Floats) -> None:
        columns = np.concatenate(rows).view(np.int32)
        bounds = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        ones = np.ones(len(columns), dtype=np.float32)
        matrix = sparse.csr_array((ones, columns, bounds), shape=(len(rows), len(self._scales)))
        lengths = np.sqrt(matrix @ (self._scales**2).astype(np.float32) + DAMPING)
        self._blocks.append((matrix, lengths, np.where(spam, 1.0, -1.0), shares * COST))

    def solve(self, start: Floats) -> Floats:
        options = {"maxiter": _MAX_ITERATIONS, "maxcor": 6, "ftol": 1e-4}
        solution: Floats = minimize(
            self._loss, start, jac=True, method="L-BFGS-B", options=options
        ).x
        return solution

    def _loss(self, solution: Floats) -> tuple[float, Floats]:
        weights = (solution[:-1] * self._scales).astype(np.float32)
        loss, gradient = solution @ solution / 2, solution.copy()
        for matrix, lengths, signs, costs in self._blocks:
            margins = matrix @ weights / lengths + solution[-1] * INTERCEPT_SCALE
            shortfall = np.maximum(0, 1 - signs * margins)
            slope = -2 * costs * signs * shortfall
            loss += costs @ shortfall**2
            gradient[:-1] += matrix.T @ (slope / lengths).astype(np.float32) * self._scales
            gradient[-1] += slope.sum() * INTERCEPT_SCALE
        return float(loss), gradient
