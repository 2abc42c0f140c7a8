"""Take out what was put between the characters of a word. Every pattern runs in linear time."""

import re

from filters.han import HAN
from filters.outline import kinds_table, outline, rewritten

_PUNCTUATION = ",。!?:;、\n"
_LETTERS = "a-z0-9À-ÖØ-öø-῿ぁ-ヿ가-힣"
_SYMBOL = rf"[^{HAN}{_LETTERS}{_PUNCTUATION}]"

_SYMBOLS_BY_PUNCTUATION = re.compile(
    rf"{_SYMBOL}(?<=[{HAN}].){_SYMBOL}{{0,2}}+([{_PUNCTUATION}]){_SYMBOL}{{1,3}}+(?=[{HAN}])"
)
_PUNCTUATED_HAN = re.compile(
    rf"[{_PUNCTUATION}](?<=[{HAN}].)(?:[{HAN}][{_PUNCTUATION}]{{1,2}}+){{2,}}(?=[{HAN}])"
)
# Single letters or digits in a row, set apart by symbols, or by single spaces.
_SPELLED_OUT = re.compile(
    r"[^a-z0-9\n'](?<=[a-z0-9].)(?<![a-z0-9'’]..)"
    r"(?:(?<= )[a-z0-9](?> [a-z0-9](?![a-z0-9'’])){2,}+"
    rf"|(?<![\s{HAN}])[^a-z0-9\s{HAN}]{{0,2}}+[a-z0-9]"
    rf"(?>[^a-z0-9\s{HAN}]{{1,3}}+[a-z0-9](?![a-z0-9]))++)"
)
_AROUND_HAN = kinds_table("s", {"h": HAN, "a": _LETTERS, "p": _PUNCTUATION})
_SYMBOLS_IN_HAN = re.compile(rb"s(?<=hs)s{0,7}+(?=h)")
# Where the outline lacks these shapes, the patterns above cannot match.
_SYMBOLS_BY_PUNCTUATION_SHAPE = re.compile(rb"ps(?<=sps)")
_PUNCTUATED_HAN_SHAPE = re.compile(rb"php(?<=hphp)p?hp")
_AROUND_LATIN = kinds_table("s", {"h": rf"\s{HAN}", " ": " ", "a": "a-z0-9"})
_SPELLED_OUT_SHAPE = re.compile(rb"sass{0,2}+a(?!a)")
_MIN_SPELLED_DIGITS = 5  # fewer is a version or a list
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]")


def without_separators(text: str) -> str:
    """Symbols between Chinese characters, and anything between single characters."""
    if not text.isascii() and b"h" in (kinds := outline(text, _AROUND_HAN)):
        text = rewritten(text, kinds, _SYMBOLS_IN_HAN, lambda symbols: "")
        if _SYMBOLS_BY_PUNCTUATION_SHAPE.search(kinds):
            text = _SYMBOLS_BY_PUNCTUATION.sub(r"\1", text)
        if _PUNCTUATED_HAN_SHAPE.search(outline(text, _AROUND_HAN)):
            text = _PUNCTUATED_HAN.sub(lambda run: "".join(filter(str.isalpha, run[0])), text)
    kinds = outline(text, _AROUND_LATIN)
    if b"a a a a" in kinds or _SPELLED_OUT_SHAPE.search(kinds):
        text = _SPELLED_OUT.sub(_join_spelled, text)
    return text


def _join_spelled(run: re.Match[str]) -> str:
    joined = _NOT_ALPHANUMERIC.sub("", run[0])
    return run[0] if joined.isdigit() and len(joined) + 1 < _MIN_SPELLED_DIGITS else joined
