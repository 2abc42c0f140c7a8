"""Train a whole model: every text filter, then the combiner on their out-of-fold signals.

Folds are split by near-duplicate cluster, and each cluster counts once in the calibration, so the
rates in the manifest are those of mail that is new to the model. The same examples and seed give
the same arrays, in whatever order the examples come.
"""

import hashlib
import importlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
from numpy.typing import NDArray

from filters.combiner import Combiner, Signals, TextFilters
from filters.errors import InputError
from filters.model import Model, new_model
from filters.near_copies.clusters import cluster
from filters.scanner import fixed_evidence
from filters.text_filter import NAMES
from training import combiner, paperwork
from training.evaluation import Floats, measure
from training.examples import Example
from training.progress import progress, working_on

MIN_CLUSTERS = 3  # of each class
MAX_COPIES = 5  # of one cluster
MAX_TRAINED = 60_000
_FOLDS, _FOLDS_WHEN_LARGE, _LARGE = 5, 3, 30_000

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Corpus:
    examples: list[Example]
    spam: NDArray[np.bool_]
    clusters: NDArray[np.int64]


@dataclass(frozen=True)
class HeldOut:
    """One message of each cluster, as judged by filters that did not train on it."""

    examples: list[Example]
    signals: list[Signals]
    spam: NDArray[np.bool_]
    fixed: Floats

    def scores(self, fitted: Combiner) -> Floats:
        learned: Floats = np.array([sum(fitted.points(s).values()) for s in self.signals])
        return learned + self.fixed


def train_model(examples: Sequence[Example], seed: int = 0) -> Model:
    corpus = prepare(examples, seed)
    held_out = cross_validate(corpus, corpus.clusters, seed)
    return assemble(corpus, held_out, combiner.HAM_RATE, seed, starter=False)


def prepare(examples: Sequence[Example], seed: int) -> Corpus:
    """Cluster the examples, and thin out large clusters and a corpus past MAX_TRAINED."""
    ordered = sorted(examples, key=lambda e: (e.document.folded, e.spam))
    clusters = cluster([example.document for example in ordered])
    copies: Counter[tuple[int, bool]] = Counter()
    kept: list[list[int]] = [[], []]
    for index in np.random.default_rng(seed).permutation(len(ordered)).tolist():
        key = (clusters[index], ordered[index].spam)
        copies[key] += 1
        if copies[key] <= MAX_COPIES:
            kept[ordered[index].spam].append(index)
    for is_spam, name in enumerate(("ham", "spam")):
        distinct = len({clusters[index] for index in kept[is_spam]})
        if distinct < MIN_CLUSTERS:
            found = f"only {distinct} distinct" if distinct else "no"
            raise InputError(f"{found} {name} to train on: at least {MIN_CLUSTERS} are needed")
    share = max(MAX_TRAINED // 2, MAX_TRAINED - min(map(len, kept)))
    chosen = sorted(kept[0][:share] + kept[1][:share])
    spam = np.array([ordered[index].spam for index in chosen])
    return Corpus([ordered[index] for index in chosen], spam, clusters[chosen])


def cross_validate(corpus: Corpus, groups: NDArray[np.int64], seed: int) -> HeldOut:
    """No group is split between folds. Groups are clusters, or something coarser."""
    folds = _folds(groups, corpus.spam, seed)
    # The first message of each label in each cluster stands for it.
    _, firsts = np.unique(corpus.clusters * 2 + corpus.spam, return_index=True)
    signals: dict[int, Signals] = {}
    for fold in progress(np.unique(folds).tolist(), "cross-validating"):
        rest = np.flatnonzero(folds != fold)
        if len(set(corpus.spam[rest])) < 2:
            raise InputError("the ham and the spam are near-copies of each other; check the labels")
        filters = _train_filters(corpus, rest, seed)
        for index in firsts[folds[firsts] == fold].tolist():
            signals[index] = filters.signals(corpus.examples[index].document)
    examples = [corpus.examples[index] for index in signals]
    fixed = [sum(e.score for e in fixed_evidence(x.document.message)) for x in examples]
    return HeldOut(examples, list(signals.values()), corpus.spam[list(signals)], np.array(fixed))


def assemble(corpus: Corpus, held_out: HeldOut, ham_rate: float, seed: int, starter: bool) -> Model:
    fitted = combiner.fit(held_out.signals, held_out.spam, held_out.fixed, ham_rate)
    with working_on("training"):
        filters = _train_filters(corpus, np.arange(len(corpus.spam)), seed)
    facts = {
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "starter": starter,
        "trained_on": {
            "ham": int((~corpus.spam).sum()),
            "spam": int(corpus.spam.sum()),
            "clusters": len(np.unique(corpus.clusters)),
            "seed": seed,
            "digest": digest_of(corpus.examples),
        },
        "rates": measure(held_out.scores(fitted), held_out.spam).as_shares(),
    }
    documents = [example.document for example in corpus.examples]
    ordinary = paperwork.train(documents, corpus.spam, corpus.clusters)
    return new_model(filters, fitted, ordinary, facts)


def digest_of(examples: Sequence[Example]) -> str:
    """One hash of the texts and their labels, by which a model names its training mail."""
    labelled = sorted(f"{e.spam:d}{e.document.folded}".encode(errors="replace") for e in examples)
    return hashlib.sha256(b"\xff".join(labelled)).hexdigest()[:16]


def _folds(groups: NDArray[np.int64], spam: NDArray[np.bool_], seed: int) -> Indices:
    """Deal the groups out in turn, ham first, so that every fold gets its share of both."""
    _, group_of = np.unique(groups, return_inverse=True)
    spam_share = np.bincount(group_of, spam) / np.bincount(group_of)
    order = np.lexsort((np.random.default_rng(seed).random(len(spam_share)), spam_share))
    count = _FOLDS if len(spam) < _LARGE else _FOLDS_WHEN_LARGE
    folds: Indices = (np.argsort(order) % count)[group_of]
    return folds


def _train_filters(corpus: Corpus, indices: Indices, seed: int) -> TextFilters:
    documents = [corpus.examples[index].document for index in indices]
    spam, clusters = corpus.spam[indices], corpus.clusters[indices]
    twins = {name: importlib.import_module(f"training.{name}") for name in NAMES}
    return TextFilters({name: twins[name].train(documents, spam, clusters, seed) for name in NAMES})
