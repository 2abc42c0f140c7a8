"""Disguise a text as spammers do. These tables are independent of the ones that folding uses."""

import re
from collections import defaultdict
from functools import cache
from html import escape

from opencc import OpenCC
from pypinyin import lazy_pinyin

from filters.han import HAN

_HAN = re.compile(f"[{HAN}]")
_PHONE = re.compile(r"\d{7,}")
_NUMERALS = ("⓪①②③④⑤⑥⑦⑧⑨", "零一二三四五六七八九", "零壹贰叁肆伍陆柒捌玖")
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
_CYRILLIC = str.maketrans("aceopxyABCEHKMOPT", "асеорхуАВСЕНКМОРТ")
_HIDING_STYLES = ("display:none", "font-size:1px", "color:#fff", "visibility:hidden")
_TAIWAN, _TAIWAN_WORDS = OpenCC("s2tw"), OpenCC("s2twp")
HOMOPHONE_SHARE = 0.3


def traditional(text, _random):
    return _TAIWAN.convert(text)


def taiwan_vocabulary(text, _random):
    return _TAIWAN_WORDS.convert(text)


def full_width(text, _random):
    return text.translate(_FULL_WIDTH)


def look_alikes(text, _random):
    return text.translate(_CYRILLIC)


def invisible(text, random):
    return "".join(c + random.choice("\u200b\u200c\u200d\u2060\ufeff") for c in text)


def symbols(text, random):
    return _HAN.sub(lambda han: han[0] + random.choice("*/.-_~|#·★ "), text)


def numerals(text, random):
    table = str.maketrans("0123456789", random.choice(_NUMERALS))
    return _PHONE.sub(lambda number: number[0].translate(table), text)


def homophones(text, random):
    def swap(han):
        others = [c for c in _same_sound()[lazy_pinyin(han[0])[0]] if c != han[0]]
        return random.choice(others) if others and random.random() < HOMOPHONE_SHARE else han[0]

    return _HAN.sub(swap, text)


DISGUISES = (
    traditional,
    taiwan_vocabulary,
    full_width,
    look_alikes,
    invisible,
    symbols,
    numerals,
    homophones,
)


def with_hidden(text, padding, random):
    """HTML that shows `text`, with `padding` out of sight before and after it."""
    half, style = len(padding) // 2, random.choice(_HIDING_STYLES)
    before, after = (
        f'<div style="{style}">{escape(p)}</div>' for p in (padding[:half], padding[half:])
    )
    return before + escape(text).replace("\n", "<br>") + after


@cache
def _same_sound():
    """The 3,755 common characters of GB 2312, by toneless pinyin."""
    cells = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    table = defaultdict(list)
    for character in _HAN.findall(b"\n".join(cells).decode("gbk", "ignore")):
        table[lazy_pinyin(character)[0]].append(character)
    return table
