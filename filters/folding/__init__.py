"""Undo the disguises of a text, so that every filter sees what a reader understands.

Homophones are not rewritten here: `ngram` matches them by sound.
"""

from filters.folding import steps
from filters.folding.rewriting import plain_characters, single_spaced
from filters.folding.separators import without_separators

_STEPS = (
    plain_characters,
    steps.latin_look_alikes,
    without_separators,
    steps.simplified,
    steps.plain_numbers,
    single_spaced,
)


def fold(text: str) -> str:
    """Lower case, Simplified Chinese, disguises undone, single spaces."""
    for step in _STEPS:
        text = step(text)
    return text
