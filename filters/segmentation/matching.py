"""Forward maximal matching: from the left, take the longest known word, else one character.

The dictionary is searched once for a text, however many filters ask. Limit: only the first
MAX_CHARACTERS are cut.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from filters.segmentation.lexicon import Dictionary, WordSet
from filters.segmentation.spans import (
    IS_HAN,
    IS_SPELLED,
    MAX_CHARACTERS,
    MAX_WORD_LENGTH,
    Keys,
    Positions,
    Spans,
)

_LENGTHS = np.arange(2, MAX_WORD_LENGTH + 1)


class Words(NamedTuple):
    """The words of a text, in no particular order."""

    spans: Spans
    starts: Positions
    ends: Positions
    keys: Keys
    nouns: int = 0  # by the dictionary; words of one character are not counted
    misspellings: int = 0

    def spelling(self, key: int) -> str:
        index = int(np.argmax(self.keys == key))
        return self.spans.text[self.starts[index] : self.ends[index]]


def segment(folded: str, dictionary: Dictionary, extra: WordSet | None = None) -> Words:
    """Cut a text by the dictionary, and by the `extra` words where they reach further."""
    lattice = _lattice(folded[:MAX_CHARACTERS], dictionary)
    return lattice.words if extra is None else lattice.words_with(extra)


class _Lattice:
    """Every word that could start at each Chinese character, and the longest that is known."""

    def __init__(self, text: str, dictionary: Dictionary) -> None:
        self._spans = Spans(text)
        spelled = IS_SPELLED.take(self._spans.codes)
        self._run_edges = (spelled[1:] != spelled[:-1]).nonzero()[0] + 1
        self._han = IS_HAN.take(self._spans.codes).nonzero()[0]
        if not len(self._han):
            self.words = self._words(self._run_edges[::2], self._run_edges[1::2])
            return
        self._candidates = self._spans.keys(self._han, self._han + _LENGTHS[:, None]).ravel()
        self._longest = np.ones(len(self._han), np.intp)
        at, lengths, entries = self._lengthen(self._longest, dictionary)
        is_noun = np.zeros(len(self._han), np.bool_)
        is_noun[at[dictionary.is_noun.take(entries) & (lengths == self._longest.take(at))]] = True
        taken = _walk(self._longest)
        self.words = self._cut(taken, self._longest)._replace(
            nouns=int(np.count_nonzero(is_noun.take(taken))),
            misspellings=self._count_pairs(taken, dictionary.misspellings),
        )

    def words_with(self, extra: WordSet) -> Words:
        if not len(self._han):
            return self.words
        longest = self._longest.copy()
        self._lengthen(longest, extra)
        return self._cut(_walk(longest), longest)

    def _lengthen(self, longest: Positions, known: WordSet) -> tuple[Positions, ...]:
        """Raise `longest` to the known words. Return each match's start, length and entry."""
        found, entries = known.find(self._candidates)
        rows, at = np.divmod(found, len(self._han))
        lengths = _LENGTHS.take(rows)
        np.maximum.at(longest, at, lengths)
        return at, lengths, entries

    def _count_pairs(self, taken: Positions, pairs: WordSet) -> int:
        """Count the `pairs` that were taken as a word, or whose second character stands alone."""
        starts = pairs.find(self._candidates[: len(self._han)])[0].tolist()
        longest = self._longest
        return sum(
            bool((longest[at] == 2 and at in taken) or (longest[at + 1] == 1 and at + 1 in taken))
            for at in starts
        )

    def _cut(self, taken: Positions, longest: Positions) -> Words:
        starts = self._han.take(taken)
        return self._words(
            np.concatenate((starts, self._run_edges[::2])),
            np.concatenate((starts + longest.take(taken), self._run_edges[1::2])),
        )

    def _words(self, starts: Positions, ends: Positions) -> Words:
        return Words(self._spans, starts, ends, self._spans.keys(starts, ends))


_lattice = lru_cache(maxsize=1)(_Lattice)


def _walk(longest: Positions) -> Positions:
    steps = longest.astype(np.uint8).tobytes()
    taken = bytearray(len(steps))
    at, end = 0, len(steps)
    while at < end:
        taken[at] = True
        at += steps[at]
    return np.frombuffer(taken, np.bool_).nonzero()[0]
