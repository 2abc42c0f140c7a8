"""Forward maximal matching: from the left, take the longest known word, else one character.

The dictionary is searched once for a text, however many filters ask. Characters past the basic
plane separate words, as symbols do. Limit: only the first MAX_CHARACTERS are cut.
Compiled: see `filters.compiled`.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from filters.compiled import zeros
from filters.outline import PLANE_SIZE, outline
from filters.segmentation.dictionary import Dictionary
from filters.segmentation.keys import (
    BASE,
    IS_DIGIT,
    IS_HAN,
    IS_SPELLED,
    KEY_BITS,
    MAX_CHARACTERS,
    MAX_WORD_LENGTH,
)
from filters.segmentation.word_set import WordSet

_ALL = 0xFFFF_FFFF_FFFF_FFFF
_BASE = BASE
_SHIFT = 64 - KEY_BITS
_LONGEST = MAX_WORD_LENGTH
_LAST_CODE = PLANE_SIZE - 1
_BLANK, _SYMBOL, _HAN, _LETTER, _DIGIT = range(5)
_KINDS = (
    np.select(
        [np.arange(PLANE_SIZE) <= ord(" "), IS_HAN, IS_DIGIT, IS_SPELLED],
        [_BLANK, _HAN, _DIGIT, _LETTER],
        _SYMBOL,
    )
    .astype(np.uint8)
    .tobytes()
)


class Words:
    """The words of a text, from left to right."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.nouns = 0  # by the dictionary; words of one character are not counted
        self.misspellings = 0  # taken as a word, or with the second character standing alone
        self._count = self._characters = 0
        self._spans = zeros("i", 2 * len(text))
        # The words' keys, and then the characters'. Compiled, `_keys` is a view of `_terms`.
        self._keys = self._terms = zeros("q", 2 * len(text))

    @property
    def keys(self) -> "array[int]":
        return self._terms[: self._count]

    @property
    def terms(self) -> "array[int]":
        """The keys of the words, and of each Chinese character and symbol as a word of its own."""
        return self._terms[: self._count + self._characters]

    @property
    def spans(self) -> list[tuple[int, int]]:
        return [(self._spans[2 * at], self._spans[2 * at + 1]) for at in range(self._count)]

    def __len__(self) -> int:
        return self._count

    def spelling(self, key: int) -> str:
        start, end = self.spans[self.keys.index(key)]
        return self.text[start:end]


def segment(folded: str, dictionary: Dictionary, extra: WordSet | None = None) -> Words:
    """Cut a text by the dictionary, and by the `extra` words where they reach further."""
    lattice = _lattice(folded, dictionary)
    return lattice.words if extra is None else lattice.words_with(extra)


def pair_key(first: str, second: str) -> int:
    """The key of a word of two Chinese characters."""
    return ((ord(second) * _BASE + ord(first)) * _BASE & _ALL) >> _SHIFT


class _Lattice:
    """Every word that could start at each Chinese character, and the longest that is known."""

    def __init__(self, folded: str, dictionary: Dictionary) -> None:
        self._text = folded[:MAX_CHARACTERS]
        self._kinds = outline(self._text, _KINDS) + b"\0"
        self._list_candidates()
        self._longest, self._is_noun = zeros("B", len(self._text)), zeros("B", len(self._text))
        self._look_up(dictionary.words, dictionary.is_noun.data)
        self.words = self._cut(self._longest)
        if len(self._candidates):
            self._count_kinds(self.words, dictionary.misspellings)
        self._add_characters(self.words)

    def words_with(self, extra: WordSet) -> Words:
        if not len(self._candidates):
            return self.words
        longest, found = bytearray(self._longest), extra.find(self._candidates)
        for at in range(0, len(found), 2):
            start, length = self._starts[found[at]], self._lengths[found[at]]
            longest[start] = max(longest[start], length)
        return self._cut(longest)

    def _list_candidates(self) -> None:
        text, kinds = self._text, self._kinds
        most = 0 if text.isascii() else (_LONGEST - 1) * len(text)
        keys, starts, lengths, count = zeros("q", most), zeros("H", most), zeros("B", most), 0
        for start in range(len(text) if most else 0):
            total, power, length = 0, 1, 0
            while length < _LONGEST and kinds[start + length] == _HAN:
                power = power * _BASE & _ALL
                total = (total + ord(text[start + length]) * power) & _ALL
                length += 1
                keys[count], starts[count], lengths[count] = total >> _SHIFT, start, length
                count += length > 1
        self._candidates, self._starts, self._lengths = keys[:count], starts, lengths

    def _look_up(self, known: WordSet, is_noun: Sequence[int]) -> None:
        found = known.find(self._candidates)
        for at in range(0, len(found), 2):  # of those with one start, the longest comes last
            start = self._starts[found[at]]
            self._longest[start] = self._lengths[found[at]]
            self._is_noun[start] = is_noun[found[at + 1]]

    def _cut(self, longest: Sequence[int]) -> Words:
        text, kinds, words = self._text, self._kinds, Words(self._text)
        start = count = 0
        while start < len(text):
            end = start + max(1, longest[start])
            if kinds[start] >= _HAN:
                while kinds[start] >= _LETTER and kinds[end] >= _LETTER:
                    end += 1
                total = 0
                for at in range(end - 1, start - 1, -1):
                    code = ord("0") if kinds[at] == _DIGIT else ord(text[at])
                    total = (total + code) * _BASE & _ALL
                words._spans[2 * count], words._spans[2 * count + 1] = start, end
                words._keys[count] = total >> _SHIFT
                count += 1
            start = end
        words._count = count
        return words

    def _count_kinds(self, words: Words, misspelt: WordSet) -> None:
        pairs, count = zeros("q", words._count), 0
        for at in range(words._count):
            start, end = words._spans[2 * at], words._spans[2 * at + 1]
            words.nouns += self._is_noun[start]
            if end - start <= 2 <= end and self._kinds[start] == self._kinds[end - 2] == _HAN:
                pairs[count] = pair_key(self._text[end - 2], self._text[end - 1])
                count += 1
        words.misspellings = len(misspelt.find(pairs[:count])) // 2

    def _add_characters(self, words: Words) -> None:
        count = words._count
        for at, character in enumerate(self._text):
            if _SYMBOL <= self._kinds[at] <= _HAN:
                words._keys[count] = (min(ord(character), _LAST_CODE) * _BASE & _ALL) >> _SHIFT
                count += 1
        words._characters = count - words._count


_lattice = lru_cache(maxsize=1)(_Lattice)
