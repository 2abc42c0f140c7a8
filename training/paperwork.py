"""Train `filters.paperwork`: the site's spam against model-written ordinary texts.

Those are the texts of pictures in paperwork.txt and, weighing less, the starter corpus's ham,
whose notices and statements also come as attachments.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.paperwork import PIECE_CHARACTERS, Paperwork
from training import ngram
from training.starter import written_examples

MAX_SPAM = 3000
MAX_WEIGHT = 3.0  # of one text; below it, the texts weigh as much as the spam
HAM_WEIGHT = 0.05  # of a starter message, beside one of the texts
HAM_PER_SPAM = 3


@cache
def _ordinary() -> tuple[list[str], list[str]]:
    rows = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    texts = [row.replace("|", "\n") for row in rows if not row.startswith("#")]
    return texts, [example.document.text for example in written_examples() if not example.spam]


def train(
    documents: Sequence[Document],
    spam: NDArray[np.bool_],
    clusters: NDArray[np.int64],
    fewest: int | None = None,
) -> Paperwork:
    _, firsts = np.unique(clusters[spam], return_index=True)
    chosen = np.flatnonzero(spam)[firsts][:: 1 + len(firsts) // MAX_SPAM]
    adverts = [documents[index].text for index in chosen]
    texts, ham = _ordinary()
    ham = ham[:: max(1, len(ham) // (HAM_PER_SPAM * len(adverts)))]
    weight = min(MAX_WEIGHT, len(adverts) / len(texts))
    weights = np.repeat([1, weight, weight * HAM_WEIGHT], [len(adverts), len(texts), len(ham)])
    pieces = [Document.of_text(text[:PIECE_CHARACTERS]) for text in adverts + texts + ham]
    numbers = np.arange(len(pieces))
    trained = ngram.train(pieces, numbers < len(adverts), numbers, weights=weights, fewest=fewest)
    return Paperwork(trained.to_arrays())
