"""Cut folded text into words: maximal matching for Chinese, whole runs for other scripts."""

from filters.segmentation.dictionary import Dictionary
from filters.segmentation.keys import MAX_CHARACTERS, MAX_WORD_LENGTH, Keys, word_keys
from filters.segmentation.matching import Words, pair_key, segment
from filters.segmentation.word_set import WordSet

__all__ = [
    "MAX_CHARACTERS",
    "MAX_WORD_LENGTH",
    "Dictionary",
    "Keys",
    "WordSet",
    "Words",
    "pair_key",
    "segment",
    "word_keys",
]
