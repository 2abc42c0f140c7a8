"""Turn the weights of overlapping n-grams back into phrases that a person can read."""

import re
from collections.abc import Container

import numpy as np
from numpy.typing import NDArray

from filters.han import HAN
from filters.ngram.features import Features

_MAX_PHRASES = 5
_MAX_CLUES = 3
_PHRASE_CHARS = 6
_PHRASE_WORDS = 3
_WORTH_NAMING = 0.15  # of the strongest phrase's push
_CLUE_EMPHASIS = 8  # a clue is one feature, where a phrase is dozens
_HOMOPHONE_PUSH = 0.05
_UNIT = re.compile(rf"[{HAN}]|[^\W{HAN}]+(?:[.'@/:-]+[^\W{HAN}]+)*")
_MAX_UNIT_CHARS = 40

Pushes = NDArray[np.floating]


def strongest(features: Features, pushes: Pushes, mid_word: Container[int]) -> list[str]:
    """`pushes` gives the push of each of the features' occurrences."""
    text, done = features.text, len(pushes) - len(features.clues)
    starts, ends = features.occurrences.starts[:done], features.occurrences.ends[:done]
    share = pushes[:done] / (ends - starts)
    steps = np.bincount(starts, share, len(text) + 1) - np.bincount(ends, share, len(text) + 1)
    up_to = np.concatenate([[0.0], steps.cumsum().cumsum()]).tolist()
    spans = sorted(
        ((up_to[end] - up_to[start], start, end) for start, end in _spans(text, mid_word))
    )
    chosen: dict[tuple[int, int], float] = {}
    for push, start, end in reversed(spans):
        if len(chosen) == _MAX_PHRASES or push <= _WORTH_NAMING * max(chosen.values(), default=0):
            break
        if all(end <= other[0] or start >= other[1] for other in chosen):
            chosen[start, end] = push
    least = _WORTH_NAMING * max(chosen.values(), default=0) / _CLUE_EMPHASIS
    clues = sorted(zip(pushes[done:].tolist(), features.clues, strict=True), reverse=True)
    named = [text[start:end][:_MAX_UNIT_CHARS] for start, end in chosen]
    named += [f"[{clue}]" for push, clue in clues[:_MAX_CLUES] if push > least]
    return list(dict.fromkeys(named))


def _spans(text: str, mid_word: Container[int]) -> list[tuple[int, int]]:
    """Each short run of whole words that crosses no punctuation."""
    units = [unit.span() for unit in _UNIT.finditer(text)]
    spans = []
    for index, (start, reached) in enumerate(units):
        if start in mid_word:
            continue
        is_latin = text[start].isascii()
        end = reached
        for begins, ends in units[
            index + 1 : index + (_PHRASE_WORDS if is_latin else _PHRASE_CHARS)
        ]:
            if (
                text[reached:begins] not in ("", " " * is_latin)
                or text[begins].isascii() != is_latin
            ):
                break
            reached = ends
            end = end if reached in mid_word else reached
        spans.append((start, end))
    return spans


def known_by_sound(features: Features, weights: Pushes) -> list[str]:
    """Pairs of characters that weigh nothing as written, and much as spoken."""
    sounds = features.family("sound", 2)
    spoken, starts = weights[sounds], features.occurrences.starts[sounds]
    is_pair = features.occurrences.ends[sounds] - starts == 2
    is_new = weights[features.family("char", 2)][starts] == 0
    found = np.flatnonzero(is_pair & is_new & (spoken > _HOMOPHONE_PUSH))
    starts = starts[found[np.argsort(-spoken[found])]]
    return list(dict.fromkeys(features.text[start : start + 2] for start in starts))[:_MAX_CLUES]
