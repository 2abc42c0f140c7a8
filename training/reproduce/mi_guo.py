"""`reproduce mi-guo`: Tables I, III and IV and Figure 3 of Mi & Guo.

Each experiment runs twice on the same draws: on the method as published, and with milterd's
departures from it.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from filters.document import Document
from filters.segmentation import segment
from training.multilevel.trainer import Settings, read
from training.progress import progress
from training.reproduce.corpus import Corpus, add_corpus_arguments, load_corpus
from training.reproduce.mi_guo_runs import PAPER, PRODUCT, Draw, Form, Scores
from training.reproduce.output import percent, plot, plots_are_possible, print_table
from training.segmentation.dictionary import jieba_dictionary, jieba_entries

RUNS = 3
MAX_TABLE_I_MESSAGES = 5000  # of each class
# The paper names no stop list, so take particles, prepositions, conjunctions and interjections.
WORD_CLASSES = (("v",), ("r",), ("u", "p", "c", "y", "e"))
TABLE_I = {
    "length": (58, 38),
    "nouns": (9, 4),
    "verbs": (7, 6),
    "pronouns": (0, 1),
    "stop words": (7, 8),
    "sensitive information": (2, 0),
    "special characters": (3, 0),
    "anti-interception": (2, 0),
}

Variant = Callable[[Draw, Settings], Scores]


def _features(topics: bool, properties: bool) -> Variant:
    return lambda draw, settings: draw.measure(replace(settings, properties=properties), topics)


def _classifiers(count: float, tree: bool = True) -> Variant:
    def measure(draw: Draw, settings: Settings) -> Scores:
        boosting = replace(settings.boosting, classifiers=int(count))
        points = settings.typical_points if tree else None
        return draw.measure(replace(settings, boosting=boosting, typical_points=points))

    return measure


def _spam_share(share: float) -> Variant:
    return lambda draw, settings: draw.measure(settings, spam_share=share)


def _share_of_samples(share: float) -> Variant:
    return lambda draw, settings: draw.measure(
        replace(settings, words_per_message=share, min_words=0, max_word_share=1)
    )


def _share_of_words(share: float) -> Variant:
    return lambda draw, settings: draw.measure(
        replace(settings, words_per_message=np.inf, max_word_share=share)
    )


def _threshold(points: float) -> Variant:
    return lambda draw, settings: draw.measure(replace(settings, typical_points=points))


# Each row has the paper's precision, recall and F1 for spam, for ham, and weighted.
TABLE_III = (
    ("A", _features(False, False), "85.6 85.1 85.4 78.9 79.6 79.3 82.9 82.8 82.8"),
    ("A + C", _features(False, True), "91.6 90.8 91.2 87.0 88.2 87.6 89.7 89.7 89.7"),
    ("A + B", _features(True, False), "85.7 85.5 85.6 79.4 79.6 79.5 83.1 83.1 83.1"),
    ("A + B + C", _features(True, True), "92.0 90.8 91.4 87.1 88.8 87.9 90.0 90.0 90.0"),
)
TABLE_IV = (
    ("naive Bayes", _classifiers(1, False), "84.6 67.2 74.9 63.8 82.5 72.0 76.0 73.5 73.7"),
    ("+ tree", _classifiers(1), "85.7 85.5 85.6 79.4 79.6 79.5 83.1 83.1 83.1"),
    ("+ AdaBoost", _classifiers(20, False), "87.3 92.5 91.2 87.0 88.2 87.6 89.7 89.7 89.7"),
    ("+ both", _classifiers(20), "92.0 90.8 91.4 87.1 88.8 87.9 90.0 90.0 90.0"),
)


@dataclass(frozen=True)
class Sweep:
    name: str
    values: tuple[float, ...]
    paper_best: float
    variant: Callable[[float], Variant]
    score: str = "precision"  # the field of Scores that is shown


_SHARES = (0.0625, 0.125, 0.25, 0.5, 1)
_POINTS = (0.5, 1, 1.5, 2, 2.5, 3)
SWEEPS = (
    Sweep("a. classifiers", (1, 5, 10, 20, 30, 40), 20, _classifiers),
    Sweep("b. share of spam in training", (0.1, 0.25, 0.5, 0.75, 0.9), 0.5, _spam_share),
    Sweep("c. words, as a share of the samples", _SHARES, 0.25, _share_of_samples),
    Sweep("c. words, as a share of all words", _SHARES, 0.5, _share_of_words),
    Sweep("d. typical threshold", _POINTS, 1.5, _threshold, "tree_precision"),
    Sweep("d. typical threshold", _POINTS, 1.5, _threshold, "tree_recall"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus_arguments(parser, RUNS)


def run(args: argparse.Namespace) -> int:
    corpus = load_corpus(args.corpus, args.seed)
    args.out.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(args.seed)
    _table_i(corpus, rng)
    seeds = rng.integers(2**32, size=args.runs).tolist()
    draws = {form: [Draw(corpus, form, seed) for seed in seeds] for form in (PAPER, PRODUCT)}
    train, test = draws[PAPER][0].size, draws[PAPER][0].test_size
    print(f"\n{train}+{train} training and {test}+{test} test messages; mean of {args.runs} runs.")
    _table("Table III. Features: A keywords, B topic words, C properties", TABLE_III, draws)
    _table("Table IV. Classifiers", TABLE_IV, draws)
    _figure_3(args.out / "mi-guo.png", draws)
    return 0


def _mean(variant: Variant, form: Form, draws: Sequence[Draw]) -> Scores:
    return Scores(*np.mean([variant(draw, form.settings) for draw in draws], axis=0))


def _table_i(corpus: Corpus, rng: np.random.Generator) -> None:
    tags = {word: tag for word, _, tag in jieba_entries()}
    rows = corpus.draw(corpus.train, MAX_TABLE_I_MESSAGES, MAX_TABLE_I_MESSAGES, rng)
    counts = np.array([_table_i_counts(document, tags) for document in corpus.pick(rows)])
    spam, ham = counts[corpus.spam[rows]].mean(axis=0), counts[~corpus.spam[rows]].mean(axis=0)
    print_table(
        "Table I. Mean of a message",
        ["", "paper, spam", "paper, ham", "ours, spam", "ours, ham"],
        (
            [name, *map(str, claims), f"{spam[at]:.2f}", f"{ham[at]:.2f}"]
            for at, (name, claims) in enumerate(TABLE_I.items())
        ),
    )


def _table_i_counts(document: Document, tags: dict[str, str]) -> list[int]:
    words = segment(document.folded, jieba_dictionary())
    found = [tags.get(words.text[start:end], "") for start, end in words.spans]
    by_class = [sum(tag.startswith(initials) for tag in found) for initials in WORD_CLASSES]
    length, nouns, contacts, special, disguises = read(document).properties
    return [length, nouns, *by_class, len(contacts), special, disguises]


def _table(
    title: str, rows: Sequence[tuple[str, Variant, str]], draws: dict[Form, list[Draw]]
) -> None:
    header = [f"{group} {score}" for group in ("spam", "ham", "all") for score in ("P", "R", "F1")]
    table = []
    for name, variant, claims in progress(rows, title.partition(".")[0]):
        table.append([name, "paper", *claims.split()])
        for form, its_draws in draws.items():
            scores = _mean(variant, form, its_draws)[: len(header)]
            table.append(["", f"ours, {form.name}", *map(percent, scores)])
    print_table(title, ["", "", *header], table)


def _figure_3(path: Path, draws: dict[Form, list[Draw]]) -> None:
    curves = {}
    for sweep in SWEEPS:
        table = []
        for form, its_draws in draws.items():
            curve = curves[sweep.name, form] = [
                getattr(_mean(sweep.variant(value), form, its_draws), sweep.score)
                for value in progress(sweep.values, sweep.name)
            ]
            table.append([form.name, *map(percent, curve)])
        label = sweep.score.replace("_", " ")
        print_table(
            f"Figure 3{sweep.name}: {label}. The paper chose {sweep.paper_best:g}",
            ["", *(f"{value:g}" for value in sweep.values)],
            table,
        )
    if not plots_are_possible():
        return
    with plot(path, 2, len(SWEEPS) // 2) as panels:
        for sweep, panel in zip(SWEEPS, panels, strict=True):
            for form in draws:
                percents = 100 * np.array(curves[sweep.name, form])
                panel.plot(sweep.values, percents, "o-", label=form.name)
            panel.axvline(sweep.paper_best, color="grey", linestyle=":", label="paper's choice")
            panel.set(xlabel=sweep.name, ylabel=f"{sweep.score.replace('_', ' ')}, %")
