"""From labelled documents to a KeywordKnn.

Near-duplicates are collapsed first, or whole adverts come out as words and templates vote for
their own copies. The caps in `Settings` bound the time, whatever the size of the corpus.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.keyword_knn import KeywordKnn
from filters.segmentation import WordSet, segment
from training.keyword_knn.candidates import NOT_A_TEMPLATE, Candidates, Trial
from training.keyword_knn.genetic import (
    POPULATION,
    Chromosome,
    Crossover,
    Individual,
    evolve,
    intelligent_crossover,
)
from training.segmentation.dictionary import jieba_dictionary
from training.segmentation.frequent_strings import frequent_strings
from training.segmentation.sampling import distinct, evenly
from training.segmentation.terms import Terms, top

MIN_WEIGHT = 0.05


@dataclass(frozen=True)
class Settings:
    by_information_gain: bool = False  # rank keywords by that, and not by TF-IDF
    weighted: bool = True  # weigh a keyword by how well it tells the classes apart
    messages: int = 6000  # that keywords are ranked on
    keywords: int = 3000
    templates: int = 1500
    trial_messages: int = 600  # that fitness is measured on
    neighbours: int = 1  # that vote when fitness is measured; the filter asks one
    first_density: float = 0.9  # the share of bits set in the first population
    crossover: Crossover = intelligent_crossover
    generations: int = 3
    target_accuracy: float = 0.995


DEFAULTS = Settings()


def train(
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.integer],
    seed: int,
    settings: Settings = DEFAULTS,
) -> KeywordKnn:
    rng = np.random.default_rng(seed)
    candidates, trial = prepare(documents, spam, clusters, rng, settings)
    for best in search(candidates, trial, rng, settings):
        if best.objectives[0] >= settings.target_accuracy:
            break
    return candidates.build(best.chromosome)


def prepare(
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.integer],
    rng: np.random.Generator,
    settings: Settings,
) -> tuple[Candidates, Trial]:
    """The candidates, and the training messages that the GA measures accuracy on."""
    sample = evenly(distinct(spam, clusters, rng), spam)[: settings.messages]
    texts, labels = [documents[index].folded for index in sample], spam[sample]
    dictionary = jieba_dictionary()
    adverts = (text for text, is_spam in zip(texts, labels, strict=True) if is_spam)
    mined = WordSet.of(frequent_strings(adverts))
    terms = Terms.of([np.array(segment(text, dictionary, mined).keys) for text in texts])
    ranks = terms.information_gain(labels) if settings.by_information_gain else terms.tf_idf()
    keywords = top(ranks, settings.keywords)
    weights = np.ones(len(keywords), np.float32)
    if settings.weighted:
        weights[:] = np.maximum(terms.contrast(labels)[keywords], MIN_WEIGHT)
    vectors = terms.vectors(terms.keys[keywords], weights)

    templates = np.argsort(labels[: settings.templates], kind="stable")
    template_of = np.full(len(sample), NOT_A_TEMPLATE)
    template_of[templates] = np.arange(len(templates))
    tried = slice(settings.trial_messages)
    return (
        Candidates(
            dictionary, mined, terms.keys[keywords], weights, vectors[templates], labels[templates]
        ),
        Trial(vectors[tried], labels[tried], template_of[tried]),
    )


def search(
    candidates: Candidates, trial: Trial, rng: np.random.Generator, settings: Settings
) -> Iterator[Individual]:
    """The most accurate of the elite set, from generation 0 to the last."""
    known: dict[bytes, tuple[float, ...]] = {}

    def evaluate(chromosome: Chromosome) -> tuple[float, ...]:
        key = np.packbits(chromosome).tobytes()
        if key not in known:
            known[key] = candidates.objectives(chromosome, trial, settings.neighbours)
        return known[key]

    first = list(rng.random((POPULATION, len(candidates))) < settings.first_density)
    elites = evolve(first, evaluate, settings.crossover, rng)
    return (elite[0] for elite in islice(elites, settings.generations + 1))
