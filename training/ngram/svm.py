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
from training.ngram.rows import Floats

INTERCEPT_SCALE = 0.1
_MAX_ITERATIONS = 60


class _Block(NamedTuple):
    matrix: sparse.csr_array
    lengths: Floats
    signs: Floats
    costs: Floats
    margin: float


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

    def add(
        self,
        rows: list[NDArray[np.uint32]],
        spam: NDArray[np.bool_],
        shares: Floats,
        margin: float = 1.0,
    ) -> None:
        """A row costs nothing once it lies `margin` on its own side of the boundary."""
        if not rows:
            return
        columns = np.concatenate(rows).view(np.int32)
        bounds = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        ones = np.ones(len(columns), dtype=np.float32)
        matrix = sparse.csr_array((ones, columns, bounds), shape=(len(rows), len(self._squares)))
        lengths = np.sqrt(matrix @ self._squares + DAMPING)
        self._blocks.append(
            _Block(matrix, lengths, np.where(spam, 1.0, -1.0), shares * self._cost, margin)
        )

    def solve(self, start: Floats) -> Floats:
        """The weights, with the intercept last, as in `start`."""
        options = {"maxiter": _MAX_ITERATIONS, "maxcor": 6, "ftol": 1e-4}
        self._change = minimize(
            self._loss, self._change, (start,), jac=True, method="L-BFGS-B", options=options
        ).x
        return self._changed(start, self._change)

    def _changed(self, start: Floats, change: Floats) -> Floats:
        weights = start.copy()
        weights[self._free] += change * self._scales
        return weights

    def _loss(self, change: Floats, start: Floats) -> tuple[float, Floats]:
        weights = self._changed(start, change).astype(np.float32)
        loss, slopes = change @ change / 2, np.zeros(len(start), np.float32)
        for matrix, lengths, signs, costs, margin in self._blocks:
            margins = matrix @ weights[:-1] / lengths + weights[-1]
            shortfall = np.maximum(0, margin - signs * margins)
            slope = -2 * costs * signs * shortfall
            loss += costs @ shortfall**2
            slopes[:-1] += matrix.T @ (slope / lengths).astype(np.float32)
            slopes[-1] += slope.sum()
        return float(loss), change + slopes[self._free] * self._scales
