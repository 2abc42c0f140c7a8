"""Give any span of a text a 43-bit key, in a few array operations for all spans at once.

The key is the top of a polynomial hash modulo 2**64, so prefix sums yield it for every span.
Digits all count as 0: the shape of a number is a word, its value is not. Models store these
keys, so a change here needs a new model format.

Limits: MAX_CHARACTERS of a text; MAX_WORD_LENGTH of a Chinese word.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from filters.document import code_points

Keys = NDArray[np.int64]
Positions = NDArray[np.intp]

MAX_CHARACTERS = 2000
MAX_WORD_LENGTH = 6
KEY_BITS = 43
PLANE_SIZE = 0x10000  # characters past the basic plane separate words, as symbols do
HAN_RANGES = ((0x3400, 0x4DBF), (0x4E00, 0x9FFF), (0xF900, 0xFAFF))
SEPARATOR = ord(" ")

_LAST_CODE = np.array(PLANE_SIZE - 1)
_BASE = 0x9E3779B97F4A7C15
_SHIFT = np.array(64 - KEY_BITS, np.uint64)
_PADDED = MAX_CHARACTERS + MAX_WORD_LENGTH + 1
_POWERS = np.full(_PADDED, _BASE, np.uint64).cumprod()
_INVERSES = np.full(_PADDED, pow(_BASE, -1, 2**64), np.uint64).cumprod() * np.uint64(_BASE)


def _tables() -> tuple[NDArray[np.uint16], NDArray[np.bool_], NDArray[np.bool_]]:
    codes = np.arange(PLANE_SIZE, dtype=np.uint32)
    han = np.zeros(PLANE_SIZE, np.bool_)
    for first, last in HAN_RANGES:
        han[first : last + 1] = True
    digit = np.strings.isdecimal(codes.view("U1"))
    spelled = (np.strings.isalpha(codes.view("U1")) | digit) & ~han
    hashed_as = np.where(han | spelled, codes, SEPARATOR).astype(np.uint16)
    hashed_as[digit] = ord("0")
    return hashed_as, han, spelled


_HASHED_AS, IS_HAN, IS_SPELLED = _tables()
_STANDS_ALONE = ~IS_SPELLED & (np.arange(PLANE_SIZE) > SEPARATOR)


def plane_codes(text: str) -> Positions:
    """The text's code points, fit to index a table of the basic plane."""
    codes: Positions = np.minimum(code_points(text).astype(np.intp), _LAST_CODE)
    return codes


class Spans:
    """A text of at most MAX_CHARACTERS. One separator stands before it, so positions start at 1."""

    def __init__(self, text: str) -> None:
        self.text = " " + text + " " * MAX_WORD_LENGTH
        self.codes = plane_codes(self.text)
        terms = _HASHED_AS.take(self.codes) * _POWERS[: len(self.codes)]
        self._sums = np.zeros(len(terms) + 1, np.uint64)
        np.add.accumulate(terms, out=self._sums[1:])

    def keys(self, starts: Positions, ends: Positions) -> Keys:
        hashes = (self._sums.take(ends) - self._sums.take(starts)) * _INVERSES.take(starts)
        return _key_of(hashes)

    def character_keys(self) -> Keys:
        """The keys of the Chinese characters and symbols, each as a word of its own."""
        return _key_of(self.codes[_STANDS_ALONE.take(self.codes)].view(np.uintp) * _POWERS[:1])


def _key_of(hashes: NDArray[np.unsignedinteger]) -> Keys:
    return (hashes >> _SHIFT).view(np.int64)


def word_keys(words: Sequence[str]) -> Keys:
    """The keys that `Spans` gives to these words, which hold letters only."""
    padded = np.array(words, dtype=np.str_)
    codes = padded.view(np.uint32).reshape(len(words), padded.itemsize // 4)
    return _key_of(codes @ _POWERS[: codes.shape[1]])
