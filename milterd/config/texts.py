"""Long lists of text that pass quickly between the daemon and its own processes.

Pickle takes note of every string that it writes, which for long lists pauses the daemon. These
are written as one string instead, with a NUL after each entry. A config value never holds one.
"""

from collections.abc import Callable, Iterable


class TextList(tuple[str, ...]):
    def __reduce__(self) -> tuple[object, ...]:
        return _split, (TextList, _joined(self))


class TextSet(frozenset[str]):
    def __reduce__(self) -> tuple[object, ...]:
        return _split, (TextSet, _joined(self))


def _joined(texts: Iterable[str]) -> str:
    return "\0".join([*texts, ""])


def _split(kind: Callable[[list[str]], object], joined: str) -> object:
    return kind(joined.split("\0")[:-1])
