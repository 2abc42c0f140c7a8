"""The keys by which two display names are known to be the same person's.

Case, accents, spaces, Traditional forms, titles and the order of the words make no difference,
and a Chinese name matches its pinyin. Two Chinese names that only sound alike do not match.
This runs in a worker. Limits: the first MAX_NAME characters.
"""

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import product
from pathlib import Path

from filters.folding import fold

MAX_NAME = 80
MAX_KEYS = 12
_SOUND = "~"  # marks a key by which a name in Chinese characters finds one in Latin letters
_HAN = "\u4e00-\u9fff"
_ADDRESS = re.compile(r"[^\s<>(\[]*@\S*")
_PART_END = re.compile(r"[()\[\]<>|/【】《》:;·—–]| -|- ")
_HAN_RUN = re.compile(rf"[{_HAN}]+")
_SPACE_IN_HAN = re.compile(rf"(?<=[{_HAN}])[\s._*-]+(?=[{_HAN}])")
_HAN_TITLE = re.compile(
    r"(?:财务|人事|人力资源|行政|销售|市场|采购|技术|信息|法务|运营|外贸|业务|研发)(?:部|中心)?"
    r"|副?(?:董事长|总经理|总裁|总监|经理|主任|主管|部长|院长|校长|书记)|首席..官|老板|先生|女士|会计|出纳"
)
_TITLE = re.compile(
    r"mrs?|ms|miss|dr|prof|[js]r|phd|c[efoti]o|vp|md|president|chairman|founder|chief|executive"
    r"|financial|officer?|managing|general|director|manager|of|the|from"
)
# Every firm has these, so they name nobody.
_ROLE = re.compile(
    r"account(?:s|ing)?|admin(?:istrator)?|alerts?|billing|care|cent(?:er|re)|contact|customer|dept"
    r"|department|desk|finance|help(?:desk)?|hr|human|info|it|mail|marketing|no|notifications?"
    r"|orders?|payable|payroll|purchasing|receivable|reply|resources|sales|security|services?"
    r"|support|system|team|tech(?:nical)?|website"
)
_HAN_ROLE = re.compile(
    r"客服|管理员|通知|系统|邮[箱件]|服务|中心|团队|前台|招聘|办公室|公司|[部处科组]$"
)

# A whole name in one word, as "wangjianguo".
_JOINED_PINYIN = re.compile(
    r"(?=.{7,24}$)(?:(?:[zcs]h|[b-df-hj-np-tw-z])(?:[iu]?(?:a[io]?|ei?|ou?)|u?i|i?u)(?:ng?)?){2,4}"
)

_POSTS = {
    "desk": re.compile(
        r"(?:^|\W)(?:it|ict)(?:$|\W?(?:help|service|support|desk|dep|admin|team|security|op"
        r"|部|运维|服务|支持|中心))"
        r"|help ?desk|service desk|webmail|postmaster|^admin(?:istrator)?$"
        r"|(?:mail|mailbox|system|server|network) (?:admin|support|team|security|server|system)"
        r"|管理员|信息(?:技术|安全|化)?(?:部|中心|办)|网络(?:安全)?(?:部|中心)|运维"
        r"|邮[箱件](?:系统|安全|服务|管理)"
    ),
    "office": re.compile(
        r"\b(?:hr|human resources|payroll)\b|人事|人力资源|财务[部处中]|行政部|薪酬|人社|社保|税务"
    ),
    "chief": re.compile(
        r"\b(?:ceo|cfo|coo|president|chairman|managing director|chief \w+ officer)\b"
        r"|董事长|总经理|总裁|老板|^.总$"
    ),
}


@lru_cache(maxsize=4096)
def keys_to_find(name: str) -> tuple[str, ...]:
    """What to look up for the name on an incoming message."""
    chinese, latin = _names_in(name)
    sounds = [_SOUND + "".join(spelling) for one in chinese for spelling in _pinyin(one)]
    return (*chinese, *("".join(words) for words in latin), *sounds)[:MAX_KEYS]


@lru_cache(maxsize=4096)
def keys_to_keep(name: str) -> tuple[str, ...]:
    """What to store for a name that is to be protected."""
    chinese, latin = _names_in(name)
    spelled = [key for one in chinese for words in _pinyin(one) for key in _orders(words)]
    # One word may be a given name alone, which is too common to protect.
    written = [key for words in latin if len(words) > 1 for key in _orders(words)]
    sounds = [] if chinese else [_SOUND + key for key in written]
    return tuple(dict.fromkeys((*chinese, *written, *spelled, *sounds)))[:MAX_KEYS]


def protected_names(names: Iterable[str]) -> dict[str, str]:
    """Each name by its keys. An admin may also list one that is no person's, such as a brand."""
    return {key: name for name in names for key in (*keys_to_keep(name), whole_key(name))}


def whole_key(name: str) -> str:
    return "=" + "".join(fold(name).split())


@lru_cache(maxsize=4096)
def poses_as(name: str) -> str:
    """The post that a name claims: "desk", "office", "chief" or ""."""
    folded = fold(name)
    return next((post for post, pattern in _POSTS.items() if pattern.search(folded)), "")


def _orders(words: tuple[str, ...]) -> list[str]:
    """As written, with the first word last, and with the last word first."""
    return ["".join(words[at:] + words[:at]) for at in (0, 1, -1)]


def _names_in(name: str) -> tuple[list[str], list[tuple[str, ...]]]:
    """The personal names in a display name: those in Chinese, and the words of the others."""
    chinese, latin = [], []
    text = _ADDRESS.sub("|", unicodedata.normalize("NFKC", name[:MAX_NAME]))
    for part in _PART_END.split(text):
        part = without_accents(fold(part))
        if not part.isascii():
            runs = _HAN_RUN.findall(_HAN_TITLE.sub("|", part))
            runs += _HAN_RUN.findall(_HAN_TITLE.sub("|", _SPACE_IN_HAN.sub("", part)))
            chinese += [run for run in runs if 2 <= len(run) <= 4 and not _HAN_ROLE.search(run)]
        # A comma may turn a name round, as in "Lee, Ann", or end it, as in "Ann Lee, Acme".
        for piece in dict.fromkeys((part, part.partition(",")[0])):
            words = [w for w in re.findall(r"[a-z]{2,}", piece) if not _TITLE.fullmatch(w)]
            if 2 <= len(words) <= 4 and not all(map(_ROLE.fullmatch, words)):
                latin.append(tuple(words))
            elif len(words) == 1 and _JOINED_PINYIN.fullmatch(words[0]):
                latin.append((words[0],))
    return list(dict.fromkeys(chinese)), latin


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def _pinyin(name: str) -> list[tuple[str, ...]]:
    """Each spelling, as the family name and the given name. A family name may have two readings."""
    family = 2 if len(name) == 4 else 1
    choices = [_readings(character)[: 2 if at == 0 else 1] for at, character in enumerate(name)]
    return [("".join(one[:family]), "".join(one[family:])) for one in product(*choices)]


def _readings(character: str) -> list[str]:
    readings = without_accents(_pinyin_table().get(str(ord(character)), ""))
    return list(dict.fromkeys(filter(None, readings.split(","))))


@cache
def _pinyin_table() -> dict[str, str]:
    """pypinyin's table of characters. Importing it would load 50 MB of phrases as well."""
    package = find_spec("pypinyin")
    assert package and package.origin
    table: dict[str, str] = json.loads(
        Path(package.origin).with_name("pinyin_dict.json").read_bytes()
    )
    return table
