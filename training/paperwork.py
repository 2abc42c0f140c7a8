"""Train `filters.paperwork`: the site's spam against the model-written texts in paperwork.txt."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.paperwork import PIECE_CHARACTERS, Paperwork
from training import ngram

MAX_SPAM = 3000
MAX_WEIGHT = 3.0  # of one text; below it, the two classes weigh the same


def ordinary_texts() -> list[str]:
    rows = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    return [row.replace("|", "\n") for row in rows if not row.startswith("#")]


def train(
    documents: Sequence[Document], spam: NDArray[np.bool_], clusters: NDArray[np.int64]
) -> Paperwork:
    _, firsts = np.unique(clusters[spam], return_index=True)
    chosen = np.flatnonzero(spam)[firsts][:: 1 + len(firsts) // MAX_SPAM]
    adverts = [documents[index].text[:PIECE_CHARACTERS] for index in chosen]
    ordinary = ordinary_texts()
    texts = [Document.of_text(text) for text in adverts + ordinary]
    is_advert = np.arange(len(texts)) < len(adverts)
    weights = np.where(is_advert, 1.0, min(MAX_WEIGHT, len(adverts) / len(ordinary)))
    return Paperwork(ngram.train(texts, is_advert, np.arange(len(texts)), weights).to_arrays())
