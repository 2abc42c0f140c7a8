"""The written corpus: model-written and model-labelled mail, one mbox for each kind.

Its hosts all end in .example. They are given common suffixes as they are read, and its people
common free mailboxes, or a model would learn that only spam has those. Good replies get
the In-Reply-To that a mail program would have added.
"""

import re
import zlib
from functools import cache
from pathlib import Path

from filters.han import HAN
from training.examples import Example
from training.mailboxes.files import read_messages

CORPUS_DIR = Path(__file__).parent / "corpus"
ANCHORED_HAM, ANCHORED_SPAM = 4, 8  # one message in so many is an anchor
JUDGES_EVERY = 12
_REPLY = re.compile("(?im)^Subject: (?:res?|aw|sv|odp|antw|回复|回覆|答复)(?::|：)".encode())
_HOST = re.compile(rb"([a-z0-9-]{1,63})\.example\b")
_HAN, _KANA = re.compile(f"[{HAN}]"), re.compile("[ぁ-ゖ]{2}")
_CHINESE_SUFFIXES = b"com com cn com.cn net".split()
_OTHER_SUFFIXES = b"com com com net org co.uk".split()
_CHINESE_FREEMAIL = b"qq.com 163.com 126.com foxmail.com gmail.com".split()
_OTHER_FREEMAIL = b"gmail.com outlook.com yahoo.com hotmail.com".split()


@cache
def written_examples() -> list[Example]:
    return [
        Example.of_mail(
            mail.source,
            _with_common_hosts(_threaded(mail.raw) if label == "ham" else mail.raw),
            label == "spam",
        )
        for label in ("ham", "spam")
        for mail in read_messages(CORPUS_DIR / label)
    ]


def anchors() -> list[Example]:
    """The part of the written corpus on which a site's model must not stray from the starter."""
    every = {False: ANCHORED_HAM, True: ANCHORED_SPAM}
    return [
        example for at, example in enumerate(written_examples()) if at % every[example.spam] == 0
    ]


def stand_in_judges() -> list[Example]:
    """For the gate of a site that has too few of its own. None is an anchor."""
    return written_examples()[1::JUDGES_EVERY]


def kind_of(example: Example) -> str:
    return Path(example.source.partition(".mbox")[0]).name


def _threaded(raw: bytes) -> bytes:
    """One reply in eight stays without, as when a subject was typed or a thread was lost."""
    is_reply = _REPLY.search(raw) and b"\nIn-Reply-To:" not in raw and zlib.crc32(raw) % 8
    return b"In-Reply-To: <earlier@mail.example>\n" + raw if is_reply else raw


def _with_common_hosts(raw: bytes) -> bytes:
    text = raw.decode()
    is_chinese = len(_HAN.findall(text)) * 20 > len(text) and not _KANA.search(text)

    def common(host: re.Match[bytes]) -> bytes:
        if host[1] == b"freemail":
            choices = _CHINESE_FREEMAIL if is_chinese else _OTHER_FREEMAIL
            return choices[zlib.crc32(raw) % len(choices)]
        choices = _CHINESE_SUFFIXES if is_chinese else _OTHER_SUFFIXES
        return host[1] + b"." + choices[zlib.crc32(host[1]) % len(choices)]

    return _HOST.sub(common, raw)
