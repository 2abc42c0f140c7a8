"""Sets aside users' spam labels that are likely false, before they can spoil a candidate.

The gate would refuse a spoiled candidate, but then one user could stop all learning. So each
label is checked by a quick model that did not train on its cluster. A spam label on mail that
scores like ordinary ham is doubted. A few such labels are kept, since real corrections look like
that. A user with many doubted labels, making up most of theirs, loses all their spam labels.
If many remain after that, as when users act together, the doubted ones go too, and what is left
is checked again.

The admin's reports and the trusted corpus are never doubted: only the gate checks them.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from training import ngram
from training.retrain.samples import Sample, Trust

TOLERATED = 20  # doubted labels, from one user or from all
TOLERATED_SHARE = 0.1  # of all spam, if that is more
ORDINARY_HAM = 0.9  # the share of ham that scores as ordinary
FOLDS = 3
ROUNDS = 3
MOST_OF_A_CLASS = 3000  # that the quick model trains on


def screen(samples: Sequence[Sample]) -> list[Sample]:
    """The samples without the false labels. They must be clustered, and in key order."""
    kept = list(samples)
    for _ in range(ROUNDS):
        doubted = _doubted(kept)
        labels = Counter(s.owner for s in kept if _in_question(s))
        doubts = Counter(s.owner for s in doubted)
        liars = {owner for owner, n in doubts.items() if n > max(TOLERATED, labels[owner] / 2)}
        if liars:
            kept = [s for s in kept if not (_in_question(s) and s.owner in liars)]
        elif len(doubted) > max(TOLERATED, TOLERATED_SHARE * sum(s.spam for s in kept)):
            kept = [s for s in kept if s not in doubted]
        else:
            break
    return kept


def _in_question(sample: Sample) -> bool:
    return sample.spam and sample.trust is Trust.USER


def _doubted(samples: list[Sample]) -> set[Sample]:
    questioned = [sample for sample in samples if _in_question(sample)]
    if len(questioned) <= TOLERATED:
        return set()
    ham = [sample for sample in samples if not sample.spam][:MOST_OF_A_CLASS]
    spam = [sample for sample in samples if sample.spam][:MOST_OF_A_CLASS]
    doubted = set()
    for fold in range(FOLDS):
        known = [sample for sample in ham + spam if sample.cluster % FOLDS != fold]
        good = [sample for sample in ham if sample.cluster % FOLDS == fold]
        asked = [sample for sample in questioned if sample.cluster % FOLDS == fold]
        if good and len({sample.spam for sample in known}) == 2:
            scores = _scores(known, good + asked)
            ordinary = np.quantile(scores[: len(good)], ORDINARY_HAM)
            doubted |= {s for s, x in zip(asked, scores[len(good) :], strict=True) if x < ordinary}
    return doubted


def _scores(known: list[Sample], asked: list[Sample]) -> list[float]:
    quick = ngram.train(
        [sample.example.document for sample in known],
        np.array([sample.spam for sample in known]),
        np.array([sample.cluster for sample in known]),
    )
    opinions = (quick.examine(sample.example.document) for sample in asked)
    return [opinion.score if opinion else 0.0 for opinion in opinions]
