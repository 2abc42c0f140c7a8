"""Labelled messages for training and evaluation, gathered from the paths that a user names."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from filters.document import Document
from filters.errors import InputError
from filters.reading import read_message, read_text
from filters.reading.spam_tags import unwrap_report, without_prefix
from training.mailboxes.inputs import Labelled, read_inputs
from training.progress import progress

MAX_EXAMPLES = 500_000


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
