"""Finds blocked phrases in folded text, in one pass however many there are (Aho-Corasick).

Errors: InputError for a phrase of which folding leaves nothing.
"""

import string
from collections.abc import Iterable, Iterator

from ahocorasick_rs import AhoCorasick

from filters.errors import InputError
from filters.folding import fold

_WORD_CHARACTERS = frozenset(string.ascii_lowercase + string.digits)


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        by_folded = {_folded(phrase): phrase for phrase in phrases}
        self._phrases = list(by_folded.values())
        self._matcher = AhoCorasick(list(by_folded), store_patterns=False)

    def find(self, folded: str) -> str | None:
        """The first phrase that the text holds, as the admin wrote it."""
        return next(self._matches(folded), None)

    def find_all(self, folded: str) -> set[str]:
        return set(self._matches(folded))

    def _matches(self, folded: str) -> Iterator[str]:
        if not self._phrases:
            return
        for index, start, end in self._matcher.find_matches_as_indexes(folded, overlapping=True):
            if not (_inside_word(folded, start) or _inside_word(folded, end)):
                yield self._phrases[index]


def _folded(phrase: str) -> str:
    if folded := fold(phrase).strip():
        return folded
    raise InputError(f"policy.block.phrases: {phrase!r} has nothing to match once it is folded")


def _inside_word(text: str, position: int) -> bool:
    """Keep "cialis" from matching "specialist". Chinese has no word boundaries to respect."""
    return 0 < position < len(text) and {text[position - 1], text[position]} <= _WORD_CHARACTERS
