"""Train a whole model: every filter, then the combiner on their out-of-fold signals.

Folds are split by near-duplicate cluster, and each cluster counts once in the calibration, so the
rates in the manifest are those of mail that is new to the model. A model for mail builds on the
starter. The same examples and seed give the same arrays, in whatever order the examples come.
"""

import hashlib
import importlib
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random

import numpy as np
from numpy.typing import NDArray

from filters import STARTER_DIR
from filters.attachments.content import AttachedContent, PictureContent
from filters.attachments.extraction import IMAGE_TEXT_SCORE
from filters.combiner import Combiner, TextFilters
from filters.errors import InputError
from filters.model import Model, load_model, new_model
from filters.near_copies.clusters import cluster
from filters.paperwork import Paperwork
from filters.scanner import NOTHING_ATTACHED, Case
from filters.text_filter import NAMES
from filters.verdict import SPAM_THRESHOLD, Evidence
from training import combiner, padding, paperwork
from training.calibration import ADDED_RATE, HAM_RATE, Ham, calibrate, made_cautious
from training.evaluation import Floats, measure, score_examples
from training.examples import Example
from training.progress import progress, working_on
from training.starter import stand_in_judges

MIN_DISTINCT = 3  # texts of each class
FEWEST_TO_TRAIN_ANEW = 50  # messages of each class
STARTER_UNTIL = 600  # messages of each class; with so many, the starter has its least weight
MAX_SIGNED = 2000
MAX_COPIES = 5  # of one cluster
MAX_TRAINED = 60_000
_FOLDS, _FOLDS_WHEN_LARGE, _LARGE = 5, 3, 30_000

_IMAGE_TEXT = Evidence("IMAGE_TEXT", IMAGE_TEXT_SCORE, "")

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Corpus:
    examples: list[Example]
    spam: NDArray[np.bool_]
    clusters: NDArray[np.int64]


@dataclass(frozen=True)
class HeldOut:
    """One message of each cluster, as judged by filters that did not train on it."""

    rows: list[int]  # in the corpus
    cases: list[Case]
    spam: NDArray[np.bool_]
    typical: list[Case]  # the ham that tells how often good mail is flagged
    # Some of that ham again, with a reserved signature as text and as a picture.
    signed: list[Case]
    pictured: list[Case]

    def scores(self, fitted: Combiner) -> Floats:
        return np.array([case.score(fitted) for case in self.cases])

    def ham(self, rate: float) -> list[Ham]:
        return [
            Ham(self.typical, rate),
            *(Ham(c, rate + ADDED_RATE) for c in (self.signed, self.pictured)),
        ]


Trainer = Callable[[Indices], TextFilters]  # trains every filter on some rows of a corpus


class Training:
    """A site's model in the making. Its steps are apart, so a benchmark can look between them."""

    def __init__(
        self,
        examples: Sequence[Example],
        seed: int,
        starter: Model | None = None,
        starter_until: int = STARTER_UNTIL,
    ) -> None:
        self.corpus, self._seed = prepare(examples, seed), seed
        documents = [example.document for example in self.corpus.examples]
        # The starter knows mail. What is spam among short texts, such as a slogan, is not in mail.
        is_mail = sum(map(padding.is_mail, documents)) * 2 > len(documents)
        self._starter = (starter or load_model(STARTER_DIR)) if is_mail else None
        self._fewer = int(min(self.corpus.spam.sum(), (~self.corpus.spam).sum()))
        self._grown = min(1.0, self._fewer / starter_until) if starter_until else 1.0
        if self._starter and self.corpus.spam.sum() < FEWEST_TO_TRAIN_ANEW:
            self._paperwork = self._starter.paperwork
        else:
            self._paperwork = paperwork.train(documents, self.corpus.spam, self.corpus.clusters)
        self.held_out = cross_validate(
            self.corpus, self.corpus.clusters, seed, self._train, self._paperwork, self._rescued()
        )
        with working_on("training"):
            self._filters = self._train(np.arange(len(documents)))
        # Kinds of good mail that the site may not have met yet must not be flagged either.
        written = [e.document for e in stand_in_judges() if not e.spam] if is_mail else []
        cases = [Case.of(self._filters, document, NOTHING_ATTACHED) for document in written]
        self._unfamiliar_ham = Ham(cases, HAM_RATE + ADDED_RATE)

    def fit_combiner(self, inputs: Collection[str] = NAMES) -> Combiner:
        held_out, prior = self.held_out, self._starter.combiner if self._starter else None
        signals = [case.signals for case in held_out.cases]
        if prior and min(held_out.spam.sum(), (~held_out.spam).sum()) < FEWEST_TO_TRAIN_ANEW:
            weights = dict.fromkeys(NAMES, 0.0) | dict(prior.weights)
            fitted = replace(prior, weights=weights, passage_bar=combiner.NO_PASSAGE)
        else:
            fitted = combiner.fit(
                signals, held_out.spam, inputs=inputs, prior=prior, grown=self._grown
            )
        if prior:
            prior = made_cautious(prior, int((~held_out.spam).sum()), int(held_out.spam.sum()))
        return calibrate(fitted, [*held_out.ham(HAM_RATE), self._unfamiliar_ham], prior)

    def model(self, provisional: bool = False) -> Model:
        parts = self._filters, self.fit_combiner(), self._paperwork
        return assemble(self.corpus, self.held_out, *parts, seed=self._seed, starter=provisional)

    def _rescued(self) -> set[int]:
        """The rows of the good mail that was reported, and that the starter flags.

        These are the worst of an unknown amount. A threshold that passed them all before they are
        learned would catch little, so they are learned but have no say in it.
        """
        if not self._starter:
            return set()
        rows = [row for row, e in enumerate(self.corpus.examples) if e.reported and not e.spam]
        scores = score_examples(self._starter, (self.corpus.examples[row] for row in rows))
        return {row for row, score in zip(rows, scores, strict=True) if score >= SPAM_THRESHOLD}

    def _train(self, rows: Indices) -> TextFilters:
        """A filter whose twin can `refine` the starter's does so. Any other is trained anew, if
        there is mail enough, and is otherwise the starter's."""
        documents = [self.corpus.examples[row].document for row in rows]
        spam, clusters = self.corpus.spam[rows], self.corpus.clusters[rows]
        known = self._starter.filters if self._starter else TextFilters()
        is_scant = self._fewer < FEWEST_TO_TRAIN_ANEW
        filters = TextFilters()
        for name in NAMES:
            twin = importlib.import_module(f"training.{name}")
            if name in known and hasattr(twin, "refine"):
                filters[name] = twin.refine(known[name], documents, spam, clusters, self._grown)
            elif name in known and (is_scant or len(set(spam)) < 2):
                filters[name] = known[name]
            elif len(set(spam)) < 2:
                raise InputError(
                    "the ham and the spam are near-copies of each other; check the labels"
                )
            else:
                filters[name] = twin.train(documents, spam, clusters, self._seed)
        return filters


