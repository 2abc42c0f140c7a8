"""Read jieba's word list, without importing jieba.

Its lines are `word frequency tag`, with the tags of ICTCLAS: those of nouns start with "n".
Only words of up to MAX_WORD_LENGTH Chinese characters are kept. A single character needs no entry.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from filters.han import HAN
from filters.segmentation import MAX_WORD_LENGTH, Dictionary, WordSet, word_keys
from training.segmentation.misspellings import misspellings

ORDINARY_FREQUENCY = 10  # the list also holds many words that nobody uses

_ENTRY = re.compile(rf"^([{HAN}]{{1,{MAX_WORD_LENGTH}}}) (\d+) (\w+)$", re.MULTILINE)


def jieba_entries() -> list[tuple[str, str, str]]:
    path = Path(str(distribution("jieba").locate_file("jieba/dict.txt")))
    return _ENTRY.findall(path.read_text("utf-8"))


def build_dictionary(is_noun: Mapping[str, bool], misspelt: Sequence[str] = ()) -> Dictionary:
    keys, first = np.unique(word_keys(list(is_noun)), return_index=True)
    nouns = np.fromiter(is_noun.values(), np.bool_)[first]
    return Dictionary(WordSet(keys), nouns, WordSet.of(misspelt))


@cache
def jieba_dictionary() -> Dictionary:
    entries = jieba_entries()
    ordinary = {word for word, frequency, _ in entries if int(frequency) >= ORDINARY_FREQUENCY}
    is_noun = {word: tag.startswith("n") for word, _, tag in entries if len(word) > 1}
    return build_dictionary(is_noun, list(misspellings(ordinary)))
