"""Run Chen et al.'s keyword experiments on one draw of training and test messages."""

from dataclasses import dataclass, replace

import numpy as np

from filters.segmentation import segment
from training.evaluation import Floats
from training.keyword_knn.candidates import NOT_A_TEMPLATE, Candidates, Trial
from training.keyword_knn.genetic import one_point_crossover
from training.keyword_knn.trainer import DEFAULTS, Settings, prepare, search
from training.progress import progress
from training.reproduce.corpus import Corpus, Rows
from training.segmentation.terms import Terms

PAPER = Settings(weighted=False, first_density=0.5)
NEIGHBOURS = (1, 3, 5)
EARLY_GENERATION = 2  # after which the paper reports over 94% for every k


@dataclass(frozen=True)
class Curves:
    """Each has a row for each run, and a column for each generation from 0."""

    test: Floats
    training: Floats
    keywords: Floats  # the share kept
    templates: Floats


@dataclass(frozen=True)
class SetResult:
    no_ga: dict[int, float]  # by k
    early: dict[int, float]  # the intelligent GA at EARLY_GENERATION, by k
    plain: Curves
    intelligent: Curves
    by_information_gain: float  # no GA
    weighted: float  # no GA
    product: Curves


class _Experiment:
    def __init__(
        self, corpus: Corpus, train: Rows, test: Rows, settings: Settings, rng: np.random.Generator
    ) -> None:
        self._rng = rng
        self._candidates, self._training = prepare(
            corpus.pick(train), corpus.spam[train], corpus.clusters[train], rng, settings
        )
        self._test = _trial(self._candidates, corpus, test)

    def without_ga(self, neighbours: int = 1) -> float:
        everything = np.ones(len(self._candidates), np.bool_)
        return self._candidates.accuracy(everything, self._test, neighbours)

    def with_ga(self, runs: int, settings: Settings) -> Curves:
        table = np.array([self._run(settings) for _ in progress(range(runs), "GA runs")])
        return Curves(*np.moveaxis(table, 2, 0))

    def _run(self, settings: Settings) -> list[tuple[float, ...]]:
        return [
            (
                self._candidates.accuracy(best.chromosome, self._test, settings.neighbours),
                best.objectives[0],
                *(float(bits.mean()) for bits in self._candidates.split(best.chromosome)),
            )
            for best in search(self._candidates, self._training, self._rng, settings)
        ]


def run_set(
    corpus: Corpus, train: Rows, test: Rows, runs: int, generations: int, rng: np.random.Generator
) -> SetResult:
    paper, by_gain, product = (
        _Experiment(corpus, train, test, settings, rng)
        for settings in (PAPER, replace(PAPER, by_information_gain=True), DEFAULTS)
    )
    full, early = (replace(PAPER, generations=count) for count in (generations, EARLY_GENERATION))
    return SetResult(
        no_ga={k: paper.without_ga(k) for k in NEIGHBOURS},
        early={
            k: paper.with_ga(runs, replace(early, neighbours=k)).test[:, -1].mean()
            for k in NEIGHBOURS
        },
        plain=paper.with_ga(runs, replace(full, crossover=one_point_crossover)),
        intelligent=paper.with_ga(runs, full),
        by_information_gain=by_gain.without_ga(),
        weighted=product.without_ga(),
        product=product.with_ga(runs, DEFAULTS),
    )


def _trial(candidates: Candidates, corpus: Corpus, rows: Rows) -> Trial:
    words = [
        np.array(segment(document.folded, candidates.dictionary, candidates.frequent_strings).keys)
        for document in corpus.pick(rows)
    ]
    vectors = Terms.of(words).vectors(candidates.keywords, candidates.weights)
    return Trial(vectors, corpus.spam[rows], np.full(len(rows), NOT_A_TEMPLATE))
