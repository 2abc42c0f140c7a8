"""AdaBoost over multinomial naive Bayes, in which a mistake on ham weighs more."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from filters.multilevel.classifier import Committee
from training.evaluation import Floats

MIN_ERROR = 1e-4  # keeps the say of a faultless classifier finite
_ALL_OR_NOTHING = 1e9  # log odds times this leave a classifier no doubt: it votes -1 or 1


@dataclass(frozen=True)
class Boosting:
    """The paper's AdaBoost has `step` 1 and is not `graded`."""

    classifiers: int = 20
    ham_cost: float = 1.5
    step: float = 0.2  # the share of each round's change of weights that is made
    graded: bool = True  # votes of P(spam) - P(ham), and not of -1 or 1
    smoothing: float = 0.3


def naive_bayes(
    vectors: csr_array, spam: NDArray[np.bool_], weights: Floats, smoothing: float
) -> tuple[Floats, float]:
    """The log odds of spam as weights and a bias. `weights` of the messages sum to 1."""
    by_class = np.stack((weights * ~spam, weights * spam)) * len(spam)
    totals = by_class @ vectors + smoothing
    ham_logs, spam_logs = np.log(totals / totals.sum(axis=1, keepdims=True))
    ham_mass, spam_mass = by_class.sum(axis=1) + 1
    return spam_logs - ham_logs, float(np.log(spam_mass / ham_mass))


def reweigh(
    weights: Floats, votes: Floats, spam: NDArray[np.bool_], settings: Boosting
) -> tuple[float, Floats]:
    """One round: the classifier's say, and the messages' weights for the next."""
    wrong = (votes > 0) != spam
    error = float(np.clip(weights[wrong].sum(), MIN_ERROR, 1 - MIN_ERROR))
    say = float(np.log((1 - error) / error) / 2)
    change = np.exp(say * np.where(spam, -votes, votes))
    change[wrong & ~spam] *= settings.ham_cost
    weights = weights * change**settings.step
    return say, weights / weights.sum()


def boost(
    vectors: csr_array, spam: NDArray[np.bool_], weights: Floats, settings: Boosting
) -> Committee:
    """Stops early at a classifier that is no better than chance."""
    sharpness = 1.0 if settings.graded else _ALL_OR_NOTHING
    members: list[tuple[Floats, float, float]] = []
    for _ in range(settings.classifiers):
        slopes, bias = naive_bayes(vectors, spam, weights, settings.smoothing)
        slopes, bias = slopes * sharpness, bias * sharpness
        say, weights = reweigh(weights, np.tanh((vectors @ slopes + bias) / 2), spam, settings)
        if say <= 0:
            members = members or [(slopes, bias, 1.0)]
            break
        members.append((slopes, bias, say))
    all_slopes, biases, says = map(np.array, zip(*members, strict=True))
    return Committee(np.ascontiguousarray(all_slopes.T, np.float32), biases, says / says.sum())
