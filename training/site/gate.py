"""Decides whether a candidate is no worse than the serving model, ham first.

Both score the same held-out messages. Two equally good models still differ by chance on a few,
so each rule allows for that much and no more. The allowance for ham is tied to the 0.2% that
training aims at, not to the serving model, so it cannot creep up from night to night.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binom
from sklearn.metrics import roc_auc_score

from filters.verdict import SPAM_THRESHOLD

HAM_AIM = 0.002
CHANCE = 0.95
SPAM_SLACK = 0.02
RANKING_SLACK = 0.005


@dataclass(frozen=True)
class Result:
    """How one model did on the held-out mail."""

    ham: int
    ham_flagged: int
    spam: int
    spam_caught: int
    auc: float

    @classmethod
    def of(cls, scores: NDArray[np.float64], spam: NDArray[np.bool_]) -> "Result":
        flagged = scores >= SPAM_THRESHOLD
        return cls(
            ham=int((~spam).sum()),
            ham_flagged=int(flagged[~spam].sum()),
            spam=int(spam.sum()),
            spam_caught=int(flagged[spam].sum()),
            auc=float(roc_auc_score(spam, scores)),
        )


def objection(candidate: Result, serving: Result) -> str | None:
    """Why the candidate must not be promoted, or None."""
    by_chance = int(binom.ppf(CHANCE, candidate.ham, HAM_AIM))
    if candidate.ham_flagged > max(serving.ham_flagged, by_chance):
        return (
            f"the candidate flags {candidate.ham_flagged} of {candidate.ham} held-out good"
            f" messages, and the serving model {serving.ham_flagged}"
        )
    # A model that flags too much ham catches more spam for it. One that mends this may catch
    # less, provided that it tells the two apart as well.
    mends_ham = serving.ham_flagged > max(candidate.ham_flagged, by_chance)
    if mends_ham and candidate.auc >= serving.auc - RANKING_SLACK:
        return None
    if candidate.spam_caught < serving.spam_caught - max(1, SPAM_SLACK * candidate.spam):
        return (
            f"the candidate catches {candidate.spam_caught} of {candidate.spam} held-out spam"
            f" messages, and the serving model {serving.spam_caught}"
        )
    return None
