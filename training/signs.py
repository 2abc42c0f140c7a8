"""Train `signs`: a logistic regression on which signs each message has.

A sign of spam never gets a negative weight, nor a sign of ham a positive one. Weights are held
near a modest guess, or near the starter's, so a sign that few messages have moves little.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from filters.document import Document
from filters.signs import Signs, signs_of
from filters.signs.catalogue import COMMON_IN_HAM, DESCRIPTIONS, OF_SPAM
from training.evaluation import Floats

PENALTY = 3.0
GUESS = 1.0  # for a sign of spam; for a sign of ham it is 0
PENALTY_FROM_STARTER = 4.0
MOST = 3.0  # for a sign of spam; no one sign may decide
MOST_IF_COMMON = 1.5
# Some webmail sends replies with no thread, and people type "Re:" by hand.
MOST_OF_SOME = {"FAKE_REPLY": 0.75}
LEAST = -2.5  # for a sign of ham, which a spammer can forge
NEGLIGIBLE = 0.05


def train(
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.int64],
    seed: int = 0,
    weights: Floats | None = None,
    prior: Signs | None = None,
) -> Signs:
    names = list(DESCRIPTIONS)
    has = np.array([[name in found for name in names] for found in map(signs_of, documents)])
    shares = (1.0 if weights is None else weights) / np.bincount(clusters)[clusters]
    known = prior.weights if prior else {}
    start = np.array([known.get(name, GUESS * (name in OF_SPAM)) for name in names])
    penalty = PENALTY_FROM_STARTER if prior else PENALTY

    def loss(solution: Floats) -> tuple[float, Floats]:
        odds, moved = has @ solution[:-1] + solution[-1], solution[:-1] - start
        slope = shares * (expit(odds) - spam)
        value = shares @ (np.logaddexp(0, odds) - spam * odds) + penalty * moved @ moved / 2
        return float(value), np.append(has.T @ slope + penalty * moved, slope.sum())

    most = dict.fromkeys(COMMON_IN_HAM, MOST_IF_COMMON) | MOST_OF_SOME
    bounds = [(0.0, most.get(name, MOST)) if name in OF_SPAM else (LEAST, 0.0) for name in names]
    fitted = minimize(loss, np.append(start, 0.0), jac=True, bounds=[*bounds, (None, None)]).x[:-1]
    fitted[np.abs(fitted) < NEGLIGIBLE] = 0.0
    return Signs(dict(zip(names, fitted.round(3).tolist(), strict=True)))


def refine(
    prior: Signs,
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.int64],
    grown: float,
) -> Signs:
    """The penalty alone lets a grown site's mail outweigh the starter."""
    return train(documents, spam, clusters, prior=prior)
