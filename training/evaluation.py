"""Measure scores against labels. Flagged ham is counted apart from missed spam."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.model import Model
from filters.scanner import Scanner
from filters.verdict import SPAM_THRESHOLD, Verdict
from training.examples import Example

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Rates:
    """How a model did. Shares are from 0 to 1; one that needs a class which is absent is None."""

    ham: int
    flagged: int  # of the ham
    spam: int
    caught: int  # of the spam
    auc: float | None = None
    caught_at_1_percent: float | None = None  # at the threshold that flags 1% of the ham

    @property
    def ham_flagged(self) -> float | None:
        return self.flagged / self.ham if self.ham else None

    @property
    def spam_caught(self) -> float | None:
        return self.caught / self.spam if self.spam else None

    def as_shares(self) -> dict[str, float | None]:
        """As a model's manifest holds them."""
        names = ("ham", "spam", "ham_flagged", "spam_caught", "caught_at_1_percent", "auc")
        return {name: getattr(self, name) for name in names}


class Judged(NamedTuple):
    """A model's verdict on a labelled message."""

    source: str
    spam: bool  # the label
    verdict: Verdict
    excerpt: str = ""  # kept for mistakes only

    @property
    def is_mistake(self) -> bool:
        return (self.verdict.score >= SPAM_THRESHOLD) != self.spam


def score_examples(model: Model, examples: Iterable[Example]) -> Floats:
    """As the daemon would score them, with the attachments that they have kept."""
    scanner = Scanner(model)
    return np.array([scanner.verdict(e.document, e.attached).score for e in examples])


def score_documents(model: Model, documents: Iterable[Document]) -> Floats:
    return score_examples(model, (Example("", document, False) for document in documents))


def scores_and_labels(judged: Sequence[Judged]) -> tuple[Floats, NDArray[np.bool_]]:
    return np.array([j.verdict.score for j in judged]), np.array([j.spam for j in judged])


def measure(scores: Floats, spam: NDArray[np.bool_], threshold: float = SPAM_THRESHOLD) -> Rates:
    ham_scores, spam_scores = np.sort(scores[~spam]), scores[spam]
    at_1_percent = auc = None
    if len(ham_scores) and len(spam_scores):
        at_1_percent = float((spam_scores > ham_scores[-1 - len(ham_scores) // 100]).mean())
        below = np.searchsorted(ham_scores, spam_scores, side="left")
        not_above = np.searchsorted(ham_scores, spam_scores, side="right")
        auc = float((below + not_above).mean() / 2 / len(ham_scores))
    flagged, caught = int((ham_scores >= threshold).sum()), int((spam_scores >= threshold).sum())
    return Rates(len(ham_scores), flagged, len(spam_scores), caught, auc, at_1_percent)


def accuracy_by_filter(judged: Sequence[Judged]) -> dict[str, float]:
    """Each filter's balanced accuracy, with no opinion counted as ham. Needs both classes."""
    spam = np.array([j.spam for j in judged])
    accuracies = {}
    for name in sorted({name for j in judged for name in j.verdict.opinions}):
        opinions = (j.verdict.opinions.get(name) for j in judged)
        says_spam = np.array([opinion is not None and opinion.spam for opinion in opinions])
        accuracies[name] = (says_spam[spam].mean() + 1 - says_spam[~spam].mean()) / 2
    return accuracies


def percent(share: float | None, digits: int = 1) -> str:
    return "n/a" if share is None else f"{share:.{digits}%}"
