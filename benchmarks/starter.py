"""Measure the starter on mail that it has not seen, with no site training.

    python -m benchmarks.starter CORPORA [--model DIR] [--held-out] [--without SOURCE...]

The shipped starter is measured on each `test` part, pictures included. The other sources have no
such part, so with --held-out a quarter of their sender sites, and of the written kinds, is set
aside in turn, and a whole starter is built from the rest, threshold included. That starter is
then also retrained on the rest of the inbox. With --without, a source is left out altogether.
"""

import argparse
import zlib
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np

from filters import STARTER_DIR
from filters.model import load_model
from filters.scanner import Scanner
from training.evaluation import measure, percent, score_examples
from training.examples import Example
from training.mailboxes.inputs import read_inputs
from training.pipeline import Training
from training.starter import kind_of
from training.starter.recipe import WRITTEN, StarterTraining, group_of, read_sources

FOLDS = 4
LANGUAGES = {"zh": "Chinese", "mi": "Chinese", "ja": "Japanese", "en": "English and others"}


def row(name, judged):
    """`judged` holds a score and a label for each message."""
    rates = measure(*map(np.array, zip(*judged, strict=True)))
    ham = f"{percent(rates.ham_flagged, 2)} of {rates.ham}" if rates.ham else ""
    spam = f"{percent(rates.spam_caught)} of {rates.spam}" if rates.spam else ""
    print(f"| {name} | {ham} | {spam} | {percent(rates.caught_at_1_percent)} |", flush=True)


def mail_of(corpora, source, part):
    ham, spam = (corpora / source / part / label for label in ("ham", "spam"))
    return read_inputs([ham], [spam] if spam.exists() else [], (), ())


def on_test_parts(corpora, scanner):
    for source in ("lists", "ccert", "spamassassin"):
        judged, by_language = [], defaultdict(list)
        for item in mail_of(corpora, source, "test"):
            judged.append((scanner.scan(item.content).verdict.score, item.spam))
            if source == "lists" and item.spam:
                by_language[LANGUAGES[Path(item.source).name[:2]]].append(judged[-1])
        row(f"{source}/test", judged)
        for language, own in sorted(by_language.items()):
            row(f"{source}/test, {language}", own)


@cache
def as_received(corpora, source):
    """With the names of its recipients, which the starter's own copy lacks."""
    return [Example.of(item) for item in mail_of(corpora, source, "train")]


def judge(model, examples):
    return list(zip(score_examples(model, examples), (e.spam for e in examples), strict=True))


def one_fold(corpora, fold):
    sources = read_sources(corpora)
    kinds = sorted({(example.spam, kind_of(example)) for example in sources[WRITTEN]})
    fold_of_kind = {kind: at % FOLDS for at, (_, kind) in enumerate(kinds)}

    def is_held(source, example):
        group = group_of(source, example)
        if source == WRITTEN:
            own = zlib.crc32(example.document.folded.encode()) % FOLDS
            return fold_of_kind.get(group, own) == fold
        return group is not None and zlib.crc32(group.encode()) % FOLDS == fold

    rest = {name: [e for e in own if not is_held(name, e)] for name, own in sources.items()}
    starter = StarterTraining(rest).model()
    mail = {name: as_received(corpora, name) for name in ("inbox", "notices")} | {
        WRITTEN: sources[WRITTEN]
    }
    held = {name: [e for e in own if is_held(name, e)] for name, own in mail.items()}
    results = {f"{name}, held out": judge(starter, own) for name, own in held.items()}
    site = Training([e for e in mail["inbox"] if not is_held("inbox", e)], 0, starter).model()
    return results | {"inbox, held out, after training on the rest": judge(site, held["inbox"])}


def without(corpora, source):
    sources = read_sources(corpora)
    left_out = sources.pop(source)
    starter = StarterTraining(sources).model()
    unseen = left_out if source == WRITTEN else as_received(corpora, source)
    return {f"{source}, left out whole": judge(starter, unseen)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--model", type=Path, default=STARTER_DIR)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--without", nargs="+", default=[], metavar="SOURCE")
    args = parser.parse_args()
    print("| mail | ham flagged | spam caught | caught at 1% of ham |\n|---|---|---|---|")
    on_test_parts(args.corpora, Scanner(load_model(args.model)))
    results = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(one_fold, args.corpora, fold) for fold in range(FOLDS * args.held_out)]
        for job in jobs + [pool.submit(without, args.corpora, name) for name in args.without]:
            for name, judged in job.result().items():
                results[name] += judged
    for name, judged in results.items():
        row(name, judged)


if __name__ == "__main__":
    main()
