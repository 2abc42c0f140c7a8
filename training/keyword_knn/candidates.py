"""The keywords and templates that a chromosome chooses from, and how well a choice classifies.

A chromosome is one bit for each candidate keyword, then one for each candidate template.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from filters.keyword_knn import UNIT, KeywordKnn
from filters.segmentation import Dictionary, Keys, WordSet
from filters.sparse import Matrix
from training.keyword_knn.genetic import Chromosome

NOT_A_TEMPLATE = -1


@dataclass(frozen=True)
class Trial:
    """Labelled messages to measure a chromosome on."""

    vectors: csr_array  # a row for each message, a column for each candidate keyword
    spam: NDArray[np.bool_]
    own_template: NDArray[np.intp]  # which may not vote for the message; or NOT_A_TEMPLATE


@dataclass(frozen=True)
class Candidates:
    dictionary: Dictionary
    frequent_strings: WordSet
    keywords: Keys
    weights: NDArray[np.float32]
    templates: csr_array  # a row for each template, ham first
    spam: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.keywords) + len(self.spam)

    def split(self, chromosome: Chromosome) -> tuple[Chromosome, Chromosome]:
        return chromosome[: len(self.keywords)], chromosome[len(self.keywords) :]

    def objectives(
        self, chromosome: Chromosome, trial: Trial, neighbours: int
    ) -> tuple[float, ...]:
        """Accuracy, few keywords and few templates."""
        keywords, templates = self.split(chromosome)
        accuracy = self.accuracy(chromosome, trial, neighbours)
        return accuracy, -int(keywords.sum()), -int(templates.sum())

    def accuracy(self, chromosome: Chromosome, trial: Trial, neighbours: int = 1) -> float:
        """Balanced accuracy. A message that is near no template counts as called ham."""
        nearness = self._nearness(chromosome, trial)
        rows = np.arange(len(nearness))
        lead = np.zeros(len(nearness), np.intp)
        for _ in range(neighbours):
            nearest = nearness.argmax(axis=1)
            lead += np.where(self.spam[nearest], 1, -1) * (nearness[rows, nearest] > 0)
            nearness[rows, nearest] = 0
        right = (lead > 0) == trial.spam
        classes = [right[trial.spam], right[~trial.spam]]
        return float(np.mean([hits.mean() for hits in classes if len(hits)]))

    def build(self, chromosome: Chromosome) -> KeywordKnn:
        """The filter, without templates that have no keyword left, or the reverse."""
        keywords, templates = self.split(chromosome)
        templates = templates & (self._squares @ keywords > 0)
        keywords = keywords & (templates @ self._squares > 0)
        chosen = self._columns[keywords][:, templates]
        return KeywordKnn(
            self.dictionary,
            self.frequent_strings,
            WordSet(self.keywords[keywords]),
            self.weights[keywords],
            Matrix.of(np.rint(UNIT * chosen / np.linalg.norm(chosen, axis=0)).astype(np.uint8)),
            int(np.count_nonzero(templates & ~self.spam)),
        )

    def _nearness(self, chromosome: Chromosome, trial: Trial) -> NDArray[np.float32]:
        """Cosines but for each message's own length, which changes no ranking."""
        keywords, templates = self.split(chromosome)
        vectors = trial.vectors.copy()
        vectors.data *= keywords[vectors.indices]
        vectors.eliminate_zeros()
        lengths = np.sqrt(self._squares @ keywords.astype(np.float32))
        nearness: NDArray[np.float32] = vectors @ self._columns
        nearness *= templates / np.where(lengths > 0, lengths, 1)
        own = np.flatnonzero(trial.own_template != NOT_A_TEMPLATE)
        nearness[own, trial.own_template[own]] = 0
        return nearness

    @cached_property
    def _columns(self) -> NDArray[np.float32]:
        return np.ascontiguousarray(self.templates.T.toarray())

    @cached_property
    def _squares(self) -> csr_array:
        return self.templates.power(2)
