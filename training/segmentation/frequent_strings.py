"""Lin and Yu's Chinese frequent strings: words that no dictionary lists, found by repetition.

A string's net count leaves out its occurrences inside a longer repeated string. Strings are
counted one character past MAX_WORD_LENGTH, so the pieces of a repeated passage net nothing.
Limit: MAX_MINED_CHARACTERS Chinese characters are read.
"""

import re
from collections import Counter
from collections.abc import Iterable

from filters.han import HAN
from filters.segmentation import MAX_CHARACTERS, MAX_WORD_LENGTH

MAX_MINED_CHARACTERS = 200_000
MIN_NET_COUNT = 2

_HAN_RUN = re.compile(f"[{HAN}]{{2,}}")


def frequent_strings(texts: Iterable[str]) -> list[str]:
    """Give it one text of each near-duplicate cluster."""
    return [string for string, count in net_counts(texts).items() if count >= MIN_NET_COUNT]


def net_counts(texts: Iterable[str]) -> Counter[str]:
    """The net count of each repeated string that has any."""
    text = _chinese_runs(texts)
    net: Counter[str] = Counter()
    repeated = _repeated(text, range(len(text)), 2)
    for length in range(2, MAX_WORD_LENGTH + 1):
        longer = _repeated(text, repeated, length + 1)
        net.update(s for at, s in repeated.items() if at not in longer and at - 1 not in longer)
        repeated = longer
    return net


def _repeated(text: str, starts: Iterable[int], length: int) -> dict[int, str]:
    strings = {at: string for at in starts if " " not in (string := text[at : at + length])}
    counts = Counter(strings.values())
    return {at: string for at, string in strings.items() if counts[string] > 1}


def _chinese_runs(texts: Iterable[str]) -> str:
    """The runs of Chinese characters, each followed by a space."""
    runs: list[str] = []
    size = 0
    for text in texts:
        found = _HAN_RUN.findall(text, 0, MAX_CHARACTERS)
        runs += found
        size += sum(map(len, found))
        if size >= MAX_MINED_CHARACTERS:
            break
    return " ".join(runs) + " "
