"""Read jieba's word list, without importing jieba.

Its lines are `word frequency tag`, with the tags of ICTCLAS: those of nouns start with "n".
Only words wholly in Chinese characters, of 2 to MAX_WORD_LENGTH, are kept.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from filters.segmentation import MAX_WORD_LENGTH, Dictionary, word_keys
from filters.segmentation.spans import HAN_RANGES

HAN = "[" + "".join(f"{chr(first)}-{chr(last)}" for first, last in HAN_RANGES) + "]"
_ENTRY = re.compile(rf"^({HAN}{{2,{MAX_WORD_LENGTH}}}) \d+ (\w+)$", re.MULTILINE)


def tagged_words() -> Iterator[tuple[str, str]]:
    text = Path(str(distribution("jieba").locate_file("jieba/dict.txt"))).read_text("utf-8")
    return ((match[1], match[2]) for match in _ENTRY.finditer(text))


def build_dictionary(is_noun: Mapping[str, bool]) -> Dictionary:
    keys, first = np.unique(word_keys(list(is_noun)), return_index=True)
    return Dictionary(keys, np.fromiter(is_noun.values(), np.bool_)[first])


@cache
def jieba_dictionary() -> Dictionary:
    return build_dictionary({word: tag.startswith("n") for word, tag in tagged_words()})
