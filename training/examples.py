"""Labelled messages for training and evaluation, gathered from the paths that a user names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from filters.document import Document
from filters.errors import InputError
from filters.message import Message
from filters.reading import read_message, read_text
from training.labelled import read_labelled
from training.mailboxes import read_messages
from training.maildir import read_mailbox, unwrap_report
from training.progress import progress

MAX_EXAMPLES = 500_000


@dataclass(frozen=True)
class Labelled:
    source: str
    message: Message
    spam: bool


@dataclass(frozen=True)
class Example:
    """A message as the text filters learn it: folded, and without its attachments' bytes."""

    source: str
    document: Document
    spam: bool

    @classmethod
    def of(cls, labelled: Labelled) -> "Example":
        message = replace(labelled.message, attachments=(), views=(), recipients=())
        return cls(labelled.source, Document.of(message), labelled.spam)

    @classmethod
    def of_mail(cls, source: str, raw: bytes, spam: bool) -> "Example":
        return cls.of(Labelled(source, read_message(unwrap_report(raw)), spam))


def gather(
    ham: Iterable[Path] = (),
    spam: Iterable[Path] = (),
    labelled: Iterable[Path] = (),
    mailboxes: Iterable[Path] = (),
) -> list[Example]:
    found = progress(read_inputs(ham, spam, labelled, mailboxes), "reading")
    examples = [Example.of(item) for item in islice(found, MAX_EXAMPLES + 1)]
    if len(examples) > MAX_EXAMPLES:
        raise InputError(f"{examples[-1].source}: over {MAX_EXAMPLES:,} messages; name fewer")
    return examples


def read_inputs(
    ham: Iterable[Path], spam: Iterable[Path], labelled: Iterable[Path], mailboxes: Iterable[Path]
) -> Iterator[Labelled]:
    """Every message with its label. A missing or empty path is an error; a new Maildir is not."""
    folders = [(path, False) for path in ham] + [(path, True) for path in spam]
    labelled, mailboxes = list(labelled), list(mailboxes)
    for path in [*(path for path, _ in folders), *labelled, *mailboxes]:
        if str(path) != "-" and not path.exists():
            raise InputError(f"{path}: no such file or folder")
    for path, is_spam in folders:
        yield from _read_class(path, is_spam)
    for path in labelled:
        for row in read_labelled(path):
            yield Labelled(f"{path}:{row.line}", read_text(row.text), row.spam)
    for path in mailboxes:
        for mail in read_mailbox(path):
            message = read_message(unwrap_report(mail.raw))
            yield Labelled(mail.source, _anonymous(message) if mail.sent else message, mail.spam)


def _read_class(path: Path, spam: bool) -> Iterator[Labelled]:
    count = 0
    for mail in read_messages(path):
        if mail.raw.strip():
            count += 1
            yield Labelled(mail.source, read_message(unwrap_report(mail.raw)), spam)
    if not count:
        raise InputError(f"{path}: no messages found")


def _anonymous(message: Message) -> Message:
    """Spammers forge the site's own addresses, so those must not vouch for a message."""
    return replace(message, sender="", sender_name="")
