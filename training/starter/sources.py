"""The public mail that the starter also learns from, made safe to learn.

Only the `train` parts are read. Whatever names a recipient is blanked out of the text first, since
it says who received the mail, and would give its label away.
"""

import re
from collections import Counter
from dataclasses import replace
from email.parser import BytesHeaderParser
from email.policy import compat32
from pathlib import Path

from filters.document import Document
from filters.folding import fold
from filters.links import site_of
from filters.signs.hosts import is_freemail
from training.examples import Example
from training.mailboxes.inputs import read_inputs

SOURCES = ("lists", "inbox", "notices", "ccert", "spamassassin")
RECIPIENT_FIELDS = ("To", "Cc", "Delivered-To", "X-Original-To")
FEWEST_MENTIONS = 3
# A word that this many written messages use is an ordinary word, whoever else has it as a name.
ORDINARY_MENTIONS = 25
_WORD = re.compile(r"[a-z][a-z0-9]{2,}")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@([\w.-]{1,255})", re.ASCII)


def ordinary_words(written: list[Example]) -> set[str]:
    counts = Counter(word for e in written for word in set(_WORD.findall(e.document.folded)))
    return {word for word, count in counts.items() if count >= ORDINARY_MENTIONS}


def public_examples(corpora: Path, source: str, ordinary: set[str]) -> list[Example]:
    folder = corpora / source / "train"
    spam = [folder / "spam"] if (folder / "spam").exists() else []
    mail = list(read_inputs([folder / "ham"], spam, (), ()))
    names = _recipients_words([m.content for m in mail if isinstance(m.content, bytes)]) - ordinary

    def blanked(example: Example) -> Example:
        text = _ADDRESS.sub(_without_mailbox, example.document.folded)
        text = _WORD.sub(lambda word: "" if word[0] in names else word[0], text)
        return replace(example, document=replace(example.document, folded=" ".join(text.split())))

    return [blanked(Example.of(item)) for item in mail]


def _without_mailbox(address: re.Match[str]) -> str:
    """That a text gives a free mailbox is telling, and says nothing of any person."""
    return f"@{address[1]}" if is_freemail(address[1]) else "@"


def _recipients_words(messages: list[bytes]) -> set[str]:
    counts: Counter[str] = Counter()
    for raw in messages:
        header = BytesHeaderParser(policy=compat32).parsebytes(raw)
        fields = [str(value) for name in RECIPIENT_FIELDS for value in header.get_all(name, [])]
        counts.update(set(_WORD.findall(fold(" ".join(fields)))))
    return {word for word, count in counts.items() if count >= FEWEST_MENTIONS}


def sender_site(document: Document) -> str:
    return site_of(document.message.sender.rpartition("@")[2])
