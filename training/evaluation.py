"""Measure scores against labels. Flagged ham is counted apart from missed spam."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.model import Model
from filters.pictures.readings import Readings
from filters.scanner import Scanner
from filters.verdict import SPAM_THRESHOLD

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Rates:
    """Shares are from 0 to 1. One that needs a class which is absent is None."""

    ham: int
    spam: int
    ham_flagged: float | None
    spam_caught: float | None
    caught_at_1_percent: float | None  # at the threshold that flags 1% of the ham
    auc: float | None


def score_documents(model: Model, documents: Iterable[Document]) -> Floats:
    scanner = Scanner(model)
    return np.array([scanner.verdict(d, Readings(), d.message).score for d in documents])


def measure(scores: Floats, spam: NDArray[np.bool_], threshold: float = SPAM_THRESHOLD) -> Rates:
    ham_scores, spam_scores = np.sort(scores[~spam]), scores[spam]
    at_1_percent = auc = None
    if len(ham_scores) and len(spam_scores):
        at_1_percent = _share(spam_scores > ham_scores[-1 - len(ham_scores) // 100])
        below = np.searchsorted(ham_scores, spam_scores, side="left")
        not_above = np.searchsorted(ham_scores, spam_scores, side="right")
        auc = float((below + not_above).mean() / 2 / len(ham_scores))
    return Rates(
        len(ham_scores),
        len(spam_scores),
        _share(ham_scores >= threshold),
        _share(spam_scores >= threshold),
        at_1_percent,
        auc,
    )


def percent(share: float | None, digits: int = 1) -> str:
    return "n/a" if share is None else f"{share:.{digits}%}"


def _share(flags: NDArray[np.bool_]) -> float | None:
    return float(flags.mean()) if len(flags) else None
