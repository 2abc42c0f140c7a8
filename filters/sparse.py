"""A text's words as a sparse vector, and its products. Compiled: see `filters.compiled`."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from filters.compiled import zeros
from filters.segmentation.keys import MAX_CHARACTERS
from filters.segmentation.word_set import WordSet

_LOG_1_PLUS = np.log1p(np.arange(2 * MAX_CHARACTERS + 1)).data  # a text has no more terms


class Vector:
    def __init__(self, columns: Sequence[int], values: Sequence[float]) -> None:
        self._columns, self._values = columns, values

    @property
    def columns(self) -> NDArray[np.int32]:
        return np.asarray(self._columns)

    @property
    def values(self) -> NDArray[np.float64]:
        return np.asarray(self._values)

    def __len__(self) -> int:
        return len(self._columns)

    def times(self, matrix: NDArray[np.float32]) -> list[float]:
        """The product with a matrix that has a row for each of our columns."""
        cells, sums = matrix.data, zeros("d", matrix.shape[1])
        for at in range(len(self._columns)):
            row, value = self._columns[at], self._values[at]
            for column in range(len(sums)):
                sums[column] += value * cells[row, column]
        return [sums[column] for column in range(len(sums))]


def unit_vector(
    keys: Sequence[int], words: WordSet, weights: Sequence[float], tail: Sequence[float] = ()
) -> Vector:
    """log(1 + count) of each of the words among `keys`, times its weight, scaled to length 1.

    The values of `tail` take the columns after the words'.
    """
    found = words.find(keys)
    counts, size = zeros("H", len(words)), 0
    most = len(found) // 2 + len(tail)
    columns, values = zeros("i", most), zeros("d", most)
    for at in range(1, len(found), 2):
        columns[size] = found[at]
        size += counts[found[at]] == 0
        counts[found[at]] += 1
    for at in range(size):
        values[at] = _LOG_1_PLUS[counts[columns[at]]] * weights[columns[at]]
    for at, value in enumerate(tail):
        columns[size], values[size] = len(counts) + at, value
        size += 1
    squares = 0.0
    for at in range(size):
        squares += values[at] * values[at]
    length = sqrt(squares) or 1.0
    for at in range(size):
        values[at] /= length
    return Vector(columns[:size], values[:size])


class Matrix:
    """Bytes, most of them zero. `cells` numbers the places of the `values`, row by row."""

    def __init__(
        self, cells: NDArray[np.uint32], values: NDArray[np.uint8], shape: tuple[int, int]
    ) -> None:
        self.cells, self.values, self.shape = cells, values, shape
        rows, columns = np.divmod(cells, np.uint32(shape[1]))
        self._row_starts = np.searchsorted(rows, np.arange(shape[0] + 1)).astype(np.int32).data
        self._packed = (columns << 8 | values).data

    @staticmethod
    def of(matrix: NDArray[np.uint8]) -> "Matrix":
        cells = np.flatnonzero(matrix)
        return Matrix(cells.astype(np.uint32), matrix.take(cells), matrix.shape)

    def column(self, index: int) -> NDArray[np.uint8]:
        rows, columns = np.divmod(self.cells, self.shape[1])
        column = np.zeros(self.shape[0], np.uint8)
        column[rows[columns == index]] = self.values[columns == index]
        return column

    def greatest(self, vector: Vector, split: int) -> list[tuple[float, int]]:
        """The greatest product of the vector with a column, and that column's index.

        One for the columns before `split`, and one for the rest. (0, -1) means none above 0.
        """
        packed, sums = self._packed, zeros("f", self.shape[1])
        for at in range(len(vector._columns)):
            row, value = vector._columns[at], vector._values[at]
            for cell in range(self._row_starts[row], self._row_starts[row + 1]):
                sums[packed[cell] >> 8] += value * (packed[cell] & 0xFF)
        return [_greatest(sums, 0, split), _greatest(sums, split, len(sums))]


def _greatest(sums: Sequence[float], start: int, end: int) -> tuple[float, int]:
    best, index = 0.0, -1
    for at in range(start, end):
        if sums[at] > best:
            best, index = sums[at], at
    return best, index
