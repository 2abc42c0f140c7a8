"""Train and test Mi & Guo's filter on balanced draws, in the paper's form or in milterd's."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.segmentation import segment
from training.multilevel.boosting import Boosting
from training.multilevel.topics import topic_words
from training.multilevel.trainer import DEFAULTS, Reading, Settings, fit, read
from training.reproduce.corpus import Corpus, Rows
from training.segmentation.dictionary import jieba_dictionary

MAX_CLASS_SIZE = 30_000  # the paper's
TRAINING_SHARE = 0.9  # of the smaller class; the rest is left for LDA
MAX_TOPIC_MESSAGES = 5000  # of each class


@dataclass(frozen=True)
class Form:
    name: str
    settings: Settings
    characters: bool  # single characters are terms too


PAPER = Form(
    "as published",
    Settings(
        max_leaf_ham=1.0,
        typical_in_level_2=False,
        min_words=0,
        boosting=Boosting(step=1.0, graded=False),
        equal_classes=False,
    ),
    characters=False,
)
PRODUCT = Form("milterd", DEFAULTS, characters=True)


class Scores(NamedTuple):
    spam_precision: float
    spam_recall: float
    spam_f1: float
    ham_precision: float
    ham_recall: float
    ham_f1: float
    precision: float  # weighted, as are the next two
    recall: float
    f1: float
    tree_precision: float  # of level 1 alone; NaN if it settled nothing
    tree_recall: float


def class_scores(called: NDArray[np.bool_], actual: NDArray[np.bool_]) -> tuple[float, ...]:
    """Precision, recall and F1."""
    hits, calls, members = (int(rows.sum()) for rows in (called & actual, called, actual))
    return hits / calls if calls else np.nan, hits / members, 2 * hits / (calls + members)


class Draw:
    """Equal numbers of spam and ham to train and to test on, and other messages for LDA."""

    def __init__(self, corpus: Corpus, form: Form, seed: int) -> None:
        self._corpus, self._form, self._seed = corpus, form, seed
        rng = np.random.default_rng(seed)
        self.size = min(int(corpus.smaller_class(corpus.train) * TRAINING_SHARE), MAX_CLASS_SIZE)
        self._train = corpus.draw(corpus.train, self.size, self.size, rng)
        self.test_size = corpus.smaller_class(corpus.test)
        self._test = corpus.draw(corpus.test, self.test_size, self.test_size, rng)
        unused = np.setdiff1d(corpus.train, self._train)
        aside = corpus.draw(unused, MAX_TOPIC_MESSAGES, MAX_TOPIC_MESSAGES, rng)
        self._readings = {row: self._read(row) for row in (*self._train, *self._test, *aside)}
        set_aside, own = ([one.keys for one in self._pick(rows)] for rows in (aside, self._train))
        self._part_b = topic_words(set_aside, own, seed)

    def measure(
        self, settings: Settings, topics: bool = True, spam_share: float | None = None
    ) -> Scores:
        """With `spam_share`, train on half as many messages, so that every ratio has as many."""
        train = self._train
        if spam_share is not None:
            spam = round(self.size * spam_share)
            rng = np.random.default_rng(self._seed)
            train = self._corpus.draw(train, self.size - spam, spam, rng)
        part_b = self._part_b if topics else self._part_b[:0]
        model = fit(self._pick(train), self._corpus.spam[train], part_b, settings)
        tests, actual = self._pick(self._test), self._corpus.spam[self._test]
        called = np.array([model.judge(one.keys.data, one.properties).spam for one in tests])
        typical = np.array([model.is_typical(one.properties) for one in tests])
        of_spam, of_ham = class_scores(called, actual), class_scores(~called, ~actual)
        weighted = np.mean([of_spam, of_ham], axis=0)  # the classes are of one size
        return Scores._make([*of_spam, *of_ham, *weighted, *class_scores(typical, actual)[:2]])

    def _pick(self, rows: Rows) -> list[Reading]:
        return [self._readings[row] for row in rows]

    def _read(self, row: int) -> Reading:
        document = self._corpus.documents[row]
        reading = read(document)
        if self._form.characters:
            return reading
        keys = segment(document.folded, jieba_dictionary()).keys
        return Reading(np.array(keys), reading.properties)
