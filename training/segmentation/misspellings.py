"""The wrong characters with which adverts write their tell-tale words: 发飘, 薇信, 袋款.

A misspelling has one character replaced by a common one of the same sound, in any tone, and is
not itself a word in ordinary use.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from pypinyin import lazy_pinyin

SENSITIVE_WORDS = (
    "发票 代开 税票 微信 贷款 借款 套现 办证 赌博 博彩 彩票 棋牌 娱乐 返水 充值 提现 "
    "刷单 兼职 赚钱 佣金 返利 中奖 优惠 免费 红包 股票 涨停 色情 裸聊 约炮 账号 汇款"
)
# GB 2312's first level: the 3,755 commonest characters. Adverts add a few from beyond it.
_COMMON_ROWS = range(0xB0, 0xD8)
_FAVOURITES = "薇嶶溦缥嫖骠"


def misspellings(ordinary_words: Collection[str]) -> Iterator[str]:
    alike = defaultdict(list)
    for character in _common_characters() + _FAVOURITES:
        alike[lazy_pinyin(character)[0]].append(character)
    for word in SENSITIVE_WORDS.split():
        first, second = lazy_pinyin(word)
        variants = [c + word[1] for c in alike[first]] + [word[0] + c for c in alike[second]]
        yield from (one for one in variants if one != word and one not in ordinary_words)


def _common_characters() -> str:
    pairs = (bytes((row, cell)) for row in _COMMON_ROWS for cell in range(0xA1, 0xFF))
    return "".join(pair.decode("gb2312", "ignore") for pair in pairs)
