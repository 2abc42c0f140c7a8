"""The steps of folding, each undoing one disguise. Every pattern runs in linear time."""

import re

from opencc import OpenCC

from filters.folding.characters import LOOK_ALIKES
from filters.outline import kinds_table, outline

HAN = "㐀-鿿"
_PUNCTUATION = ",。!?:;、\n"
_LETTERS = "a-z0-9À-ÖØ-öø-῿ぁ-ヿ가-힣"
_SYMBOL = rf"[^{HAN}{_LETTERS}{_PUNCTUATION}]"

_TO_SIMPLIFIED = OpenCC("t2s")
_FOREIGN_LETTER = re.compile(r"[Ͱ-ԯ]")
_ALPHABETIC_WORD = re.compile(r"[a-zͰ-ԯ]+")
_LATIN_LETTER = re.compile(r"[a-z]")

_SYMBOLS_IN_HAN = re.compile(rf"{_SYMBOL}(?<=[{HAN}].){_SYMBOL}{{0,7}}+(?=[{HAN}])")
_SYMBOLS_BY_PUNCTUATION = re.compile(
    rf"{_SYMBOL}(?<=[{HAN}].){_SYMBOL}{{0,2}}+([{_PUNCTUATION}]){_SYMBOL}{{1,3}}+(?=[{HAN}])"
)
_PUNCTUATED_HAN = re.compile(
    rf"[{_PUNCTUATION}](?<=[{HAN}].)(?:[{HAN}][{_PUNCTUATION}]{{1,2}}+){{2,}}(?=[{HAN}])"
)
# Single letters or digits in a row, set apart by symbols, or by single spaces.
_SPELLED_OUT = re.compile(
    r"[^a-z0-9\n'](?<=[a-z0-9].)(?<![a-z0-9'’]..)"
    r"(?:(?<= )[a-z0-9](?: [a-z0-9](?![a-z0-9'’])){2,}+"
    rf"|(?<![\s{HAN}])[^a-z0-9\s{HAN}]{{0,2}}+[a-z0-9]"
    rf"(?:[^a-z0-9\s{HAN}]{{1,3}}+[a-z0-9](?![a-z0-9]))++)"
)
# Where the outline lacks these shapes, the patterns above cannot match.
_AROUND_HAN = kinds_table("s", {"h": HAN, "a": _LETTERS, "p": _PUNCTUATION})
_SYMBOLS_IN_HAN_SHAPE = re.compile(rb"hss{0,7}+h")
_SYMBOLS_BY_PUNCTUATION_SHAPE = re.compile(rb"ps(?<=sps)")
_PUNCTUATED_HAN_SHAPE = re.compile(rb"php(?<=hphp)p?hp")
_AROUND_LATIN = kinds_table("s", {"h": rf"\s{HAN}", " ": " ", "a": "a-z0-9"})
_SPELLED_OUT_SHAPE = re.compile(rb"sass{0,2}+a(?!a)")
_MIN_SPELLED_DIGITS = 5  # fewer is a version or a list
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]")

_NUMERALS = "零〇一二三四五六七八九壹贰叁参肆伍陆柒捌玖幺两洞o"
_TO_DIGITS = str.maketrans(_NUMERALS, "0012345678912334567891200")
_NUMBER = re.compile(rf"[0-9{_NUMERALS[:-1]}](?:[.-]?[0-9{_NUMERALS}]){{5,}}+")
# In 周一13800138000 or 13800138000一定, the numeral belongs to its word.
_WHOLE_WITHOUT_NUMERALS = re.compile(r"\D?(?:1\d{10}|[\d.-]{4,9}|[\d.-]{11,})\D?")
# Taiwan and Hong Kong forms that OpenCC's standard Traditional table leaves alone.
_REGIONAL = str.maketrans(
    "妳裏衞牀峯羣爲僞啓綫鈎説閲鋭麪揹暱簷痺枱敍", "你里卫床峰群为伪启线钩说阅锐面背昵檐痹台叙"
)
# Taiwan writes 著 for the particle 着; these are the words in which 著 is Simplified too.
_PARTICLE = re.compile(r"著(?<![显专原巨编土卓名论译]著)(?![名作称述者])")


def latin_look_alikes(text: str) -> str:
    """Cyrillic and Greek letters in Latin words. Russian or Greek text is left alone."""
    if text.isascii() or not _FOREIGN_LETTER.search(text):
        return text
    mostly_foreign = len(_FOREIGN_LETTER.findall(text)) > 2 * len(_LATIN_LETTER.findall(text))

    def unmask(word: re.Match[str]) -> str:
        plain = word[0].translate(LOOK_ALIKES)
        is_latin = _LATIN_LETTER.search(word[0]) or (plain.isascii() and not mostly_foreign)
        return plain if is_latin else word[0]

    return _ALPHABETIC_WORD.sub(unmask, text)


def without_separators(text: str) -> str:
    """Symbols between Chinese characters, and anything between single characters."""
    if not text.isascii():
        kinds = outline(text, _AROUND_HAN)
        if _SYMBOLS_IN_HAN_SHAPE.search(kinds):
            text = _SYMBOLS_IN_HAN.sub("", text)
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


def simplified(text: str) -> str:
    if text.isascii() or (converted := _TO_SIMPLIFIED.convert(text)) == text:
        return text
    return _PARTICLE.sub("着", converted.translate(_REGIONAL))


def plain_numbers(text: str) -> str:
    """Chinese numerals that spell a phone or QQ number."""
    return text if text.isascii() else _NUMBER.sub(_to_digits, text)


def _to_digits(number: re.Match[str]) -> str:
    spelled = number[0]
    return spelled if _WHOLE_WITHOUT_NUMERALS.fullmatch(spelled) else spelled.translate(_TO_DIGITS)
