"""Count a raw text's special characters, and the places where it disguises a word.

A disguise is one of: symbols inside a word; a character that folding had to replace (Traditional,
or a numeral) in a Simplified text; a foreign look-alike inside a Latin word. A text in
Traditional characters throughout disguises nothing by that.
"""

import re

import numpy as np
from numpy.typing import NDArray

from filters.segmentation import WordSet
from filters.segmentation.spans import (
    IS_HAN,
    IS_SPELLED,
    PLANE_SIZE,
    Positions,
    code_keys,
    plane_codes,
)

MAX_GAP = 3  # symbols between the two halves of a word
# Folding can lengthen a text (one sign becomes several letters), so more of it is compared.
_FOLDING_GROWTH = 4

_PROSE = ",.;:?!'\"()-/%，。、；：？！“”‘’（）《》「」『』…—·"
_BREAKS = ',;:?!"()，。、；：？！“”‘’（）《》「」『』【】…—\r\n'
_FULL_WIDTH_LETTERS = slice(0xFF10, 0xFF5B)
_SPELLED_OUT = re.compile(r"([.*_|-])(?<=\b[A-Za-z].)(?:[A-Za-z]\1){3,20}[A-Za-z]\b")
_LOOK_ALIKE = re.compile(r"[\u0370-\u04ff\u200b-\u200d\u2060](?<=[A-Za-z].)[A-Za-z]")


def _table(characters: str) -> NDArray[np.bool_]:
    table = np.zeros(PLANE_SIZE, np.bool_)
    table[plane_codes(characters)] = True
    return table


def _han_of(charset: str, first_lead: int, last_lead: int, trails: range) -> NDArray[np.bool_]:
    """The Chinese characters of a two-byte charset."""
    pairs = np.arange(first_lead, last_lead + 1)[:, None] << 8 | np.array(trails)
    return _table(pairs.astype(">u2").tobytes().decode(charset, "ignore")) & IS_HAN


def _special() -> NDArray[np.bool_]:
    spaces = np.strings.isspace(np.arange(PLANE_SIZE, dtype=np.uint32).view("U1"))
    ordinary = IS_HAN | IS_SPELLED | spaces
    ordinary[_FULL_WIDTH_LETTERS] = False
    return ~(ordinary | _table(_PROSE))


_IS_SPECIAL = _special()
_SPLITS_WORDS = ~(IS_HAN | IS_SPELLED | _table(_BREAKS))
_IN_GB2312 = _han_of("gb2312", 0xB0, 0xF7, range(0xA1, 0xFF))
_IN_BIG5 = _han_of("big5", 0xA4, 0xC5, range(0x40, 0x7F)) | _han_of(
    "big5", 0xA4, 0xC5, range(0xA1, 0xFF)
)
# Each character's vote on the script: Simplified only, Traditional only, or common to both.
_SCRIPT = _IN_GB2312.astype(np.int8) - _IN_BIG5


def count_oddities(raw: str, folded: str, dictionary: WordSet) -> tuple[int, int]:
    """Return the number of special characters and the number of disguises."""
    codes = plane_codes(raw)
    special = int(np.count_nonzero(_IS_SPECIAL.take(codes)))
    disguises = len(_SPELLED_OUT.findall(raw))
    if raw.isascii():
        return special, disguises
    disguises += len(_LOOK_ALIKE.findall(raw))
    han = IS_HAN.take(codes).nonzero()[0]
    if len(han):
        disguises += _split_words(codes, han, dictionary)
        disguises += _replaced(codes.take(han), folded[: _FOLDING_GROWTH * len(raw)])
    return special, disguises


def _split_words(codes: Positions, han: Positions, dictionary: WordSet) -> int:
    """Distinct pairs of characters that make a word, with only a few symbols between them."""
    gaps = han[1:] - han[:-1] - 1
    apart = ((gaps > 0) & (gaps <= MAX_GAP)).nonzero()[0]
    left, right = han.take(apart), han.take(apart + 1)
    symbols = _SPLITS_WORDS.take(codes).cumsum()
    split = symbols.take(right) - symbols.take(left) == gaps.take(apart)
    if not split.any():
        return 0
    pairs = np.column_stack((codes[left[split]], codes[right[split]]))
    return len(set(dictionary.find(code_keys(pairs))[1].tolist()))


def _replaced(characters: Positions, folded: str) -> int:
    """Runs of Chinese characters that did not survive folding, unless the text is Traditional."""
    kept = _table(folded).take(characters)
    if kept.all() or _SCRIPT.take(characters).sum() <= 0:
        return 0
    return int(np.count_nonzero(kept[:-1] & ~kept[1:])) + int(not kept[0])
