"""Fit the combiner on out-of-fold signals, and place 5.0 on the ham among them.

No weight may be negative, and the papers' filters must earn theirs against a penalty, so a weak
filter cannot drag the verdict down. With little ham, the threshold moves up: the model errs
toward ham.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from filters.combiner import Combiner, Signals
from filters.text_filter import NAMES
from filters.verdict import SPAM_THRESHOLD

HAM_RATE = 0.002
_LEAD_PENALTY, _OTHER_PENALTY = 0.02, 1.0  # on the weight of `ngram`, and of each other filter
_BREVITY_PENALTY = 0.5
_LEAST_NGRAM_WEIGHT = 1.0
_TAIL_SHARE = 0.01
_LEAST_TAIL = 10
_AMPLE_HAM = 500
_SCANT_HAM_POINTS = 1.5  # the least lead over even odds that spam needs, when ham is scant
_CLEAR_OF_HAM = 1.0
_PASSAGE_RATE = 0.75  # of the ham rate; most of that ham is flagged as a whole anyway

Floats = NDArray[np.float64]


def fit(
    signals: Sequence[Signals],
    spam: NDArray[np.bool_],
    fixed: Floats,
    ham_rate: float = HAM_RATE,
    inputs: Collection[str] = NAMES,
) -> Combiner:
    """`signals` has one message of each cluster, and `fixed` the points of its other evidence."""
    scores = np.array([_inputs_of(s) for s in signals])
    *weights, brevity_weight, intercept = _logistic(scores, spam, inputs).tolist()
    ham = [s for s, is_spam in zip(signals, spam, strict=True) if not is_spam]
    least = _SCANT_HAM_POINTS * max(0.0, 1 - len(ham) / _AMPLE_HAM)
    odds = scores @ [*weights, brevity_weight] + intercept + fixed
    # From little ham the tail is extrapolated far, and can overshoot nearly all the spam.
    most = max(odds[~spam].max() + _CLEAR_OF_HAM, np.median(odds[spam]))
    offset = SPAM_THRESHOLD + intercept - max(min(threshold(odds[~spam], ham_rate), most), least)
    combiner = Combiner(
        dict(zip(NAMES, weights, strict=True)), offset, brevity_weight, passage_bar=0.0
    )
    if "ngram" not in inputs:
        return combiner
    passages = np.array([-1.0 if s.passage is None else s.passage for s in ham])
    bar = (
        max(threshold(passages, ham_rate * _PASSAGE_RATE), 0.0) + least / combiner.weights["ngram"]
    )
    return replace(combiner, passage_bar=bar)


def _inputs_of(signals: Signals) -> list[float]:
    opinions = signals.opinions
    return [
        *(opinions[name].score if name in opinions else 0.0 for name in NAMES),
        -signals.brevity,
    ]


def threshold(ham: Floats, rate: float) -> float:
    """The score that `rate` of unseen ham would reach.

    The few highest scores are too noisy to read it from, so an exponential tail is fitted.
    """
    ranked = np.sort(ham)[::-1]
    tail = min(max(_LEAST_TAIL, round(len(ham) * _TAIL_SHARE)), len(ham) - 1)
    if tail < 1:
        return float(ranked[0])
    spread = float(ranked[:tail].mean() - ranked[tail])
    return float(ranked[tail]) + spread * math.log(tail / (len(ham) * rate))


def _logistic(scores: Floats, spam: NDArray[np.bool_], inputs: Collection[str]) -> Floats:
    """Weights and intercept, for equal priors. Platt's targets keep them finite."""
    counts = np.where(spam, spam.sum(), (~spam).sum())
    targets = np.where(spam, counts + 1, 1) / (counts + 2)
    shares = len(spam) / (2 * counts)
    design = np.column_stack([scores, np.ones(len(spam))])
    alone = "ngram" not in inputs
    penalties = np.array(
        [_LEAD_PENALTY if alone or name == "ngram" else _OTHER_PENALTY for name in NAMES]
        + [_BREVITY_PENALTY, 0.0]
    )

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = design @ weights
        value = shares @ (np.logaddexp(0, odds) - targets * odds) + penalties @ weights**2
        return float(value), design.T @ (shares * (expit(odds) - targets)) + 2 * penalties * weights

    bounds = [
        (_LEAST_NGRAM_WEIGHT * (name == "ngram"), None) if name in inputs else (0.0, 0.0)
        for name in NAMES
    ]
    start = np.zeros(design.shape[1])
    fitted: Floats = minimize(loss, start, jac=True, bounds=[*bounds, (0.0, None), (None, None)]).x
    return fitted
