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
from filters.han import HAN

MAX_NAME = 80
MAX_KEYS = 12
_SOUND = "~"  # marks a key by which a name in Chinese characters finds one in Latin letters
_ADDRESS = re.compile(r"[^\s<>(\[]*@\S*")
_PART_END = re.compile(r"[()\[\]<>|/【】《》:;·—–]| -|- ")
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_HAN_RUN = re.compile(rf"[{HAN}]+")
_SPACE_IN_HAN = re.compile(rf"(?<=[{HAN}])[\s._*-]+(?=[{HAN}])")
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

_OF_THE_FIRM = re.compile(r"^(?:the |corporate |company |e-?(?=mail)|公司|集团|网[络路](?=信息))")
_POSTS = {
    "it": re.compile(
        r"(?<![\w.])(?:it|ict)(?:$|\W?(?:help|service|support|desk|dep|admin|team|security|op|notif"
        r"|部|运维|服务|支持|中心))|webmail|postmaster"
        r"|microsoft|office ?365|sharepoint|onedrive|cpanel|roundcube|zimbra"
        r"|(?:mail|mailbox|server|network|information) "
        r"(?:admin|support|team|security|serv|system|op|tech|deliver|quarantine|notif|gateway)"
        r"|信息(?:技术|安全|化|管理)?(?:部|中心|办)|网[络路](?:安全|管理)?(?:部|中心)|资讯[部室处中]|运维|网管"
        r"|[邮信][箱件](?:系统|安全|服务|管理|中心)|企业邮|oa(?:系统|管理)"
    ),
    "desk": re.compile(
        r"help ?desk|service desk|^(?:\w+ )?admin(?:istrator)?$"
        r"|^(?:system|security|account|admin) \w+$"
        r"|^tech(?:nical)? support$|管理[员者]|^(?:账号|安全|系统)(?:中心|通知|提醒|消息)"
    ),
    "office": re.compile(
        r"\b(?:hr|human resources|payroll|benefits|personnel|people (?:team|op\w+))\b"
        r"|\b(?:staff|employee) \w"
        r"|人事|人力资源|人资|财务[部处中科室]|行政部|薪酬|工会|总经办|综合管理"
    ),
    "chief": re.compile(
        r"\b(?:ceo|cfo|coo|president|chairman|managing director|general manager)\b"
        r"|\bchief \w+ officer|董事长|总经理|总裁|老板|^.[总董]$"
    ),
    "authority": re.compile(
        r"\b(?:bank|court|customs|police|tax|ministry|registry|attorney|barrister|tender)\b"
        r"|银行|法院|海关|公安|警官|监管|律师|招标|局|人社|社保|税务"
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
    pinyin = [key for one in chinese for words in _pinyin(one) for key in _orders(words)]
    # One word may be a given name alone, which is too common to protect.
    written = [key for words in latin if len(words) > 1 for key in _orders(words)]
    sounds = [] if chinese else [_SOUND + key for key in written]
    return tuple(dict.fromkeys((*chinese, *written, *pinyin, *sounds)))[:MAX_KEYS]


def protected_names(names: Iterable[str]) -> dict[str, str]:
    """Each name by its keys. An admin may also list one that is no person's, such as a brand."""
    return {key: name for name in names for key in (*keys_to_keep(name), whole_key(name))}


def whole_key(name: str) -> str:
    return "=" + "".join(fold(name).split())


@lru_cache(maxsize=4096)
def poses_as(name: str) -> str:
    """The post that a name claims: "it", "desk", "office", "chief", "authority" or ""."""
    folded = fold(name)
    post = next((post for post, pattern in _POSTS.items() if pattern.search(folded)), "")
    # With a firm's name in front, it may be the IT desk of a customer or a supplier.
    is_bare = post != "it" or _POSTS["it"].match(_OF_THE_FIRM.sub("", folded))
    return post if is_bare else "desk"


@lru_cache(maxsize=4096)
def spelled(name: str) -> str:
    """In lower-case Latin letters, with a word for each Chinese character: "chen jian guo"."""
    folded = without_accents(fold(name))
    return _HAN_CHARACTER.sub(lambda one: f" {''.join(_readings(one[0])[:1])} ", folded)


def mailbox_keys(spelled_name: str) -> tuple[str, ...]:
    """The mailboxes that a person of this name might have, such as mweber and dengxm."""
    words = re.findall("[a-z]+", spelled_name)
    if not 2 <= len(words) <= 3:
        return ()
    initials = "".join(word[0] for word in words)
    return "".join(words), initials[:-1] + words[-1], words[0] + initials[1:]


def is_made_from(mailbox: str, spelled_name: str) -> bool:
    """Whether a mailbox has a word of the name, or its initials, as most people's own do."""
    words = re.findall("[a-z]+", spelled_name)
    initials = "".join(word[0] for word in words)
    return any(len(one) > 1 and one in mailbox for one in (*words, initials))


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
