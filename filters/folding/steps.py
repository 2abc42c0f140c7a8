"""The steps of folding, each undoing one disguise. Every pattern runs in linear time."""

import re

from opencc import OpenCC

from filters.folding.characters import LOOK_ALIKES, PLAIN_FORMS

HAN = "㐀-鿿"
_PUNCTUATION = ",。!?:;、\n"
_SYMBOL = rf"[^{HAN}a-z0-9À-ÖØ-öø-῿ぁ-ヿ가-힣{_PUNCTUATION}]"

_TO_SIMPLIFIED = OpenCC("t2s")
_UNUSUAL = re.compile(rf"[^{HAN} -~\n]")
_FEW_KINDS = 30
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


def plain_characters(text: str) -> str:
    """Lower case; full-width, circled, accented and styled forms plain; invisibles gone."""
    if text.isascii():
        return text.lower()
    unusual = set(_UNUSUAL.findall(text))
    if len(unusual) > _FEW_KINDS:
        return text.translate(PLAIN_FORMS)
    for character in sorted(unusual):  # for a few kinds, several times as fast as `translate`
        text = text.replace(character, PLAIN_FORMS[ord(character)])
    return text.lower()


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
        text = _SYMBOLS_BY_PUNCTUATION.sub(r"\1", _SYMBOLS_IN_HAN.sub("", text))
        text = _PUNCTUATED_HAN.sub(lambda run: "".join(filter(str.isalpha, run[0])), text)
    return _SPELLED_OUT.sub(_join_spelled, text)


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
