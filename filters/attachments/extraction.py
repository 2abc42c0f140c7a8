"""Reads a message's attachments, and reports what they say and what was skipped.

What a picture says is for the text filters to judge. The evidence given here is small or
nothing: screenshots carry text, tickets carry QR codes, and honest files get large or damaged.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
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
from filters.message import Attachment
from filters.networks.cnn_weights import SHIPPED_DIR, load_weights
from filters.verdict import Evidence, Opinion

if TYPE_CHECKING:
    from filters.attachments.scheduler import Outcome, Picture, Scheduler

IMAGE_TEXT_SCORE = 0.5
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

    def read(self, attachments: Sequence[Attachment]) -> AttachedContent:
        """Nothing in an attachment can raise."""
        if not attachments:
            return AttachedContent()
        outcome = self._scheduler.run(attachments)
        pictures = [outcome.pictures[a.data] for a in attachments if a.kind == "picture"]
        documents = [
            outcome.documents.get(a.data, DocumentContent())
            for a in attachments
            if a.kind != "picture"
        ]
        pages = [[outcome.pictures[p.data] for p in document.pictures] for document in documents]
        document_qr = tuple(code for own in pages for page in own for code in page.glance.qr)
        scores = [p.glance.score for p in pictures if p.glance.score is not None]
        artificial = any(picture.glance.artificial for picture in pictures)
        return AttachedContent(
            images=tuple(PictureContent(p.text, p.glance.qr) for p in pictures),
            documents=tuple(map(_whole_text, documents, pages)),
            evidence=tuple(_evidence(outcome, artificial)),
            opinion=Opinion(artificial, max(scores)) if scores else None,
            document_qr=document_qr,
        )


def _whole_text(document: DocumentContent, pages: Sequence["Picture"]) -> str:
    return "\n".join(filter(None, [document.text, *(page.text for page in pages)]))


def _evidence(outcome: "Outcome", artificial: bool) -> Iterator[Evidence]:
    if artificial:
        yield Evidence("IMAGE_TEXT", IMAGE_TEXT_SCORE, "a picture carries artificial text")
    if codes := sum(len(picture.glance.qr) for picture in outcome.pictures.values()):
        yield Evidence("QR_CODE", 0.0, f"QR codes read: {codes}")
    for symbol, count in Counter(outcome.faults).items():
        yield Evidence(symbol, 0.0, f"attachments {_FAULTS[symbol]}: {count}")
