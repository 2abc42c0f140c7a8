"""The steps of folding that undo swapped letters or numerals. Each runs in linear time."""

import re
from functools import cache

from opencc import OpenCC

from filters.folding.characters import LOOK_ALIKES
from filters.outline import has_between, kinds_table, outline, rewritten

_TO_SIMPLIFIED = OpenCC("t2s")
_CJK = range(0x2E80, 0xA000), range(0xF900, 0xFB00)
_RARE_CJK = "\U00020000", "\U0003ffff"  # past the end of a table of kinds, as emoji are
_ONLY_IN_PHRASES = "沈坏藉哩覆衹瞭甦"  # OpenCC changes these in some words, but not alone
_FOREIGN_LETTER = re.compile(r"[Ͱ-ԯ]")
_ALPHABETIC_WORD = re.compile(r"[a-zͰ-ԯ]+")
_LATIN_LETTER = re.compile(r"[a-z]")

_NUMERALS = "零〇一二三四五六七八九壹贰叁参肆伍陆柒捌玖幺两洞o"
_TO_DIGITS = str.maketrans(_NUMERALS, "0012345678912334567891200")
_NUMBER = re.compile(rf"[0-9{_NUMERALS[:-1]}](?>[.-]?[0-9{_NUMERALS}]){{5,}}+")
_IN_NUMBERS = kinds_table("x", {"0": f"0-9{_NUMERALS}.-"})
_MAY_HOLD_NUMERALS = re.compile(rb"000000+")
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
    if text.isascii():
        return text
    if b"t" not in outline(text, _may_be_traditional()) and not has_between(text, *_RARE_CJK):
        return text
    if (converted := _TO_SIMPLIFIED.convert(text)) == text:
        return text
    return _PARTICLE.sub("着", converted.translate(_REGIONAL))


@cache
def _may_be_traditional() -> bytes:
    """A table of kinds, in which "t" is each character that OpenCC may change."""
    characters = [chr(code) for block in _CJK for code in block]
    converted = _TO_SIMPLIFIED.convert("\n".join(characters)).split("\n")
    changed = [old for old, new in zip(characters, converted, strict=True) if old != new]
    return kinds_table("s", {"t": "".join(changed) + _ONLY_IN_PHRASES})


def plain_numbers(text: str) -> str:
    """Chinese numerals that spell a phone or QQ number."""
    if text.isascii():
        return text
    return rewritten(text, outline(text, _IN_NUMBERS), _MAY_HOLD_NUMERALS, _with_digits)


def _with_digits(run: str) -> str:
    return run if run.isascii() and "o" not in run else _NUMBER.sub(_to_digits, run)


def _to_digits(number: re.Match[str]) -> str:
    spelled = number[0]
    return spelled if _WHOLE_WITHOUT_NUMERALS.fullmatch(spelled) else spelled.translate(_TO_DIGITS)
