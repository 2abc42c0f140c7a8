"""Finds the users' labels that quick models disagree with.

No label is checked by a model that trained on its cluster. Sent and forwarded mail never trains
these models, so a stolen account's mail cannot vouch for itself. The starter, which no user can
teach, is a second witness: what it calls spam is not doubted as spam, and is doubted as passed on.

Limits: a quick model trains on at most MOST_OF_A_CLASS of ham and of spam.
"""

from collections.abc import Sequence

import numpy as np

from filters import STARTER_DIR
from filters.model import load_model
from filters.verdict import SPAM_THRESHOLD
from training import ngram
from training.evaluation import Floats, score_documents
from training.retrain.samples import Sample, Trust

FOLDS = 3
MOST_OF_A_CLASS = 3000
ORDINARY = 0.9  # the share of a class that scores as ordinary for it
FEWEST_COMPARED = 5  # spam messages, to say how spam scores
HARMED_HAM, HARMED_SHARE = 2, 0.01  # of the held-out ham; more is not chance


class Checker:
    def __init__(self) -> None:
        self._starter = load_model(STARTER_DIR)
        self._starter_flags: dict[Sample, bool] = {}
        self._flagged_ham: set[Sample] = set()  # in the first fold of the last `doubted`

    def doubted(self, samples: Sequence[Sample]) -> set[Sample]:
        doubted = self._flagged_by_starter([sample for sample in samples if sample.passed_on])
        self._flagged_ham = set()
        for fold in range(FOLDS):
            held = [sample for sample in samples if sample.cluster % FOLDS == fold]
            scores = _scores([s for s in samples if s.cluster % FOLDS != fold], held)
            if scores is None:
                continue
            ham, spam = (scores[_of_class(held, label)] for label in (False, True))
            if fold == 0:
                self._flagged_ham = {held[at] for at in _of_class(held, False) if scores[at] > 0}
            if len(ham):
                doubted |= self._doubted_spam(held, scores, np.quantile(ham, ORDINARY))
            bar = _bar_for_ham(ham, spam)
            doubted |= {s for s, x in zip(held, scores, strict=True) if not s.spam and x > bar}
        return {sample for sample in doubted if sample.trust is Trust.USER}

    def doubted_by_the_rest(self, samples: Sequence[Sample], spam: list[Sample]) -> set[Sample]:
        """Those of the labels that a model without any of them doubts, if they do harm.

        A new kind of spam is also unlike all the rest, but to learn it flags no more good mail.
        `doubted` must have been given the same samples last.
        """
        good = [s for s in samples if s.cluster % FOLDS == 0 and not s.spam and not s.passed_on]
        by_chance = max(HARMED_HAM, HARMED_SHARE * len(good))
        if len(self._flagged_ham) <= by_chance:
            return set()
        clusters = {sample.cluster for sample in spam}
        known = [s for s in samples if s.cluster % FOLDS and s.cluster not in clusters]
        scores = _scores(known, good + spam)
        if scores is None:
            return set()
        ham = scores[: len(good)]
        harmed = ham[np.array([sample in self._flagged_ham for sample in good]) & (ham <= 0)]
        if len(harmed) <= by_chance:
            return set()
        # Like the good mail that they harm, and well on its side of the boundary at 0.
        bar = min(np.quantile(harmed, ORDINARY), np.median(ham) / 2)
        return self._doubted_spam(spam, scores[len(good) :], bar)

    def _doubted_spam(self, asked: list[Sample], scores: Floats, bar: float) -> set[Sample]:
        found = [s for s, x in zip(asked, scores, strict=True) if s.spam and x < bar]
        return set(found) - self._flagged_by_starter(found)

    def _flagged_by_starter(self, samples: list[Sample]) -> set[Sample]:
        if new := [sample for sample in samples if sample not in self._starter_flags]:
            scores = score_documents(self._starter, [sample.example.document for sample in new])
            self._starter_flags |= zip(new, (scores >= SPAM_THRESHOLD).tolist(), strict=True)
        return {sample for sample in samples if self._starter_flags[sample]}


def _bar_for_ham(ham: Floats, spam: Floats) -> float:
    """The score over which ham looks like ordinary spam; infinite if the model cannot tell."""
    if not len(ham) or len(spam) < FEWEST_COMPARED:
        return np.inf
    plain_ham = np.quantile(ham, 0.25)  # low, as much of the ham may be false
    weak_spam, usual_spam = np.quantile(spam, [1 - ORDINARY, 0.5])
    return float(max(weak_spam, (plain_ham + usual_spam) / 2)) if weak_spam > plain_ham else np.inf


def _of_class(samples: list[Sample], spam: bool) -> list[int]:
    return [at for at, s in enumerate(samples) if s.spam == spam and not s.passed_on]


def _scores(known: list[Sample], asked: list[Sample]) -> Floats | None:
    """None if either class is missing from the known mail."""
    ham, spam = (_of_class(known, label)[:MOST_OF_A_CLASS] for label in (False, True))
    if not (ham and spam):
        return None
    known = [known[at] for at in ham + spam]
    quick = ngram.train(
        [sample.example.document for sample in known],
        np.array([sample.spam for sample in known]),
        np.array([sample.cluster for sample in known]),
    )
    opinions = (quick.examine(sample.example.document) for sample in asked)
    return np.array([opinion.score if opinion else 0.0 for opinion in opinions])
