"""A model's verdicts on labelled mail, kept small enough to hold a whole corpus."""

from dataclasses import dataclass

import numpy as np

from filters.scanner import Scanner
from filters.verdict import SPAM_THRESHOLD, Verdict
from training.evaluation import Rates, measure
from training.examples import Labelled

_EXCERPT_CHARS = 240


@dataclass(frozen=True)
class Judged:
    source: str
    spam: bool  # the label
    verdict: Verdict
    excerpt: str = ""  # kept for mistakes only

    @property
    def is_mistake(self) -> bool:
        return (self.verdict.score >= SPAM_THRESHOLD) != self.spam


def judge(scanner: Scanner, item: Labelled) -> Judged:
    judged = Judged(item.source, item.spam, scanner.judge(item.message).verdict)
    if not judged.is_mistake:
        return judged
    scan = scanner.judge(item.message, explain=True)
    return Judged(item.source, item.spam, scan.verdict, scan.document.text[:_EXCERPT_CHARS])


class Results:
    def __init__(self, judged: list[Judged]) -> None:
        self.judged = judged
        self.scores = np.array([j.verdict.score for j in judged], dtype=np.float64)
        self.spam = np.array([j.spam for j in judged], dtype=bool)

    def rates(self, threshold: float = SPAM_THRESHOLD) -> Rates:
        return measure(self.scores, self.spam, threshold)

    def counts(self, threshold: float = SPAM_THRESHOLD) -> tuple[int, int]:
        """The ham flagged and the spam caught."""
        reached = self.scores >= threshold
        return int(reached[~self.spam].sum()), int(reached[self.spam].sum())

    def by_filter(self) -> dict[str, float]:
        """Each filter's balanced accuracy, with no opinion counted as ham. Needs both classes."""
        accuracies = {}
        for name in sorted({name for j in self.judged for name in j.verdict.opinions}):
            opinions = (j.verdict.opinions.get(name) for j in self.judged)
            says_spam = np.array([opinion is not None and opinion.spam for opinion in opinions])
            accuracies[name] = (says_spam[self.spam].mean() + 1 - says_spam[~self.spam].mean()) / 2
        return accuracies

    def worst(self, spam: bool, limit: int) -> list[Judged]:
        mistakes = [j for j in self.judged if j.spam == spam and j.is_mistake]
        return sorted(mistakes, key=lambda j: -abs(j.verdict.score - SPAM_THRESHOLD))[:limit]
