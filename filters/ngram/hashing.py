"""Hash every n-gram of a text into a bucket. Compiled: see `filters.compiled`."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from filters.compiled import zeros
from filters.han import FIRST_HAN, LAST_HAN

BITS = 22
NOWHERE = -1  # where a clue starts and ends

_ALL = 0xFFFFFFFF
_PRIME = 0x9E3779B1
_MIXER = 0x85EBCA6B
_WORD_SALT = 0x1B873593
_SOUND_SALT = 0x6C078965
_SPARE_BITS = 32 - BITS
_WEIGHED_LETTERS = 24  # those past it in a word all weigh the same
DATE_NAME = re.compile(
    r"(?<= )(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may(?= \d)|june?|july?|aug(?:ust)?"
    r"|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?)\b",
    re.ASCII,
)
_DATE_STARTS = "mon tue wed thu fri sat sun jan feb mar apr may jun jul aug sep oct nov dec"
# Three letters are packed into 15 bits, five each: "mon" is 13 << 10 | 15 << 5 | 14. A table of
# those numbers tells where DATE_NAME is worth trying.
_THREE_LETTERS = 0x7FFF
_MAY_START_DATE = (
    np.bincount(
        [(a & 31) << 10 | (b & 31) << 5 | c & 31 for a, b, c in _DATE_STARTS.encode().split()],
        minlength=_THREE_LETTERS + 1,
    )
    .astype(np.uint8)
    .data
)


class Occurrences:
    """Each n-gram's bucket and span, family by family.

    A unit is a character, a Latin word, a syllable or a clue. A family is the runs of one length
    of one kind of unit: (kind, length, its first unit, how many runs).
    """

    def __init__(self, text: str, sounds: Sequence[int], clues: list[int]) -> None:
        self.families: list[tuple[str, int, int, int]] = []
        most = 2 * len(text) + len(clues)  # a character is in a word or has a sound, never both
        self._units, self._starts, self._ends = zeros("I", most), zeros("h", most), zeros("h", most)
        self._buckets = zeros("I", 3 * most)
        self._unit_count = self._first_unit = self._count = 0
        self._add_characters(text)
        self._add_runs("char", 1, 3)
        self._add_words(len(text))
        self._add_runs("word", 1, 2)
        if not text.isascii():
            self._add_syllables(len(text), sounds)
        self._add_runs("sound", 2, 3)
        for clue in clues:
            self._add_unit(clue, NOWHERE, NOWHERE)
        self._add_runs("clue", 1, 1)

    @property
    def buckets(self) -> NDArray[np.uint32]:
        return np.asarray(self._buckets)[: self._count]

    @property
    def starts(self) -> NDArray[np.int16]:
        starts = np.asarray(self._starts)
        return np.concatenate([starts[first:][:size] for _, _, first, size in self.families])

    @property
    def ends(self) -> NDArray[np.int16]:
        ends = np.asarray(self._ends)
        return np.concatenate([ends[at + n - 1 :][:size] for _, n, at, size in self.families])

    def _add_characters(self, text: str) -> None:
        """Digits count as 0, and the names of days and months as blanks."""
        last_three = 0
        for at, character in enumerate(text):
            self._add_unit(ord("0") if "0" <= character <= "9" else ord(character), at, at + 1)
        for at, character in enumerate(text):
            last_three = (last_three << 5 | ord(character) & 31) & _THREE_LETTERS
            if _MAY_START_DATE[last_three] and (name := DATE_NAME.match(text, at - 2)):
                for place in range(at - 2, name.end()):
                    self._units[place] = ord(" ")

    def _add_words(self, characters: int) -> None:
        letters = total = weight = 0
        for at in range(characters + 1):
            code = self._units[at] if at < characters else 0
            if ord("a") <= code <= ord("z") or code == ord("0") or code == ord("$"):
                if not letters:
                    total, weight = _WORD_SALT, 1
                if letters < _WEIGHED_LETTERS:
                    weight = weight * _PRIME & _ALL
                total = (total + code * weight) & _ALL
                letters += 1
            elif letters:
                self._add_unit(total, at - letters, at)
                letters = 0

    def _add_syllables(self, characters: int, sounds: Sequence[int]) -> None:
        first, last = FIRST_HAN, LAST_HAN
        for at in range(characters):
            if first <= self._units[at] <= last:
                self._add_unit(sounds[self._units[at] - first] + _SOUND_SALT, at, at + 1)

    def _add_unit(self, value: int, start: int, end: int) -> None:
        at = self._unit_count
        self._units[at], self._starts[at], self._ends[at] = value, start, end
        self._unit_count = at + 1

    def _add_runs(self, kind: str, shortest: int, longest: int) -> None:
        """The families of the units that were added since the last call."""
        first, self._first_unit = self._first_unit, self._unit_count
        units, buckets, hashes = self._units, self._buckets, zeros("I", self._unit_count - first)
        prime, mixer, spare, everything = _PRIME, _MIXER, _SPARE_BITS, _ALL
        for length in range(1, longest + 1):
            done, size = self._count, max(0, len(hashes) - length + 1)
            for at in range(size):
                value = hashes[at] * prime & everything ^ units[first + at + length - 1]
                hashes[at] = value
                buckets[done + at] = ((value ^ value >> 16) * mixer & everything) >> spare
            if length >= shortest:
                self._count += size
                self.families.append((kind, length, first, size))
