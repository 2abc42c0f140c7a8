"""The window classifier of Chen et al., kept as the CNN's baseline.

A 73-40-1 network sees a star of pixels: the window's middle row and column, and both diagonals.
"""

import warnings

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from filters.image_cnn import STRIDE, WINDOW, Grey, centred

HIDDEN = 40
MAX_EPOCHS = 300
_ROWS, _COLUMNS = np.indices((WINDOW, WINDOW)) - WINDOW // 2
STAR = (_ROWS == 0) | (_COLUMNS == 0) | (abs(_ROWS) == abs(_COLUMNS))


def windows(grey: Grey) -> Grey:
    """Every window of a picture, by row and column."""
    return sliding_window_view(grey, (WINDOW, WINDOW))[::STRIDE, ::STRIDE]


class StarNetwork:
    def __init__(self, patches: Grey, is_text: NDArray[np.bool_], seed: int) -> None:
        network = MLPClassifier((HIDDEN,), "tanh", max_iter=MAX_EPOCHS, random_state=seed)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            network.fit(centred(patches[:, STAR]), is_text)
        self._weights, self._biases = network.coefs_, network.intercepts_

    def __call__(self, grey: Grey) -> NDArray[np.float32]:
        """One logit for each window, like the CNN."""
        hidden = np.tanh(centred(windows(grey)[..., STAR]) @ self._weights[0] + self._biases[0])
        return np.asarray((hidden @ self._weights[1] + self._biases[1])[..., 0], np.float32)
