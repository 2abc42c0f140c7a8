"""Measure the starter model on mail that it has not seen.

    python -m benchmarks.starter CORPORA [--part train|test] [--kinds]

With --kinds, a fifth of the written kinds is held out in turn, and a whole starter is built from
the rest, threshold included.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import corpora
from filters.model import STARTER_DIR, load_model
from training.evaluation import measure, percent, score_documents
from training.starter import kind_of, starter_examples
from training.starter.__main__ import train_starter

FOLDS = 5


def row(name, scores, examples):
    rates = measure(scores, corpora.labels_of(examples))
    ham = f"{percent(rates.ham_flagged, 2)} of {rates.ham}"
    spam = f"{percent(rates.spam_caught)} of {rates.spam}"
    print(f"| {name} | {ham} | {spam} | {scores.max():.1f} |", flush=True)


def held_out_kinds():
    examples = starter_examples()
    kinds = sorted({(example.spam, kind_of(example)) for example in examples})
    Random(1).shuffle(kinds)
    fold_of = {kind: at % FOLDS for at, (_, kind) in enumerate(sorted(kinds, key=lambda k: k[0]))}
    scores, tested = [], []
    for fold in range(FOLDS):
        model = train_starter([e for e in examples if fold_of[kind_of(e)] != fold])
        unseen = [e for e in examples if fold_of[kind_of(e)] == fold]
        scores.append(score_documents(model, (e.document for e in unseen)))
        tested += unseen
    row("written kinds, held out", np.concatenate(scores), tested)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--part", choices=("train", "test"), default="test")
    parser.add_argument("--kinds", action="store_true")
    args = parser.parse_args()
    model = load_model(STARTER_DIR)
    print("| mail | ham flagged | spam caught | top score |\n|---|---|---|---|")
    for name in corpora.MAIL:
        examples = corpora.examples_of(args.corpora, name, args.part)
        row(f"{name}/{args.part}", score_documents(model, (e.document for e in examples)), examples)
    if args.kinds:
        held_out_kinds()


if __name__ == "__main__":
    main()
