"""What a text asks its reader to do, in English and Chinese: the things that frauds need.

Honest mail asks for all of them too, so a request is never evidence by itself. The patterns are
for folded text. Limits: the first MAX_CHARS characters.
"""

import re
from enum import IntFlag, auto
from functools import cache

from filters.request_wording import TERMS, WORDING

MAX_CHARS = 1500


class Request(IntFlag):
    INVOICE = auto()  # an ordinary bill
    PAYMENT = auto()  # a transfer, or gift cards
    NEW_ACCOUNT = auto()
    LOGIN = auto()  # an ordinary invitation to log in
    PASSWORD = auto()  # to prove or keep an account
    MAIL_PASSWORD = auto()  # to log in somewhere with the reader's mail account
    MAILBOX = auto()  # the account in question is the reader's own mailbox
    CLAIM = auto()  # to claim a subsidy, a refund or a pay rise
    CHAT = auto()
    FAVOUR = auto()  # the opening of a fraud: "are you at your desk?"
    RECORDS = auto()  # lists of staff, pay or debts
    MONEY = auto()  # it only speaks of money, whatever it asks
    PRESSURE = auto()  # haste, a threat, or secrecy; it counts only with another


# A warning names the request in order to disown it.
_DISOWNED = re.compile(
    r"(?:never|(?:will|would|do|have|has) not|won't|beware)\b[^.!?,]{0,50}$"
    r"|(?:不会|切勿|请勿|警惕|谨防|如收到|没有|从未)[^。,，]{0,25}$"
)
_HAN = re.compile("[\u4e00-\u9fff]")
_PRESSURE = Request.PRESSURE.value
_NEAR = 100  # characters on each side of a cue


def requests_in(folded: str) -> Request:
    text, found = folded[:MAX_CHARS], 0
    for cue, request, pattern in _cues(text.isascii() or not _HAN.search(text)):
        if not found & request and (found or request != _PRESSURE) and cue in text:
            found |= request * _asks(pattern, cue, text)
    return Request(found)


def _asks(pattern: re.Pattern[str], cue: str, text: str) -> bool:
    at = text.find(cue)
    while at >= 0:
        for one in pattern.finditer(text, max(0, at - _NEAR), at + _NEAR + _NEAR // 2):
            if not _DISOWNED.search(text, max(0, one.start() - _NEAR), one.start()):
                return True
        at = text.find(cue, at + _NEAR // 2)
    return False


@cache
def _cues(only_ascii: bool) -> list[tuple[str, int, re.Pattern[str]]]:
    found = []
    for name, wording in WORDING.items():
        for line in wording.replace("\n    ", "").strip().splitlines():
            cues, _, source = line.partition(": ")
            source = re.sub(r"~(\d+)", r"[^.!?。]{0,\1}", source)
            pattern = re.compile(re.sub("|".join(TERMS), lambda term: TERMS[term[0]], source))
            found += [(cue, Request[name].value, pattern) for cue in cues.split()]
    return [one for one in found if one[0].isascii() or not only_ascii]
