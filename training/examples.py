"""Labelled messages for training and evaluation, gathered from the paths that a user names."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

from filters.attachments.content import AttachedContent
from filters.attachments.extraction import Extractor
from filters.document import Document
from filters.errors import InputError
from filters.message import Attachment
from filters.near_copies.fingerprint import content_key
from filters.reading import read_message, read_text
from filters.reading.spam_tags import unwrap_report, without_prefix
from filters.scanner import NOTHING_ATTACHED
from filters.signs.writing import HIDDEN_CHARACTERS
from training.mailboxes.inputs import Labelled, read_inputs
from training.progress import progress

MAX_EXAMPLES = 500_000
# Of each class, the most messages whose attachments are kept, and the most bytes of those.
MAX_WITH_ATTACHMENTS = 150
MAX_ATTACHMENT_BYTES = 128 << 20

Item = TypeVar("Item")


@dataclass(frozen=True)
class Example:
    """A message as the text filters learn it: folded, and with its attachments set apart."""

    source: str
    document: Document
    spam: bool
    attachments: list[Attachment] = field(default_factory=list)  # emptied by `sample_attachments`
    reported: bool = False  # someone picked it out, so it is no fair sample of its class

    @cached_property
    def attached(self) -> AttachedContent:
        """Read only when the message is judged, since it may take OCR. It is never learned."""
        if not self.attachments:
            return NOTHING_ATTACHED
        return _extractor().read(self.attachments, self.document.message)

    @classmethod
    def of(cls, labelled: Labelled, subject_prefix: str | None = None) -> "Example":
        content = labelled.content
        message = read_text(content) if isinstance(content, str) else read_message(content)
        attachments = list(message.attachments)
        message = replace(
            message, attachments=(), fields={}, hidden_text=message.hidden_text[:HIDDEN_CHARACTERS]
        )
        if labelled.sent:  # spammers forge the site's own addresses, so those must not vouch
            message = replace(message, sender="", sender_name="")
        document = Document.of(without_prefix(message, subject_prefix))
        return cls(labelled.source, document, labelled.spam, attachments)

    @classmethod
    def of_mail(cls, source: str, raw: bytes, spam: bool) -> "Example":
        return replace(cls.of(Labelled(source, unwrap_report(raw), spam)), attachments=[])


@cache
def _extractor() -> Extractor:
    return Extractor()


def sample_attachments(
    items: Iterable[Item], example_of: Callable[[Item], Example]
) -> Iterator[Item]:
    """Pass the items on, and leave attachments on only a bounded sample of their examples.

    The hash of the text picks the sample, so the order of reading does not matter.
    """
    kept: dict[bool, list[tuple[int, int, int, Example]]] = {False: [], True: []}
    sizes = {False: 0, True: 0}
    for number, item in enumerate(items):
        example = example_of(item)
        if size := sum(len(attachment.data) for attachment in example.attachments):
            heap = kept[example.spam]
            heapq.heappush(heap, (content_key(example.document.folded), number, size, example))
            sizes[example.spam] += size
            while len(heap) > MAX_WITH_ATTACHMENTS or sizes[example.spam] > MAX_ATTACHMENT_BYTES:
                *_, size, dropped = heapq.heappop(heap)
                sizes[example.spam] -= size
                dropped.attachments.clear()
        yield item


def gather(
    ham: Iterable[Path] = (),
    spam: Iterable[Path] = (),
    labelled: Iterable[Path] = (),
    mailboxes: Iterable[Path] = (),
) -> list[Example]:
    found = progress(read_inputs(ham, spam, labelled, mailboxes), "reading")
    examples = list(
        sample_attachments(map(Example.of, islice(found, MAX_EXAMPLES + 1)), lambda e: e)
    )
    if len(examples) > MAX_EXAMPLES:
        raise InputError(f"{examples[-1].source}: over {MAX_EXAMPLES:,} messages; name fewer")
    return examples
