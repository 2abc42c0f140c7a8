"""A word's key: the top 43 bits of a polynomial hash of its characters, modulo 2**64.

Digits all count as 0: the shape of a number is a word, its value is not. Models store these
keys, so a change here needs a new model format.

Limits: MAX_CHARACTERS of a text; MAX_WORD_LENGTH of a Chinese word.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from filters.han import FIRST_HAN, LAST_HAN
from filters.outline import PLANE_SIZE

Keys = NDArray[np.int64]

MAX_CHARACTERS = 2000
MAX_WORD_LENGTH = 6
KEY_BITS = 43
BASE = 0x9E3779B97F4A7C15


def _tables() -> tuple[NDArray[np.bool_], NDArray[np.bool_], NDArray[np.bool_]]:
    characters = np.arange(PLANE_SIZE, dtype=np.uint32).view("U1")
    han = np.zeros(PLANE_SIZE, np.bool_)
    han[FIRST_HAN : LAST_HAN + 1] = True
    digit = np.strings.isdecimal(characters)
    return han, digit, (np.strings.isalpha(characters) | digit) & ~han


IS_HAN, IS_DIGIT, IS_SPELLED = _tables()


def word_keys(words: Sequence[str]) -> Keys:
    """The keys that cutting a text gives to these words, which hold letters only."""
    padded = np.array(words, dtype=np.str_)
    codes = padded.view(np.uint32).reshape(len(words), padded.itemsize // 4)
    hashes: NDArray[np.uint64] = codes @ np.full(codes.shape[1], BASE, np.uint64).cumprod()
    return (hashes >> np.uint64(64 - KEY_BITS)).view(np.int64)
