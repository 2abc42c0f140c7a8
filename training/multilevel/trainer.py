"""From labelled documents to a Multilevel.

Limits: one message of each near-duplicate cluster, and of those at most MAX_MESSAGES or
MAX_CHARACTERS_READ, spam and ham in turns.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from filters.document import Document
from filters.multilevel import Multilevel
from filters.multilevel.features import PROPERTY_COUNT, Features
from filters.multilevel.tree import LEAF, Node, Tree
from filters.properties import Properties, measure_properties
from filters.segmentation import MAX_CHARACTERS, Keys, WordSet, segment
from training.multilevel.boosting import Boosting, boost
from training.multilevel.c45 import error_limit, grow
from training.multilevel.topics import LONG_TEXTS, topic_words
from training.segmentation.dictionary import jieba_dictionary
from training.segmentation.sampling import distinct, evenly
from training.segmentation.terms import Terms, top

MAX_MESSAGES = 30_000
MAX_CHARACTERS_READ = 7_000_000
TOPIC_SHARE = 0.05  # of the messages, set aside for LDA
LENGTH_SCORE = 0.5  # part C's mean score for length, to which the paper gives no points
NO_TREE = Tree((Node(LEAF, 0.0, 0, False),))


@dataclass(frozen=True)
class Settings:
    typical_points: float | None = 1.5  # None leaves level 1 out
    max_leaf_ham: float = 0.05  # a leaf that may hold a larger share of ham settles nothing
    typical_in_level_2: bool = True
    words_per_message: float = 0.25
    min_words: int = 2000
    max_word_share: float = 0.5
    properties: bool = True
    boosting: Boosting = field(default_factory=Boosting)
    equal_classes: bool = True  # weigh the two classes alike, whatever their sizes


DEFAULTS = Settings()


@dataclass(frozen=True)
class Reading:
    """All that the filter takes from a document."""

    keys: Keys
    properties: Properties


_readings: WeakKeyDictionary[Document, Reading] = WeakKeyDictionary()


def read(document: Document) -> Reading:
    """Kept while the document lives, since cross-validation trains on it several times."""
    if document not in _readings:
        dictionary = jieba_dictionary()
        keys = np.array(segment(document.folded, dictionary).terms)
        _readings[document] = Reading(keys, measure_properties(document, dictionary))
    return _readings[document]


def train(
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.integer],
    seed: int,
    settings: Settings = DEFAULTS,
) -> Multilevel:
    rng = np.random.default_rng(seed)
    sample = evenly(distinct(spam, clusters, rng), spam)[:MAX_MESSAGES]
    sizes = np.cumsum([min(len(documents[index].text), MAX_CHARACTERS) for index in sample])
    sample = rng.permutation(sample[sizes <= MAX_CHARACTERS_READ])
    readings = [read(documents[index]) for index in sample]
    aside = int(len(sample) * TOPIC_SHARE)
    if aside < LONG_TEXTS:
        aside = 0
    keys = [one.keys for one in readings]
    part_b = topic_words(keys[:aside], keys[aside:], seed)
    return fit(readings[aside:], spam[sample[aside:]], part_b, settings)


def fit(
    readings: Sequence[Reading], spam: NDArray[np.bool_], part_b: Keys, settings: Settings
) -> Multilevel:
    tree = _level_1(readings, spam, settings)
    if not settings.typical_in_level_2:
        rest = [at for at, one in enumerate(readings) if not tree.decide(one.properties.counts())]
        readings, spam = [readings[at] for at in rest], spam[rest]
    features = _features(readings, spam, part_b, settings)
    weights = 1 / np.bincount(spam)[spam * 1] if settings.equal_classes else np.ones(len(spam))
    committee = boost(
        _vectors(readings, features), spam, weights / weights.sum(), settings.boosting
    )
    return Multilevel(jieba_dictionary(), tree, features, committee)


def _level_1(readings: Sequence[Reading], spam: NDArray[np.bool_], settings: Settings) -> Tree:
    if settings.typical_points is None:
        return NO_TREE
    points = np.array([sum(one.properties.points()) for one in readings])
    cases = np.array([one.properties.counts() for one in readings])
    tree = grow(cases, spam & (points > settings.typical_points))
    leaves = np.array([tree.leaf_of(case) for case in cases.tolist()])
    nodes = list(tree.nodes)
    for leaf in np.unique(leaves):
        ham = ~spam[leaves == leaf]
        if error_limit(int(ham.sum()), len(ham)) > settings.max_leaf_ham:
            nodes[leaf] = nodes[leaf]._replace(positive=False)
    return Tree(tuple(nodes))


def _features(
    readings: Sequence[Reading], spam: NDArray[np.bool_], part_b: Keys, settings: Settings
) -> Features:
    terms = Terms.of([one.keys for one in readings])
    idf = terms.idf()
    wanted = max(len(readings) * settings.words_per_message, settings.min_words)
    size = int(min(wanted, len(terms.keys) * settings.max_word_share))
    part_a = top(terms.information_gain(spam), size)
    chosen = np.union1d(part_a, np.flatnonzero(np.isin(terms.keys, part_b)))
    words = WordSet(terms.keys[chosen])
    if not settings.properties:
        return Features(words, idf[chosen], 0.0, np.zeros(PROPERTY_COUNT))
    counts = terms.counts[:, part_a]
    weights = np.log2(1 + counts.data) * idf[part_a][counts.indices]
    mean_scores = np.mean([one.properties.points() for one in readings], axis=0)
    mean_scores[0] = LENGTH_SCORE
    return Features(words, idf[chosen], float(weights.sum() / max(len(weights), 1)), mean_scores)


def _vectors(readings: Sequence[Reading], features: Features) -> csr_array:
    vectors = [features.vector(one.keys.data, one.properties) for one in readings]
    columns, values = [v.columns for v in vectors], [v.values for v in vectors]
    row_starts = np.cumsum([0, *map(len, columns)])
    return csr_array(
        (np.concatenate(values), np.concatenate(columns), row_starts),
        shape=(len(readings), len(features)),
    )
