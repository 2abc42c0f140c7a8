"""A linear SVM with a squared hinge, which can grow and be solved again from its last solution.

It solves for a change to some starting weights, so it stays near those where the mail says
nothing. The matrices hold only ones, with the scaling applied to the vectors, so that a large
corpus is in memory once.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize

from filters.ngram.weights import DAMPING
from training.evaluation import Floats

INTERCEPT_SCALE = 0.1
_MAX_ITERATIONS = 60


class Batch(NamedTuple):
    rows: list[NDArray[np.uint32]]  # the columns that each holds
    spam: NDArray[np.bool_]
    shares: Floats
    # A row costs nothing once it lies as far on its own side of the boundary as the starting
    # weights put it, but 1 is always far enough, and it must lie at least so far.
    least: Floats


class _Block(NamedTuple):
    matrix: sparse.csr_array
    lengths: Floats
    signs: Floats
    costs: Floats
    least: Floats

    def margins(self, weights: NDArray[np.floating]) -> Floats:
        """How far each row lies on its own side."""
        return np.asarray(self.signs * (self.matrix @ weights[:-1] / self.lengths + weights[-1]))


class Svm:
    def __init__(self, scales: Floats, squares: Floats, cost: float) -> None:
        """`scales` say how freely each weight moves, and `squares` add up to a text's length."""
        scales = np.append(scales, INTERCEPT_SCALE)
        self._free = np.flatnonzero(scales)
        self._scales = scales[self._free]
        self._squares = squares.astype(np.float32)
        self._cost = cost
        self._blocks: list[_Block] = []
        self._change = np.zeros(len(self._scales))

    def add(self, batch: Batch) -> None:
        rows, spam, shares, least = batch
        if not rows:
            return
        columns = np.concatenate(rows).view(np.int32)
        bounds = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        ones = np.ones(len(columns), dtype=np.float32)
        matrix = sparse.csr_array((ones, columns, bounds), shape=(len(rows), len(self._squares)))
        lengths = np.sqrt(matrix @ self._squares + DAMPING)
        self._blocks.append(
            _Block(matrix, lengths, np.where(spam, 1.0, -1.0), shares * self._cost, least)
        )

    def solve(self, start: Floats) -> Floats:
        """The weights, with the intercept last, as in `start`."""
        options = {"maxiter": _MAX_ITERATIONS, "maxcor": 6, "ftol": 1e-4}
        targets = [
            block.margins(start.astype(np.float32)).clip(block.least, 1) for block in self._blocks
        ]
        self._change = minimize(
            self._loss, self._change, (start, targets), jac=True, method="L-BFGS-B", options=options
        ).x
        return self._changed(start, self._change)

    def _changed(self, start: Floats, change: Floats) -> Floats:
        weights = start.copy()
        weights[self._free] += change * self._scales
        return weights

    def _loss(self, change: Floats, start: Floats, targets: list[Floats]) -> tuple[float, Floats]:
        weights = self._changed(start, change).astype(np.float32)
        loss, slopes = change @ change / 2, np.zeros(len(start), np.float32)
        for block, target in zip(self._blocks, targets, strict=True):
            shortfall = np.maximum(0, target - block.margins(weights))
            slope = -2 * block.costs * block.signs * shortfall
            loss += block.costs @ shortfall**2
            slopes[:-1] += block.matrix.T @ (slope / block.lengths).astype(np.float32)
            slopes[-1] += slope.sum()
        return float(loss), change + slopes[self._free] * self._scales
