"""The hashed features of `ngram`, for training and serving alike.

Text gives character 1-3-grams, Latin words and word pairs, and pairs and triples of the sounds of
Chinese characters, by which 发飘 meets 发票. Digits count as 0 and the names of days and months
as blanks, so a text's date teaches nothing. To change any of this changes the model format.
"""

import re
import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.document import Document, code_points
from filters.ngram.clues import clues_of
from filters.reading.limits import both_ends

BITS = 22
MAX_CHARS = 6_000
FIRST_HAN, LAST_HAN = 0x3400, 0x9FFF
Hashes = NDArray[np.uint32]
Places = NDArray[np.intp]
Sounds = NDArray[np.uint16]  # a number for the syllable of each of FIRST_HAN to LAST_HAN

_PRIME = np.uint32(0x9E3779B1)
_MIXER = np.uint32(0x85EBCA6B)
_WORD_SALT, _SOUND_SALT = np.uint32(0x1B873593), np.uint32(0x6C078965)
_LETTER_WEIGHTS = np.cumprod(np.full(24, _PRIME), dtype=np.uint32)
_PLACES = np.arange(MAX_CHARS + 1)
_DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"000000000")
_IN_WORD = np.zeros(129, dtype=bool)
_IN_WORD[list(b"abcdefghijklmnopqrstuvwxyz0$")] = True
_DATE_NAME = re.compile(
    rb" (?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    rb"|(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may(?= 0)|june?|july?|aug(?:ust)?"
    rb"|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?)\b"
)


class Family(NamedTuple):
    """Features of one kind and length, each with the span of text that it stands for."""

    name: str
    hashes: Hashes
    starts: Places
    ends: Places


class Features(NamedTuple):
    text: str  # the part of the folded text that was read
    families: list[Family]
    clues: list[str]

    def buckets(self) -> Hashes:
        """The bucket of every occurrence: family by family, and then the clues."""
        clues = [zlib.crc32(clue.encode(errors="replace")) for clue in self.clues]
        hashes = np.concatenate([*(f.hashes for f in self.families), np.array(clues, np.uint32)])
        hashes ^= hashes >> 16
        hashes *= _MIXER
        hashes >>= 32 - BITS
        return hashes


def features_of(document: Document, sounds: Sounds) -> Features:
    text = both_ends(document.folded, MAX_CHARS)
    undated = _DATE_NAME.sub(_blank, text.encode(errors="replace").translate(_DIGITS_AS_ZERO))
    codes = code_points(undated.decode())
    families = _runs("char", codes, _PLACES[: len(codes)], _PLACES[1 : len(codes) + 1], 3)
    families += _runs("word", *_words(codes), 2)
    if not text.isascii():
        han = np.flatnonzero(codes - np.uint32(FIRST_HAN) <= LAST_HAN - FIRST_HAN)
        syllables = sounds.take(codes.take(han) - np.uint32(FIRST_HAN)) + _SOUND_SALT
        families += _runs("sound", syllables, han, han + 1, 3)[1:]
    return Features(text, families, clues_of(document))


def _blank(name: re.Match[bytes]) -> bytes:
    return b" " * len(name[0])


def _runs(name: str, units: Hashes, starts: Places, ends: Places, longest: int) -> list[Family]:
    found = [Family(name, units, starts, ends)]
    hashes = units
    for extra in range(1, longest):
        hashes = hashes[:-1] * _PRIME ^ units[extra:]
        found.append(Family(name, hashes, starts[: len(hashes)], ends[extra:]))
    return found


def _words(codes: Hashes) -> tuple[Hashes, Places, Places]:
    inside = np.zeros(len(codes) + 2, dtype=bool)
    inside[1:-1] = _IN_WORD.take(codes, mode="clip")
    edges = (inside[1:] != inside[:-1]).nonzero()[0]
    starts, ends = edges[::2], edges[1::2]
    if not len(starts):
        return codes[:0], starts, ends
    letters = inside[1:-1].nonzero()[0]
    lengths = ends - starts
    offsets = letters - starts.repeat(lengths)
    weighted = codes.take(letters) * _LETTER_WEIGHTS.take(offsets, mode="clip")
    sums = np.add.reduceat(weighted, lengths.cumsum() - lengths, dtype=np.uint32)
    return sums + _WORD_SALT, starts, ends
