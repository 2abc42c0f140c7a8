"""The hashed features of `ngram`, for training and serving alike.

Text gives character 1-3-grams, Latin words and word pairs, and pairs and triples of the sounds of
Chinese characters, by which 发飘 meets 发票. Digits count as 0 and the names of days and months
as blanks, so a text's date teaches nothing. To change any of this changes the model format.
"""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.ngram.clues import clues_of
from filters.ngram.hashing import Occurrences
from filters.reading.limits import both_ends

MAX_CHARS = 6_000
Sounds = NDArray[np.uint16]  # a number for the syllable of each of FIRST_HAN to LAST_HAN


class Features(NamedTuple):
    text: str  # the part of the folded text that was read
    occurrences: Occurrences  # the clues' come last
    clues: list[str]

    def family(self, kind: str, length: int) -> slice:
        """Where the runs of one kind and length lie among the occurrences."""
        families = self.occurrences.families
        at = [family[:2] for family in families].index((kind, length))
        start = sum(size for *_, size in families[:at])
        return slice(start, start + families[at][3])


def features_of(document: Document, sounds: Sounds) -> Features:
    text, clues = both_ends(document.folded, MAX_CHARS), clues_of(document)
    hashes = [zlib.crc32(clue.encode("utf-8", "replace")) for clue in clues]
    return Features(text, Occurrences(text, sounds.data, hashes), clues)
