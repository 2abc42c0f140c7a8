"""Where a message sends its reader: its links, contacts, Reply-To and files, as hashes.

A phish copies a real notice, perhaps with its From and most of its links. What makes it a phish
is the one target that the real notice lacks. So two near-copies are the same mailing only if
the later one has every target of the earlier.

Each set is a Bloom filter: a name sets four of 512 bits, and one set holds another if it has all
of its bits. Among 20 targets, one that is absent seems present 4 times in 10,000.

Limits: contacts and codes are looked for in the first and last MAX_CHARS of the text.
"""

import hashlib
import re
import struct
import zlib
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.folding import fold
from filters.links import site_of
from filters.message import Link, Message
from filters.properties import find_contacts

SET_BITS = 512
BITS_PER_NAME = 4
MAX_CHARS = 4000
MAX_LINKS = 200
NONE = 0

TARGETS = np.dtype(
    [
        ("general", "<u8", SET_BITS // 64),
        ("personal", "<u8", SET_BITS // 64),  # contacts that spammers change often
        ("sender", "<u4"),
        ("sender_site", "<u4"),
        ("home", "<u4"),  # the sender's site if the message links there, or NONE
        ("home_bits", "<u8", SET_BITS // 64),  # that site as a set of one
        ("code", "<u4"),  # the one-time code that the message gives, or NONE
    ]
)
_RECORD = struct.Struct("<64s64s3I64sI")  # the same layout

_PERSONAL = ("mobile", "qq", "wechat")
# Anyone can put a page or a file on these, so there the path is the target, and not the site.
_OPEN_HOST = re.compile(
    r"(?:^|\.)(?:(?:docs|drive|sites|script)\.google\.com|forms\.(?:gle|office\.com)|1drv\.ms"
    r"|sharepoint\.com|dropbox\.com|github\.com|docusign\.net|we\.tl|bit\.ly|t\.c[no]|tinyurl\.com"
    r"|(?:docs|wj|weixin)\.qq\.com|pan\.baidu\.com|wjx\.cn|kdocs\.cn|feishu\.cn)$"
)
# Where each choice begins with a plain character, the search skips all others.
_CODE_WORDS = re.compile(
    r"验证密?码|校验密?码|动态密?码|确认密?码|认证密?码|安全密?码|登[录入]密?码|动态口令|一次性密码"
    r"|otp\b(?<!\wotp)|passcode\b(?<!\wpasscode)|code\b(?<!\wcode)"
)
_IN_CODE_WORDS = ("码", "口令", "otp", "code")  # each has one, and these are quicker to find
_CODE = re.compile(r"(?<![0-9a-z/=.])(?:\d{3}[ -]\d{3}|\d{4,8})(?![0-9a-z年])")
_NOT_LOGIN = re.compile(r"(?:zip|postal|post|area|promo|discount|coupon|source|stock) $")
_CODE_REACH = 80  # characters between a code and the words that announce it


def targets_of(message: Message, scanned: Document | None = None) -> bytes:
    """One record of TARGETS."""
    text = message.text
    text = text if len(text) <= 2 * MAX_CHARS else f"{text[:MAX_CHARS]}\n{text[-MAX_CHARS:]}"
    text = scanned.folded if scanned and scanned.text == text else fold(text)
    site = _site_of_address(message.sender)
    general, personal = set(map(_destination, message.links[:MAX_LINKS])), set()
    for kind, value in find_contacts(text):
        if value in message.recipients:
            continue
        if kind in _PERSONAL or (kind == "email" and _site_of_address(value) != site):
            personal.add(value)
        else:
            general.add(site_of(value) if kind == "url" else value)
    home = [site] if site in general else []
    general |= {*message.reply_to} - {message.sender}
    general |= {*message.codes, *message.file_names}
    general |= {hashlib.sha256(part.data).hexdigest() for part in message.attachments}
    hashes = map(_hash, (message.sender, site, "".join(home)))
    code = _hash(_one_time_code(text))
    return _RECORD.pack(_bits(general), _bits(personal), *hashes, _bits(home), code)


def is_same_mailing(reported: NDArray[np.void], mail: np.void) -> NDArray[np.bool_]:
    """Whether the mail has the targets of each reported message.

    The same sender may have changed a personal contact, and another sender must share some target.
    Mail that links to its own sender's site is never the same as a message that does not.
    """
    all_targets = mail["general"] | mail["personal"]
    has_personal = _holds(all_targets, reported["personal"])
    has_changed_one = ~_holds(reported["personal"], mail["personal"])
    shares_some = reported["general"].any(axis=1) | reported["personal"].any(axis=1)
    return np.asarray(
        _holds(all_targets, reported["general"])
        & ((mail["home"] == NONE) | (reported["home"] == mail["home"]))
        & np.where(
            reported["sender"] == mail["sender"],
            has_personal | has_changed_one,
            has_personal & shares_some,
        )
    )


def may_imitate(reported: NDArray[np.void], mail: np.void) -> NDArray[np.bool_]:
    """Whether each reported message may imitate the mail's sender, by its From or its links."""
    names_it = reported["sender_site"] == mail["home"]
    links_to_it = _holds(reported["general"], mail["home_bits"])
    claims_home = (names_it | links_to_it) & (mail["home"] != NONE)
    claims_sender = (reported["sender"] == mail["sender"]) & (mail["sender"] != NONE)
    return np.asarray(claims_home | claims_sender)


def _site_of_address(address: str) -> str:
    return site_of(address.rpartition("@")[2])


def _destination(link: Link) -> str:
    if _is_open(link.host):
        return link.url.partition("://")[2].partition("?")[0]
    return site_of(link.host)


@lru_cache(maxsize=1024)
def _is_open(host: str) -> bool:
    return bool(_OPEN_HOST.search(host))


def _one_time_code(text: str) -> str:
    if not any(map(text.__contains__, _IN_CODE_WORDS)):
        return ""
    for words in _CODE_WORDS.finditer(text):
        if not _NOT_LOGIN.search(text, max(0, words.start() - _CODE_REACH), words.start()):
            after = _CODE.search(text, words.end(), words.end() + _CODE_REACH)
            code = after or _CODE.search(text, max(0, words.start() - _CODE_REACH), words.start())
            if code:
                return code[0]
    return ""


def _holds(whole: NDArray[np.uint64], part: NDArray[np.uint64]) -> NDArray[np.bool_]:
    return np.asarray(~(part & ~whole).any(axis=-1))


def _bits(names: Iterable[str]) -> bytes:
    bits = 0
    for name in names:
        number = int.from_bytes(hashlib.sha256(name.encode(errors="replace")).digest()[:8])
        for _ in range(BITS_PER_NAME):
            number, place = divmod(number, SET_BITS)
            bits |= 1 << place
    return bits.to_bytes(SET_BITS // 8, "little")


def _hash(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))  # NONE for an empty text
