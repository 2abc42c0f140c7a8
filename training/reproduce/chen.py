"""`reproduce chen`: the keyword experiments of Chen et al., under two protocols.

The paper draws training and test messages from one pool, so copies of an advert fall on both
sides. The second protocol tests on the corpus's `test` part alone. A small corpus gives smaller
draws, and the headings say so.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from training.reproduce.chen_runs import EARLY_GENERATION, NEIGHBOURS, SetResult, run_set
from training.reproduce.corpus import Corpus, Rows, add_corpus_arguments, load_corpus, positive
from training.reproduce.output import percent, plot, plots_are_possible, print_table

SETS = ("I", "II", "III")
RUNS = 30
GENERATIONS = 20
TRAINING_SIZE = 100  # of each class, as are the next two
POOLED_TEST_SIZE = 500
UNSEEN_TEST_SIZE = 250
CLAIMED_ACCURACY = 94

Row = tuple[str, str, Callable[[SetResult], float]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus_arguments(parser, RUNS)
    parser.add_argument(
        "--generations", type=positive, default=GENERATIONS, help=f"(default: {GENERATIONS})"
    )


def run(args: argparse.Namespace) -> int:
    corpus = load_corpus(args.corpus, args.seed)
    args.out.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(args.seed)
    for name, source, draw in (
        ("pooled", "all from one pool, as in the paper", _draw_pooled),
        ("unseen", "the test messages new to the model", _draw_unseen),
    ):
        draws = [draw(corpus, rng) for _ in SETS]
        results = [run_set(corpus, *rows, args.runs, args.generations, rng) for rows in draws]
        train, test = (len(rows) // 2 for rows in draws[0])
        title = f"{train}+{train} training and {test}+{test} test messages, {source}"
        _print(f"{title}. Percent; mean of {args.runs} runs.", results, args.generations)
        _plot(args.out / f"chen-{name}.png", results)
    return 0


def _draw_pooled(corpus: Corpus, rng: np.random.Generator) -> tuple[Rows, Rows]:
    pool = np.arange(len(corpus.documents))
    size = min(TRAINING_SIZE, corpus.smaller_class(pool) // 2)
    train = corpus.draw(pool, size, size, rng)
    rest = np.setdiff1d(pool, train)
    size = min(POOLED_TEST_SIZE, corpus.smaller_class(rest))
    return train, corpus.draw(rest, size, size, rng)


def _draw_unseen(corpus: Corpus, rng: np.random.Generator) -> tuple[Rows, Rows]:
    train = min(TRAINING_SIZE, corpus.smaller_class(corpus.train))
    test = min(UNSEEN_TEST_SIZE, corpus.smaller_class(corpus.test))
    return corpus.draw(corpus.train, train, train, rng), corpus.draw(corpus.test, test, test, rng)


def _rows_for(k: int) -> list[Row]:
    return [
        (f"k = {k}, no GA", "", lambda r: r.no_ga[k]),
        (f"k = {k}, intelligent GA, generation {EARLY_GENERATION}", "> 94", lambda r: r.early[k]),
    ]


def _print(title: str, results: Sequence[SetResult], generations: int) -> None:
    last = f"generation {generations}"
    rows: list[Row] = [
        ("no GA", "below intelligent GA", lambda r: r.no_ga[1]),
        (f"plain GA, {last}", "below intelligent GA", lambda r: r.plain.test[:, -1].mean()),
        (f"intelligent GA, {last}", "> 94", lambda r: r.intelligent.test[:, -1].mean()),
        ("  its deviation between runs", "", lambda r: r.intelligent.test[:, -1].std()),
        ("  keywords kept", "40-65", lambda r: r.intelligent.keywords[:, -1].mean()),
        ("  templates kept", "35-60", lambda r: r.intelligent.templates[:, -1].mean()),
        ("plain GA on its training set", "", lambda r: r.plain.training[:, -1].mean()),
        ("intelligent GA on its training set", "", lambda r: r.intelligent.training[:, -1].mean()),
        *(row for k in NEIGHBOURS for row in _rows_for(k)),
        ("no GA, candidates by information gain", "", lambda r: r.by_information_gain),
        ("no GA, weighted keywords", "", lambda r: r.weighted),
        ("milterd's defaults", "", lambda r: r.product.test[:, -1].mean()),
    ]
    table = []
    for name, claim, measure in rows:
        values = [float(measure(result)) for result in results]
        table.append([name, claim, *map(percent, [*values, sum(values) / len(values)])])
    print_table(title, ["accuracy, unless it says otherwise", "paper", *SETS, "mean"], table)


def _plot(path: Path, results: Sequence[SetResult]) -> None:
    """The paper's Figures 4 (above) and 5 (below)."""
    if not plots_are_possible():
        return
    with plot(path, 2, len(SETS)) as panels:
        for at, (name, result) in enumerate(zip(SETS, results, strict=True)):
            accuracy, kept = panels[at], panels[len(SETS) + at]
            accuracy.plot(100 * result.intelligent.test.mean(axis=0), label="intelligent GA")
            accuracy.plot(100 * result.plain.test.mean(axis=0), label="plain GA")
            accuracy.axhline(100 * result.no_ga[1], color="C2", label="no GA")
            accuracy.axhline(CLAIMED_ACCURACY, color="grey", linestyle=":", label="paper's claim")
            accuracy.set(title=f"set {name}", ylabel="test accuracy, %")
            kept.plot(100 * result.intelligent.keywords.mean(axis=0), "C4", label="keywords")
            kept.plot(100 * result.intelligent.templates.mean(axis=0), "C3--", label="templates")
            kept.set(xlabel="generation", ylabel="kept by the intelligent GA, %", ylim=(30, 70))
            for panel in (accuracy, kept):
                panel.locator_params(axis="x", integer=True)
