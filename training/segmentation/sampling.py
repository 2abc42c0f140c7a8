"""Choose the messages that a trainer with a budget works on."""

import numpy as np
from numpy.typing import NDArray


def distinct(
    spam: NDArray[np.bool_], clusters: NDArray[np.integer], rng: np.random.Generator
) -> NDArray[np.intp]:
    """One message of each cluster and label, in random order."""
    order = rng.permutation(len(spam))
    _, first = np.unique((clusters * 2 + spam)[order], return_index=True)
    return order[np.sort(first)]


def evenly(order: NDArray[np.intp], spam: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Take spam and ham in turns, so that any first part is as balanced as it can be."""
    labels = spam[order]
    rank_in_class = np.where(labels, labels.cumsum(), (~labels).cumsum())
    return order[np.argsort(rank_in_class, kind="stable")]
