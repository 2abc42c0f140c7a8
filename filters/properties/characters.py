"""Count a raw text's special characters, and the places where it disguises a word.

A disguise is one of: symbols inside a word; a Traditional character in a Simplified text; a
foreign look-alike inside a Latin word. A text in Traditional characters throughout disguises
nothing by that. Wrong characters of the right sound are counted by segmentation.
"""

import re
from array import array

import numpy as np
from numpy.typing import NDArray

from filters.document import code_points
from filters.outline import PLANE_SIZE, kinds_table, outline
from filters.segmentation import WordSet, pair_key
from filters.segmentation.keys import IS_HAN, IS_SPELLED

_PROSE = ",.;:?!'\"()-/%，。、；：？！“”‘’（）《》「」『』…—·"
_BREAKS = ',;:?!"()，。、；：？！“”‘’（）《》「」『』【】…—\r\n'
_FULL_WIDTH_LETTERS = slice(0xFF10, 0xFF5B)

# The patterns run on a text's outline, which has one of these letters for each character.
_COMMON, _SIMPLIFIED, _TRADITIONAL = b"hst"  # Chinese, by the script that has it
_LATIN, _LOOK_ALIKE, _INVISIBLE, _OTHER_LETTER = b"aziw"
_SPECIAL, _JOINER, _BREAK = b"*-."
_SPLIT_PAIR = re.compile(rb"[*i-](?<=[hst].)[*i-]{0,2}+(?=[hst])")
_TRADITIONAL_RUN = re.compile(rb"tt*")
_SPELLED_OUT = re.compile(r"([.*_|-])(?<=\b[A-Za-z].)(?:[A-Za-z]\1){3,20}[A-Za-z]\b")
_SPELLING = kinds_table("o", {"a": "A-Za-z", "+": ".*_|-"})


def _han_of(charset: str, leads: range, trails: list[int]) -> NDArray[np.bool_]:
    """Which characters are Chinese ones of a two-byte charset."""
    pairs = np.array(leads)[:, None] << 8 | np.array(trails)
    table = np.zeros(PLANE_SIZE, np.bool_)
    table[code_points(pairs.astype(">u2").tobytes().decode(charset, "ignore"))] = True
    return table & IS_HAN


def _kinds_table() -> bytes:
    in_gb2312 = _han_of("gb2312", range(0xB0, 0xF8), [*range(0xA1, 0xFF)])
    in_big5 = _han_of("big5", range(0xA4, 0xC7), [*range(0x40, 0x7F), *range(0xA1, 0xFF)])
    table = np.full(PLANE_SIZE, _SPECIAL, np.uint8)
    table[IS_SPELLED] = _OTHER_LETTER
    table[_FULL_WIDTH_LETTERS] = _SPECIAL
    table[ord("A") : ord("Z") + 1] = table[ord("a") : ord("z") + 1] = _LATIN
    table[0x370:0x500] = _LOOK_ALIKE  # Greek and Cyrillic
    table[[0x200B, 0x200C, 0x200D, 0x2060]] = _INVISIBLE
    table[code_points(_PROSE + " \t\xa0\u3000")] = _JOINER
    table[code_points(_BREAKS)] = _BREAK
    table[IS_HAN] = _COMMON
    table[in_gb2312 & ~in_big5] = _SIMPLIFIED
    table[in_big5 & ~in_gb2312] = _TRADITIONAL
    return table.tobytes()


_KINDS = _kinds_table()


def count_oddities(raw: str, dictionary: WordSet) -> tuple[int, int]:
    """Return the number of special characters and the number of disguises."""
    kinds = outline(raw, _KINDS)
    special = kinds.count(_SPECIAL) + kinds.count(_INVISIBLE)
    disguises = len(_SPELLED_OUT.findall(raw)) if b"+a+a+a" in outline(raw, _SPELLING) else 0
    if raw.isascii():
        return special, disguises
    disguises += kinds.count(b"aza") + kinds.count(b"aia")
    if 0 < kinds.count(_TRADITIONAL) < kinds.count(_SIMPLIFIED):
        disguises += len(_TRADITIONAL_RUN.findall(kinds))
    gaps = _SPLIT_PAIR.finditer(kinds)
    if pairs := {pair_key(raw[gap.start() - 1], raw[gap.end()]) for gap in gaps}:
        disguises += len(dictionary.find(array("q", pairs))) // 2
    return special, disguises
