"""What a folder is for, by its name and by a server's special-use attributes (RFC 6154).

Only a folder that is plainly Junk gives spam. One whose name merely hints at spam, such as
`Spam 2025`, `Phishing` or `Orders.Bulk`, is doubtful and gives nothing. Names may be in IMAP's
modified UTF-7 (RFC 3501, 5.1.3).
"""

import re
from collections.abc import Iterable
from enum import Enum, auto

from filters.folding import fold
from filters.reading.decoding import from_base64


class Role(Enum):
    INBOX = auto()
    JUNK = auto()
    SENT = auto()
    ARCHIVE = auto()
    DOUBTFUL = auto()
    NEITHER = auto()


# Matched against folded names without spaces, so Traditional spellings are covered.
_INBOX = ("inbox", "收件箱", "收件匣", "gmail")
_NEITHER = re.compile(
    r"trash|bin|deleted(items|messages)?|drafts?|templates|outbox|notes|quarantine|expunged"
    r"|已?删除.*|废纸篓|废件箱|垃圾[桶筒]|回收[站筒桶]|草稿.?|发件箱|寄件匣|广告邮件|病毒.*"
)
_NOT_JUNK = re.compile(r"(not|non|no)(spam|junk)|(非|不是)垃圾.*")
_JUNK = re.compile(
    r"(junk|spam)(e?mail|messages|box)?|bulke?mail|learnspam"
    r"|垃圾(箱|信件?匣?|(电子|电)?邮件?[箱夹匣]?)?|广告信.?"
)
_PERIOD = re.compile(r"[\d年月]+|old")  # as in Junk.2025
_HINTS_AT_SPAM = re.compile(
    r"spam|junk|bulk|phish|scam|fraud|spoof|suspicious|suspect|virus|malware|abuse|quarantin"
    r"|blocked|blacklist|unwanted|unsolicited|pourriel|ind[eé]sirable|nodeseado|unerw[uü]nscht"
    r"|垃圾(?!分类|处理|回收)|钓鱼|诈骗|欺诈|可疑|疑似|恶意|病毒|骚扰|隔离|拦截|黑名单|举报|广告[邮信]|迷惑"
)
_SENT = re.compile(r"sent(items|mail|messages)?|已(发送|传送|寄出|发).*|寄件备份.?")
# The first that a folder has decides. \All, \Flagged and \Important show other folders' mail.
_SPECIAL_USES = {
    **dict.fromkeys((r"\trash", r"\drafts", r"\all", r"\flagged", r"\important"), Role.NEITHER),
    r"\junk": Role.JUNK,
    r"\sent": Role.SENT,
}
_UTF7_RUN = re.compile(r"&([A-Za-z0-9+,]*)-")


def role_of(names: tuple[str, ...]) -> Role:
    """The role of a folder, from its parents' names and its own."""
    plain = [re.sub(r"[\W_]", "", fold(decoded(name))) for name in names]
    plain = [name for name in plain if name not in _INBOX]
    if not plain:
        return Role.INBOX
    if any(map(_NEITHER.fullmatch, plain)):
        return Role.NEITHER
    if _NOT_JUNK.fullmatch(plain[-1]):
        return Role.ARCHIVE
    if _JUNK.fullmatch(plain[0]) and all(map(_PERIOD.fullmatch, plain[1:])):
        return Role.JUNK
    if any(map(_HINTS_AT_SPAM.search, plain)):
        return Role.DOUBTFUL
    return Role.SENT if any(map(_SENT.fullmatch, plain)) else Role.ARCHIVE


def special_role(attributes: Iterable[str]) -> Role | None:
    lowered = {attribute.lower() for attribute in attributes}
    return next((role for name, role in _SPECIAL_USES.items() if name in lowered), None)


def decoded(name: str) -> str:
    return _UTF7_RUN.sub(_from_utf7, name)


def _from_utf7(run: re.Match[str]) -> str:
    return from_base64(run[1].replace(",", "/").encode()).decode("utf-16-be", "replace") or "&"
