"""AdaBoost over multinomial naive Bayes, in which a mistake on ham weighs more."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from filters.multilevel.classifier import Committee

Floats = NDArray[np.float64]

MIN_ERROR = 1e-4  # keeps the say of a faultless classifier finite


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
    weights: Floats, wrong: NDArray[np.bool_], spam: NDArray[np.bool_], ham_cost: float
) -> tuple[float, Floats]:
    """One round: the classifier's say, and the messages' weights for the next."""
    error = float(np.clip(weights[wrong].sum(), MIN_ERROR, 1 - MIN_ERROR))
    say = float(np.log((1 - error) / error) / 2)
    weights = weights * np.exp(np.where(wrong, say, -say)) * np.where(wrong & ~spam, ham_cost, 1)
    return say, weights / weights.sum()


def boost(
    vectors: csr_array,
    spam: NDArray[np.bool_],
    weights: Floats,
    rounds: int,
    ham_cost: float,
    smoothing: float,
) -> Committee:
    """Stops early at a classifier that makes no mistake, or is no better than chance."""
    members: list[tuple[Floats, float, float]] = []
    for _ in range(rounds):
        slopes, bias = naive_bayes(vectors, spam, weights, smoothing)
        wrong = (vectors @ slopes + bias > 0) != spam
        say, weights = reweigh(weights, wrong, spam, ham_cost)
        if say <= 0:
            members = members or [(slopes, bias, 1.0)]
            break
        members.append((slopes, bias, say))
        if not wrong.any():
            break
    all_slopes, biases, says = map(np.array, zip(*members, strict=True))
    return Committee(np.ascontiguousarray(all_slopes.T, np.float32), biases, says / says.sum())