def train_model(examples: Sequence[Example], seed: int = 0) -> Model:
    for is_spam, name in enumerate(("ham", "spam")):
        distinct = len({e.document.folded for e in examples if e.spam == is_spam})
        if distinct < MIN_DISTINCT:
            found = f"only {distinct} distinct" if distinct else "no"
            raise InputError(f"{found} {name} to train on: at least {MIN_DISTINCT} are needed")
    return Training(examples, seed).model()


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
    share = max(MAX_TRAINED // 2, MAX_TRAINED - min(map(len, kept)))
    chosen = sorted(kept[0][:share] + kept[1][:share])
    spam = np.array([ordered[index].spam for index in chosen])
    return Corpus([ordered[index] for index in chosen], spam, clusters[chosen])


def cross_validate(
    corpus: Corpus,
    groups: NDArray[np.int64],
    seed: int,
    train: Trainer,
    ordinary: Paperwork,
    untypical: Collection[int] = (),
) -> HeldOut:
    """No group is split between folds. Groups are clusters, or something coarser."""
    folds, random = _folds(groups, corpus.spam, seed), Random(seed)
    # The first message of each label in each cluster stands for it.
    _, firsts = np.unique(corpus.clusters * 2 + corpus.spam, return_index=True)
    ham = [row for row in firsts.tolist() if not corpus.spam[row] and row not in untypical]
    good_mail = [row for row in ham if padding.is_mail(corpus.examples[row].document)]
    to_sign = set(random.sample(good_mail, min(len(good_mail), MAX_SIGNED)))
    cases: dict[int, Case] = {}
    signed, pictured = [], []
    for fold in progress(np.unique(folds).tolist(), "cross-validating"):
        filters = train(np.flatnonzero(folds != fold))
        for row in firsts[folds[firsts] == fold].tolist():
            example = corpus.examples[row]
            cases[row] = Case.of(filters, example.document, ordinary.sift(example.attached))
            if row in to_sign:
                signature = padding.signatures(reserved=True).draw(example.document, random)
                copy = padding.signed(example.document, signature)
                signed.append(Case.of(filters, copy, NOTHING_ATTACHED))
                card = AttachedContent((PictureContent(signature.text),), evidence=(_IMAGE_TEXT,))
                pictured.append(Case.of(filters, example.document, ordinary.sift(card)))
    rows, typical = list(cases), [cases[row] for row in ham]
    return HeldOut(rows, list(cases.values()), corpus.spam[rows], typical, signed, pictured)


def assemble(
    corpus: Corpus,
    held_out: HeldOut,
    filters: TextFilters,
    fitted: Combiner,
    ordinary: Paperwork,
    seed: int,
    starter: bool,
) -> Model:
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
