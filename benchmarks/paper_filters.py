"""Accuracy and cost of `keyword_knn` and `multilevel`, each by itself.

    python -m benchmarks.paper_filters CORPUS_DIR

Each is trained on the corpus's `train` with three seeds, and judged on its `test`. A message that
gets no opinion counts as called ham.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from filters.document import Document
from filters.text_filter import TextFilter
from training import keyword_knn, multilevel
from training.reproduce.corpus import load_corpus
from training.reproduce.output import percent, print_table

SEEDS = (0, 1, 2)
TRAINERS: dict[str, Callable[..., TextFilter]] = {
    "keyword_knn": keyword_knn.train,
    "multilevel": multilevel.train,
}


def milliseconds_each(filters: Sequence[TextFilter], documents: Sequence[Document]) -> float:
    start = time.process_time()
    for document in documents:
        for text_filter in filters:
            text_filter.examine(document)
    return 1000 * (time.process_time() - start) / len(documents)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = load_corpus(parser.parse_args().corpus, seed=0)
    training = corpus.pick(corpus.train), corpus.spam[corpus.train], corpus.clusters[corpus.train]
    tests, spam = corpus.pick(corpus.test), corpus.spam[corpus.test]
    rows, filters = [], []
    for name, train in TRAINERS.items():
        for seed in SEEDS:
            start = time.process_time()
            model = train(*training, seed)
            seconds = time.process_time() - start
            called = np.array([bool((one := model.examine(d)) and one.spam) for d in tests])
            caught, flagged = called[spam].mean(), called[~spam].mean()
            rates = map(percent, ((caught + 1 - flagged) / 2, caught, flagged))
            megabytes = sum(array.nbytes for array in model.to_arrays().values()) / 1e6
            rows.append([name, str(seed), *rates, f"{seconds:.1f}", f"{megabytes:.1f}"])
        filters.append(type(model).from_arrays(model.to_arrays()))
    header = ["filter", "seed", "balanced accuracy", "spam caught", "ham flagged", "CPU s", "MB"]
    print_table("Percent on `test`; CPU time to train; size of the arrays", header, rows)
    print(f"\nBoth together: {milliseconds_each(filters, tests):.2f} ms of CPU a message")


if __name__ == "__main__":
    main()
