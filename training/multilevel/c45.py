"""Quinlan's C4.5 for numeric attributes and two classes.

As in release 8: an attribute's threshold is the one of highest gain, and that gain pays for the
choice among thresholds. Of the attributes with at least average gain, the highest gain ratio
wins. A subtree is replaced by a leaf when the upper confidence limit of the leaf's errors is no
higher. Subtree raising is not done. Limit: MAX_DEPTH.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv

from filters.multilevel.tree import LEAF, Node, Tree
from training.segmentation.terms import information

MIN_CASES = 2  # on each side of a test
CONFIDENCE = 0.25
MAX_DEPTH = 30
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Split:
    threshold: float
    gain: float
    split_information: float

    @property
    def gain_ratio(self) -> float:
        return self.gain / self.split_information


def best_split(values: NDArray[np.float64], positive: NDArray[np.bool_]) -> Split | None:
    """The best test of one attribute. Its threshold is a value that occurs."""
    total = len(values)
    order = np.argsort(values)
    values, running = values[order], positive[order].cumsum()
    below = np.flatnonzero(values[:-1] < values[1:]) + 1
    below = below[(below >= MIN_CASES) & (total - below >= MIN_CASES)]
    if not len(below):
        return None
    positives_below, positives_above = running[below - 1], running[-1] - running[below - 1]
    gains = (
        information(running[-1], total - running[-1])
        - information(positives_below, below - positives_below)
        - information(positives_above, total - below - positives_above)
    )
    best = int(gains.argmax())
    return Split(
        threshold=float(values[below[best] - 1]),
        gain=float(gains[best] - np.log2(len(below))) / total,
        split_information=float(information(below[best], total - below[best])) / total,
    )


def error_limit(errors: int, cases: int) -> float:
    """The highest error rate under which so few errors still have probability CONFIDENCE."""
    if errors >= cases:
        return 1.0
    return float(betaincinv(errors + 1, cases - errors, 1 - CONFIDENCE))


def grow(cases: NDArray[np.float64], positive: NDArray[np.bool_]) -> Tree:
    """A pruned tree."""
    nodes, _ = _subtree(cases, positive, first=0, depth=0)
    return Tree(tuple(nodes))


def _subtree(
    cases: NDArray[np.float64], positive: NDArray[np.bool_], first: int, depth: int
) -> tuple[list[Node], float]:
    """The nodes, numbered from `first`, and the errors that they are expected to make."""
    total, negatives = len(positive), int((~positive).sum())
    leaf = [Node(LEAF, 0.0, 0, 2 * negatives < total)]
    leaf_errors = total * error_limit(min(negatives, total - negatives), total)
    test = _best_test(cases, positive) if 0 < negatives < total and depth < MAX_DEPTH else None
    if test is None:
        return leaf, leaf_errors
    attribute, threshold = test
    low = cases[:, attribute] <= threshold
    below, errors_below = _subtree(cases[low], positive[low], first + 1, depth + 1)
    start = first + 1 + len(below)
    above, errors_above = _subtree(cases[~low], positive[~low], start, depth + 1)
    if leaf_errors <= errors_below + errors_above:
        return leaf, leaf_errors
    return [Node(attribute, threshold, start, False), *below, *above], errors_below + errors_above


def _best_test(cases: NDArray[np.float64], positive: NDArray[np.bool_]) -> tuple[int, float] | None:
    splits = {
        attribute: split
        for attribute, values in enumerate(cases.T)
        if (split := best_split(values, positive)) and split.gain > 0
    }
    if not splits:
        return None
    average = np.mean([split.gain for split in splits.values()]) - _ROUNDING
    eligible = (attribute for attribute, split in splits.items() if split.gain >= average)
    best = max(eligible, key=lambda attribute: splits[attribute].gain_ratio)
    return best, splits[best].threshold
