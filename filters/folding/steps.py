"""The steps of folding that undo swapped letters or numerals. Each runs in linear time."""

import re

from opencc import OpenCC

from filters.folding.characters import LOOK_ALIKES
from filters.outline import has_between, kinds_table, outline

_TO_SIMPLIFIED = OpenCC("t2s")
_CJK = ("\u2e80", "\uffff"), ("\U00020000", "\U0003ffff")  # not Latin punctuation or emoji
_FOREIGN_LETTER = re.compile(r"[Ͱ-ԯ]")
_ALPHABETIC_WORD = re.compile(r"[a-zͰ-ԯ]+")
_LATIN_LETTER = re.compile(r"[a-z]")

_NUMERALS = "零〇一二三四五六七八九壹贰叁参肆伍陆柒捌玖幺两洞o"
_TO_DIGITS = str.maketrans(_NUMERALS, "0012345678912334567891200")
_NUMBER = re.compile(rf"[0-9{_NUMERALS[:-1]}](?>[.-]?[0-9{_NUMERALS}]){{5,}}+")
_IN_NUMBERS = kinds_table("x", {"0": f"0-9{_NUMERALS}.-"})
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
    if not has_between(text, "Ͱ", "ԯ"):
        return text
    mostly_foreign = len(_FOREIGN_LETTER.findall(text)) > 2 * len(_LATIN_LETTER.findall(text))

    def unmask(word: re.Match[str]) -> str:
        plain = word[0].translate(LOOK_ALIKES)
        is_latin = _LATIN_LETTER.search(word[0]) or (plain.isascii() and not mostly_foreign)
        return plain if is_latin else word[0]

    return _ALPHABETIC_WORD.sub(unmask, text)


def simplified(text: str) -> str:
    if not any(has_between(text, *ends) for ends in _CJK):
        return text
    if (converted := _TO_SIMPLIFIED.convert(text)) == text:
        return text
    return _PARTICLE.sub("着", converted.translate(_REGIONAL))


def plain_numbers(text: str) -> str:
    """Chinese numerals that spell a phone or QQ number."""
    if text.isascii() or b"000000" not in outline(text, _IN_NUMBERS):
        return text
    return _NUMBER.sub(_to_digits, text)


def _to_digits(number: re.Match[str]) -> str:
    spelled = number[0]
    return spelled if _WHOLE_WITHOUT_NUMERALS.fullmatch(spelled) else spelled.translate(_TO_DIGITS)
