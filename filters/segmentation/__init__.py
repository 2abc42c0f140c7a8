"""Cut folded text into words: maximal matching for Chinese, whole runs for other scripts."""

from filters.segmentation.lexicon import Dictionary, WordSet
from filters.segmentation.matching import Words, segment
from filters.segmentation.spans import (
    MAX_CHARACTERS,
    MAX_WORD_LENGTH,
    Keys,
    word_keys,
)

__all__ = [
    "MAX_CHARACTERS",
    "MAX_WORD_LENGTH",
    "Dictionary",
    "Keys",
    "WordSet",
    "Words",
    "segment",
    "word_keys",
]
