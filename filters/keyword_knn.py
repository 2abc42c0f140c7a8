"""Chen et al.'s keyword filter: a message takes the label of its nearest template.

A vector holds log(1 + count) of each keyword times its weight, and nearness is the cosine. The
score is the cosine to the nearest spam template less that to the nearest ham template, from -1
to 1. A message without a keyword gets no opinion.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.segmentation import Dictionary, WordSet, segment
from filters.text_filter import Arrays
from filters.verdict import Opinion

EXPLAINED_KEYWORDS = 6
UNIT = 255  # templates are kept in bytes, so that they stay in the processor's cache


@dataclass(frozen=True)
class KeywordKnn:
    dictionary: Dictionary
    frequent_strings: WordSet
    keywords: WordSet
    weights: NDArray[np.float32]  # of the keywords, all above 0
    templates: NDArray[np.uint8]  # a row for each keyword; a column of length UNIT a template
    ham_templates: int  # the first so many columns are ham

    def examine(self, document: Document) -> Opinion | None:
        cosines = self.cosines(document)
        if cosines is None:
            return None
        ham, spam = cosines[: self.ham_templates], cosines[self.ham_templates :]
        score = float(spam.max(initial=0) - ham.max(initial=0))
        return Opinion(score > 0, score)

    def cosines(self, document: Document) -> NDArray[np.float32] | None:
        """How near the document is to each template."""
        words = segment(document.folded, self.dictionary, self.frequent_strings)
        rows, counts = self.keywords.count(words.keys)
        if not len(rows):
            return None
        vector = np.log1p(counts, dtype=np.float32) * self.weights.take(rows)
        vector /= UNIT * math.sqrt(vector @ vector)
        cosines: NDArray[np.float32] = vector @ self.templates.take(rows, axis=0).astype(np.float32)
        return cosines

    def explain(self, document: Document) -> str:
        cosines = self.cosines(document)
        if cosines is None:
            return "no keyword"
        nearest = int(cosines.argmax())
        words = segment(document.folded, self.dictionary, self.frequent_strings)
        rows, counts = self.keywords.count(words.keys)
        shares = np.log1p(counts) * self.weights[rows] * self.templates[rows, nearest]
        best = [row for row in np.argsort(-shares)[:EXPLAINED_KEYWORDS] if shares[row] > 0]
        shared = ", ".join(words.spelling(self.keywords.keys[rows[row]]) for row in best)
        label = "ham" if nearest < self.ham_templates else "spam"
        return f"nearest template is {label} (cosine {cosines[nearest]:.2f}): {shared}"

    def to_arrays(self) -> Arrays:
        cells = np.flatnonzero(self.templates)
        return {
            **self.dictionary.to_arrays(),
            "frequent_strings": self.frequent_strings.keys,
            "keywords": self.keywords.keys,
            "keyword_weights": self.weights,
            "template_cells": cells.astype(np.uint32),
            "template_weights": self.templates.take(cells),
            "template_counts": np.array([self.ham_templates, self.templates.shape[1]]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        ham_templates, all_templates = arrays["template_counts"].tolist()
        templates = np.zeros((len(arrays["keywords"]), all_templates), np.uint8)
        templates.put(arrays["template_cells"], arrays["template_weights"])
        return cls(
            Dictionary.from_arrays(arrays),
            WordSet(arrays["frequent_strings"]),
            WordSet(arrays["keywords"]),
            np.asarray(arrays["keyword_weights"]),
            templates,
            ham_templates,
        )
