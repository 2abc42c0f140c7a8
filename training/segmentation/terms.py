"""Count words over a set of messages, and rank them as keywords."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array
from scipy.special import entr

from filters.segmentation import Keys


@dataclass(frozen=True)
class Terms:
    keys: Keys  # sorted
    counts: csr_array  # a row for each message, a column for each key

    @staticmethod
    def of(messages: Sequence[Keys]) -> "Terms":
        keys, columns = np.unique(np.concatenate([np.empty(0, np.int64), *messages]), False, True)
        row_starts = np.cumsum([0, *map(len, messages)])
        ones = np.ones(len(columns), np.float32)
        counts = csr_array((ones, columns, row_starts), shape=(len(messages), len(keys)))
        counts.sum_duplicates()
        return Terms(keys, counts)

    def vectors(self, keywords: Keys, weights: NDArray[np.float32]) -> csr_array:
        """log(1 + count) times the weight, with a column for each of `keywords`."""
        _, mine, theirs = np.intersect1d(self.keys, keywords, return_indices=True)
        shape = (len(self.keys), len(keywords))
        return self.counts.log1p() @ csr_array((weights[theirs], (mine, theirs)), shape=shape)

    def message_counts(self) -> NDArray[np.intp]:
        """In how many messages each word occurs."""
        return np.bincount(self.counts.indices, minlength=len(self.keys))

    def idf(self) -> NDArray[np.float64]:
        messages: int = self.counts.shape[0]
        return np.log((1 + messages) / np.maximum(self.message_counts(), 1))

    def tf_idf(self) -> NDArray[np.float64]:
        """Each word's TF-IDF, summed over the messages."""
        return np.asarray(self.counts.log1p().sum(axis=0) * self.idf())

    def contrast(self, spam: NDArray[np.bool_]) -> NDArray[np.float64]:
        """How much likelier a word is in one class than in the other, as a log ratio."""
        present = self.counts.sign().T
        in_spam, in_ham = ((present @ rows + 1) / (rows.sum() + 2) for rows in (spam, ~spam))
        return np.asarray(np.abs(np.log(in_spam / in_ham)))

    def information_gain(self, spam: NDArray[np.bool_]) -> NDArray[np.float64]:
        """What a word's presence tells of the label, in bits, were the classes of equal size."""
        present = self.counts.sign().T
        in_spam = present @ spam.astype(np.float64) / max(spam.sum(), 1) / 2
        in_ham = present @ (~spam).astype(np.float64) / max((~spam).sum(), 1) / 2
        return 1 - information(in_spam, in_ham) - information(0.5 - in_spam, 0.5 - in_ham)


def information(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """The entropy of a group with so many of each class, in bits, times the group's size."""
    return np.asarray((entr(first) + entr(second) - entr(np.add(first, second))) / np.log(2))


def top(scores: NDArray[np.float64], count: int) -> NDArray[np.intp]:
    """The positions of the highest scores, in rising order of position."""
    return np.sort(np.argsort(-scores, kind="stable")[:count])
