"""Labelled messages for training and evaluation, gathered from the paths that a user names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from filters.document import Document
from filters.errors import InputError
from filters.reading import read_message, read_text
from filters.reading.spam_tags import unwrap_report, without_prefix
from training.mailboxes.files import read_messages
from training.mailboxes.labelled import read_labelled
from training.mailboxes.maildir import read_mailbox
from training.progress import progress

MAX_EXAMPLES = 500_000


class Labelled(NamedTuple):
    source: str
    content: bytes | str  # a raw message, or a short text
    spam: bool
    sent: bool = False  # by one of the site's users


@dataclass(frozen=True)
class Example:
    """A message as the text filters learn it: folded, and without its attachments' bytes."""

    source: str
    document: Document
    spam: bool

    @classmethod
    def of(cls, labelled: Labelled, subject_prefix: str | None = None) -> "Example":
        content = labelled.content
        message = read_text(content) if isinstance(content, str) else read_message(content)
        message = replace(message, attachments=(), views=(), recipients=())
        if labelled.sent:  # spammers forge the site's own addresses, so those must not vouch
            message = replace(message, sender="", sender_name="")
        document = Document.of(without_prefix(message, subject_prefix))
        return cls(labelled.source, document, labelled.spam)

    @classmethod
    def of_mail(cls, source: str, raw: bytes, spam: bool) -> "Example":
        return cls.of(Labelled(source, unwrap_report(raw), spam))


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
            yield Labelled(f"{path}:{row.line}", row.text, row.spam)
    for path in mailboxes:
        for mail in read_mailbox(path):
            yield Labelled(mail.source, unwrap_report(mail.raw), mail.spam, mail.sent)


def _read_class(path: Path, spam: bool) -> Iterator[Labelled]:
    count = 0
    for mail in read_messages(path):
        if mail.raw.strip():
            count += 1
            yield Labelled(mail.source, unwrap_report(mail.raw), spam)
    if not count:
        raise InputError(f"{path}: no messages found")
