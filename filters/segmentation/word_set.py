"""A set of words as sorted keys, which loads in milliseconds. Compiled: see `filters.compiled`."""

from collections.abc import Sequence

import numpy as np

from filters.compiled import zeros
from filters.segmentation.keys import KEY_BITS, Keys, word_keys

# Most keys that are looked up are absent. A bitmap of 16 bits a word turns nearly all of them away.
_SPARE_BITS = 4


class WordSet:
    def __init__(self, keys: Keys) -> None:
        """`keys` are sorted and distinct."""
        ended = np.append(np.asarray(keys, np.int64), 1 << KEY_BITS)  # stops every search
        self.keys: Keys = ended[: len(keys)]
        self._keys = ended.data
        bits = len(keys).bit_length()
        self._bucket_shift, self._bit_shift = KEY_BITS - bits, KEY_BITS - bits - _SPARE_BITS
        occupied = np.zeros(1 << bits + _SPARE_BITS, np.bool_)
        occupied[self.keys >> self._bit_shift] = True
        self._occupied = np.packbits(occupied, bitorder="little").data
        sizes = np.bincount((self.keys >> self._bucket_shift) + 1, minlength=1 << bits)
        self._bucket_starts = sizes.cumsum(dtype=np.int32).data

    @staticmethod
    def of(words: Sequence[str]) -> "WordSet":
        return WordSet(np.unique(word_keys(words)))

    def __len__(self) -> int:
        return len(self._keys) - 1

    def find(self, keys: Sequence[int]) -> Sequence[int]:
        """For each of `keys` that is in the set, in order: its place in them, and then its entry.

        Each step has a loop of its own with no branch, so that its waits for memory overlap.
        """
        found, count = zeros("i", 2 * len(keys)), 0
        for at in range(len(keys)):
            bit = keys[at] >> self._bit_shift
            found[count] = at
            count += (self._occupied[bit >> 3] >> (bit & 7) & 1) * 2
        for at in range(0, count, 2):
            found[at + 1] = self._bucket_starts[keys[found[at]] >> self._bucket_shift]
        for at in range(0, count, 2):
            found[at + 1] += self._keys[found[at + 1]] < keys[found[at]]
        kept = 0
        for at in range(0, count, 2):
            place, entry = found[at], found[at + 1]
            while self._keys[entry] < keys[place]:
                entry += 1
            found[kept], found[kept + 1] = place, entry
            kept += (self._keys[entry] == keys[place]) * 2
        return found[:kept]
