"""Find the ways of reaching a sender: numbers, WeChat names, e-mail addresses and sites.

Time is linear in the text: each pattern starts at a rare character, and every repeat is bounded.
Give it folded text to see numbers that were written in circled or Chinese numerals.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from filters.properties.numbers import find_numbers

MAX_NAME_LENGTH = 64  # of a mailbox name (RFC 5321), and enough for the start of a host name

_HOST = r"[a-z0-9-]{1,63}+(?>\.[a-z0-9-]{1,63}+){1,8}+"
_AT_HOST = re.compile(rf"@{_HOST}")
_AFTER_SCHEME = re.compile(rf"://({_HOST})")
_AFTER_WWW = re.compile(rf"www\.{_HOST}")
_BARE_HOST_END = re.compile(
    r"\.(?:com|net|org|cn|tw|hk|cc|top|xyz|vip|info|biz)(?:\.[a-z]{2})?(?![a-z0-9@-]|\.[a-z])"
)
# These two are matched on reversed text, to read leftward from the "@" or the last dot.
_MAILBOX = re.compile(r"[a-z0-9._+-]*")
_HOST_START = re.compile(r"[a-z0-9.-]*")
_WECHAT_LABELS = ("微信", "薇信", "威信", "v信", "wechat", "weixin", "vx", "wx")
_WECHAT_NAME = re.compile(
    r"(?:[号號]| id)?(?:(?: ?[:：] ?|(?<![a-z]) ?)([a-z][a-z0-9_-]{5,19})| ([a-z]+[0-9_]\w{0,15}))"
    r"(?![a-z0-9@]|\.[a-z])",
    re.ASCII,
)


class Contact(NamedTuple):
    kind: str  # mobile, telephone, bank card, qq, wechat, email or url
    value: str  # the same however it was typed: digits only, lower case, a site's host


def find_contacts(text: str) -> list[Contact]:
    """Each distinct contact detail of a text."""
    text = text.lower()
    found = [Contact(kind, digits) for kind, digits in find_numbers(text)]
    found += [Contact("wechat", name) for name in _wechat_names(text)]
    found += [Contact("email", address) for address in _addresses(text)]
    found += [Contact("url", host.removeprefix("www.")) for host in _hosts(text)]
    return list(dict.fromkeys(found))


def _wechat_names(text: str) -> Iterator[str]:
    for label in _WECHAT_LABELS:
        at = text.find(label)
        while at >= 0:
            before = text[at - 1 : at]
            inside_word = label.isascii() and before.isascii() and before.isalnum()
            if not inside_word and (match := _WECHAT_NAME.match(text, at + len(label))):
                yield match[1] or match[2]
            at = text.find(label, at + 1)


def _addresses(text: str) -> Iterator[str]:
    for match in _AT_HOST.finditer(text):
        if mailbox := _read_leftward(_MAILBOX, text, match.start()):
            yield mailbox + match[0]


def _hosts(text: str) -> Iterator[str]:
    yield from _AFTER_SCHEME.findall(text)
    yield from _AFTER_WWW.findall(text)
    for match in _BARE_HOST_END.finditer(text):
        name = _read_leftward(_HOST_START, text, match.start())
        if name and not text.endswith(("@", "/"), 0, match.start() - len(name)):
            yield name + match[0]


def _read_leftward(pattern: re.Pattern[str], text: str, end: int) -> str:
    match = pattern.match(text[max(0, end - MAX_NAME_LENGTH) : end][::-1])
    return match[0][::-1].lstrip(".") if match else ""
