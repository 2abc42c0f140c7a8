"""Chen et al.'s keyword filter: a message takes the label of its nearest template.

A vector holds log(1 + count) of each keyword times its weight, and nearness is the cosine. The
score is the cosine to the nearest spam template less that to the nearest ham template, from -1
to 1. A message without a keyword gets no opinion.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.segmentation import Dictionary, Words, WordSet, segment
from filters.sparse import Matrix, Vector, unit_vector
from filters.text_filter import Arrays
from filters.verdict import Opinion

EXPLAINED_KEYWORDS = 6
UNIT = 255  # templates are kept in bytes


@dataclass(frozen=True)
class KeywordKnn:
    description: ClassVar[str] = "the nearest template by keywords"

    dictionary: Dictionary
    frequent_strings: WordSet
    keywords: WordSet
    weights: NDArray[np.float32]  # of the keywords, all above 0
    templates: Matrix  # a row for each keyword; a column of length UNIT a template
    ham_templates: int  # the first so many columns are ham

    def examine(self, document: Document) -> Opinion | None:
        vector = self._vector(segment(document.folded, self.dictionary, self.frequent_strings))
        if not len(vector):
            return None
        (ham, _), (spam, _) = self.templates.greatest(vector, self.ham_templates)
        score = (spam - ham) / UNIT
        return Opinion(score > 0, score)

    def explain(self, document: Document) -> str:
        words = segment(document.folded, self.dictionary, self.frequent_strings)
        vector = self._vector(words)
        if not len(vector):
            return "no keyword"
        ham, spam = self.templates.greatest(vector, self.ham_templates)
        label, (product, nearest) = ("spam", spam) if spam[0] > ham[0] else ("ham", ham)
        rows = vector.columns
        shares = vector.values * self.templates.column(nearest)[rows]
        best = [at for at in np.lexsort((rows, -shares))[:EXPLAINED_KEYWORDS] if shares[at] > 0]
        shared = ", ".join(words.spelling(self.keywords.keys[rows[at]]) for at in best)
        return f"nearest template is {label} (cosine {product / UNIT:.2f}): {shared}"

    def _vector(self, words: Words) -> Vector:
        return unit_vector(words.keys, self.keywords, self._wide_weights)

    @cached_property
    def _wide_weights(self) -> Sequence[float]:
        return array("d", self.weights)

    def to_arrays(self) -> Arrays:
        return {
            **self.dictionary.to_arrays(),
            "frequent_strings": self.frequent_strings.keys,
            "keywords": self.keywords.keys,
            "keyword_weights": self.weights,
            "template_cells": self.templates.cells,
            "template_weights": self.templates.values,
            "template_counts": np.array([self.ham_templates, self.templates.shape[1]]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        ham_templates, all_templates = arrays["template_counts"].tolist()
        shape = len(arrays["keywords"]), all_templates
        return cls(
            Dictionary.from_arrays(arrays),
            WordSet(arrays["frequent_strings"]),
            WordSet(arrays["keywords"]),
            np.asarray(arrays["keyword_weights"]),
            Matrix(arrays["template_cells"], arrays["template_weights"], shape),
            ham_templates,
        )


FILTER = KeywordKnn
