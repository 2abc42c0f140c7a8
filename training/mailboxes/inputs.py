"""Every message under the paths that a user names, with its label."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from filters.errors import InputError
from filters.reading.spam_tags import unwrap_report
from training.mailboxes.files import read_messages
from training.mailboxes.filing import FiledMail, Use, read_folders
from training.mailboxes.labelled import read_labelled
from training.mailboxes.maildir import maildir_folders


class Labelled(NamedTuple):
    source: str
    content: bytes | str  # a raw message, or a short text
    spam: bool
    sent: bool = False  # by one of the site's users

    @classmethod
    def of_filed(cls, mail: FiledMail) -> "Labelled":
        return cls(mail.source, mail.raw, mail.use is Use.SPAM, mail.use is Use.SENT)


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
        yield from map(Labelled.of_filed, read_folders(maildir_folders(path)))


def _read_class(path: Path, spam: bool) -> Iterator[Labelled]:
    count = 0
    for mail in read_messages(path, texts=False):
        if mail.raw.strip():
            count += 1
            yield Labelled(mail.source, unwrap_report(mail.raw), spam)
    if not count:
        raise InputError(f"{path}: no messages found")
