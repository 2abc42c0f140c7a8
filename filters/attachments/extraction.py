"""Reads a message's attachments, and reports what they say and what was skipped.

What a picture says is for the text filters to judge. Except for files that attack their reader,
the evidence given here is small or nothing: screenshots carry text, tickets carry QR codes, and
honest files get large or damaged.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from filters.attachments.content import (
    DAMAGED,
    OUR_ERROR,
    OVER_BUDGET,
    TOO_LARGE,
    AttachedContent,
    DocumentContent,
    PictureContent,
)
from filters.message import Attachment, Message
from filters.networks.cnn_weights import SHIPPED_DIR, load_weights
from filters.reading import limits
from filters.reading.file_evidence import file_evidence, first_of_each
from filters.reading.file_types import ARCHIVES
from filters.verdict import Evidence, Opinion

if TYPE_CHECKING:
    from filters.attachments.documents import Opened
    from filters.attachments.scheduler import Outcome, Picture, Scheduler

IMAGE_TEXT_SCORE = 0.5
_MAX_LINES_COMPARED = 300
_NO_MESSAGE = Message()
_FAULTS = {
    DAMAGED: "damaged or locked",
    TOO_LARGE: "too large to open in full",
    OVER_BUDGET: "past the message's budget of work",
    OUR_ERROR: "unread, for lack of memory or a broken installation",
}


class Extractor:
    def __init__(self, cnn_dir: Path | None = None) -> None:
        """Use the CNN in `cnn_dir`, or the shipped one. Raises InputError if it is damaged."""
        self._weights = load_weights(cnn_dir or SHIPPED_DIR)

    @cached_property
    def _scheduler(self) -> "Scheduler":
        from filters.attachments.scheduler import Scheduler

        return Scheduler(self._weights)

    def read(
        self, attachments: Sequence[Attachment], message: Message = _NO_MESSAGE
    ) -> AttachedContent:
        """Nothing in an attachment can raise. The message's text may give a file's password."""
        if not attachments:
            return AttachedContent()
        outcome = self._scheduler.run(attachments)
        pictures = [outcome.pictures[a.data] for a in attachments if a.kind == "picture"]
        documents = [_without_repeats(opened, message) for opened in outcome.documents]
        inner = [file for opened in outcome.documents for file in opened.inner]
        files = inner + [opened.file for opened in outcome.documents]
        pages = [[outcome.pictures[p.data] for p in document.pictures] for document in documents]
        codes = [code for own in pages for page in own for code in page.glance.qr]
        codes += [code for document in documents for code in document.codes]
        links = dict.fromkeys(link for document in documents for link in document.links)
        names = [file.name[-limits.MAX_NAME_CHARS :] for file in inner if file.name]
        scores = [p.glance.score for p in pictures if p.glance.score is not None]
        artificial = any(picture.glance.artificial for picture in pictures)
        return AttachedContent(
            images=tuple(PictureContent(p.text, p.glance.qr) for p in pictures),
            documents=tuple(map(_whole_text, documents, pages)),
            evidence=(*_file_evidence(outcome.documents, message), *_evidence(outcome, artificial)),
            opinion=Opinion(artificial, max(scores)) if scores else None,
            document_qr=tuple(codes),
            links=tuple(links)[: limits.MAX_LINKS],
            file_names=tuple(names[: limits.MAX_ATTACHMENTS]),
            file_types=tuple(dict.fromkeys(kind for file in files for kind in file.types)),
        )


def _without_repeats(opened: "Opened", message: Message) -> DocumentContent:
    """An invitation carries a copy of the body, which must not be scored a second time."""
    if opened.kind != "ics":
        return opened.content
    body = "".join(message.text.split())
    lines = opened.content.text.split("\n", _MAX_LINES_COMPARED)
    new = (line for line in lines if "".join(line.split()) not in body)
    return replace(opened.content, text="\n".join(new))


def _whole_text(document: DocumentContent, pages: Sequence["Picture"]) -> str:
    return "\n".join(filter(None, [document.text, *(page.text for page in pages)]))


def _file_evidence(documents: Sequence["Opened"], message: Message) -> list[Evidence]:
    """What only opening the files could show. The message's findings have the rest."""
    found = file_evidence([d.file for d in documents if not d.depth], message.text)
    for document in documents:
        found += file_evidence(document.inner, message.text, document.file.type in ARCHIVES)
    known = {finding.symbol for finding in message.findings}
    return [one for one in first_of_each(found) if one.symbol not in known]


def _evidence(outcome: "Outcome", artificial: bool) -> Iterator[Evidence]:
    if artificial:
        yield Evidence("IMAGE_TEXT", IMAGE_TEXT_SCORE, "a picture carries artificial text")
    if codes := sum(len(picture.glance.qr) for picture in outcome.pictures.values()):
        yield Evidence("QR_CODE", 0.0, f"QR codes read: {codes}")
    for symbol, count in Counter(outcome.faults).items():
        yield Evidence(symbol, 0.0, f"attachments {_FAULTS[symbol]}: {count}")
