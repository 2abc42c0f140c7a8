"""Train on each corpus's `train` with default settings, and measure on its `test`.

    python -m benchmarks.accuracy CORPORA [--only NAME...] [--save DIR]

Each filter is then left out in turn: the combiner is fitted again without it.
"""

import argparse
import resource
import time
from pathlib import Path

import numpy as np

from benchmarks import corpora
from filters.model import save_model
from filters.scanner import Case
from filters.text_filter import NAMES
from training import pipeline
from training.evaluation import measure, percent

SEED = 0


def row(corpus, name, rates):
    cells = (
        percent(rates.caught_at_1_percent, 2),
        percent(1 - rates.auc, 3),
        percent(rates.spam_caught),
        percent(rates.ham_flagged, 2),
    )
    print(f"| {corpus} | {name} | {' | '.join(cells)} |", flush=True)


def run(root, name, save):
    started = time.process_time()
    training = pipeline.Training(corpora.examples_of(root, name, "train"), SEED)
    held_out, model = training.held_out, training.model()
    seconds = time.process_time() - started
    if save:
        save_model(model, save / name)
    row(
        name,
        "all, cross-validated on train",
        measure(held_out.scores(model.combiner), held_out.spam),
    )

    examples = corpora.examples_of(root, name, "test")
    cases = [Case.of(model.filters, e.document, model.paperwork.sift(e.attached)) for e in examples]

    def rates(fitted):
        return measure(
            np.array([case.score(fitted) for case in cases]), corpora.labels_of(examples)
        )

    row(name, "all", rates(model.combiner))
    for left_out in NAMES:
        row(name, f"without {left_out}", rates(training.fit_combiner(set(NAMES) - {left_out})))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    return f"{name}: trained in {seconds:.0f} s of CPU, peak so far {peak} MB; {model.combiner}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--only", nargs="+", choices=corpora.ALL, default=corpora.ALL)
    parser.add_argument("--save", type=Path, help="keep each model in a folder here")
    args = parser.parse_args()
    print("| corpus | filters | caught at 1% of ham | 1−AUC | caught at 5.0 | ham flagged at 5.0 |")
    print("|---|---|---|---|---|---|")
    print(*[run(args.corpora, name, args.save) for name in args.only], sep="\n")


if __name__ == "__main__":
    main()
