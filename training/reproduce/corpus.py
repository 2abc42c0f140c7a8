"""Read the corpus that an experiment runs on, and draw from it.

A corpus is a folder with `train` and `test`, each a folder with `ham` and `spam` or a labelled
file (`train.tsv`, `train.csv`). One such folder or file alone will do as well: it is split so that
near-duplicates stay together. Raises InputError for anything else, or for too few messages.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.errors import InputError
from filters.near_copies.clusters import cluster
from training.examples import Example, gather

MIN_OF_EACH_CLASS = 10  # in each of the two parts
TEST_SHARE = 1 / 3  # of the clusters, when the corpus is not split already

Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Corpus:
    documents: list[Document]
    spam: NDArray[np.bool_]
    clusters: NDArray[np.int64]
    train: Rows
    test: Rows

    def pick(self, rows: Rows) -> list[Document]:
        return [self.documents[row] for row in rows]

    def smaller_class(self, rows: Rows) -> int:
        return int(np.bincount(self.spam[rows], minlength=2).min())

    def draw(self, rows: Rows, ham: int, spam: int, rng: np.random.Generator) -> Rows:
        """So many of each class, at random and in random order."""
        rows = rng.permutation(rows)
        is_spam = self.spam[rows]
        return rng.permutation(np.concatenate((rows[~is_spam][:ham], rows[is_spam][:spam])))


def add_corpus_arguments(parser: argparse.ArgumentParser, runs: int) -> None:
    parser.add_argument(
        "corpus",
        type=Path,
        help="a folder with ham/ and spam/, a labelled file, or a folder with train and test"
        " of either kind",
    )
    parser.add_argument(
        "--out", type=Path, default=Path("plots"), metavar="DIR", help="for plots (default: plots)"
    )
    parser.add_argument(
        "--runs", type=positive, default=runs, help=f"runs to average (default: {runs})"
    )
    parser.add_argument("--seed", type=_seed, default=0, help="of every random draw (default: 0)")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def _seed(text: str) -> int:
    if not 0 <= int(text) < 2**32:
        raise argparse.ArgumentTypeError("must be from 0 to 4294967295")
    return int(text)


def load_corpus(path: Path, seed: int) -> Corpus:
    train, test = _find(path, "train"), _find(path, "test")
    parts = [_read(train), _read(test)] if train and test else [_read(path)]
    examples = [example for part in parts for example in part]
    documents = [example.document for example in examples]
    clusters = cluster(documents)
    in_test = np.arange(len(examples)) >= len(parts[0])
    if len(parts) == 1:
        in_test = (np.random.default_rng(seed).random(len(examples)) < TEST_SHARE)[clusters]
    spam = np.array([example.spam for example in examples], np.bool_)
    corpus = Corpus(documents, spam, clusters, np.flatnonzero(~in_test), np.flatnonzero(in_test))
    if min(map(corpus.smaller_class, (corpus.train, corpus.test))) < MIN_OF_EACH_CLASS:
        raise InputError(
            f"{path}: needs {MIN_OF_EACH_CLASS} ham and {MIN_OF_EACH_CLASS} spam to train on,"
            " and as many others to test on"
        )
    return corpus


def _find(folder: Path, part: str) -> Path | None:
    paths = (folder / f"{part}{suffix}" for suffix in ("", ".tsv", ".csv"))
    return next((path for path in paths if path.exists()), None)


def _read(path: Path) -> list[Example]:
    if not path.is_dir():
        return gather(labelled=[path])
    if not ((path / "ham").exists() and (path / "spam").exists()):
        raise InputError(f"{path}: holds neither ham and spam, nor train and test")
    return gather(ham=[path / "ham"], spam=[path / "spam"])
