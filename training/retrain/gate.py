"""Decides whether a candidate is no worse than the serving model, ham first.

Both score the same held-out messages. Two equally good models still differ by chance on a few,
so each rule allows for that much and no more. The allowance for ham is tied to the 0.2% that
training aims at, not to the serving model, so it cannot creep up from night to night.
"""

from scipy.stats import binom

from training.evaluation import Rates

HAM_AIM = 0.002
CHANCE = 0.95
SPAM_SLACK = 0.02
RANKING_SLACK = 0.005


def objection(candidate: Rates, serving: Rates) -> str | None:
    """Why the candidate must not be promoted, or None."""
    by_chance = int(binom.ppf(CHANCE, candidate.ham, HAM_AIM))
    if candidate.flagged > max(serving.flagged, by_chance):
        return (
            f"the candidate flags {candidate.flagged} of {candidate.ham} held-out good"
            f" messages, and the serving model {serving.flagged}"
        )
    # A model that flags too much ham catches more spam for it. One that mends this may catch
    # less, provided that it tells the two apart as well.
    mends_ham = serving.flagged > max(candidate.flagged, by_chance)
    if mends_ham and (candidate.auc or 0) >= (serving.auc or 0) - RANKING_SLACK:
        return None
    if candidate.caught < serving.caught - max(1, SPAM_SLACK * candidate.spam):
        return (
            f"the candidate catches {candidate.caught} of {candidate.spam} held-out spam"
            f" messages, and the serving model {serving.caught}"
        )
    return None
