"""Tells the text of ordinary pictures and documents from that of the site's spam.

People attach what they never type: invoices, receipts, tickets, tables, screenshots. A model
trained on mail has met their words mostly in spam, and would flag them. So attached text is
judged only if it is more like the site's spam than like such paperwork.
"""

from dataclasses import replace
from functools import cache, cached_property
from typing import Self

from filters.attachments.content import AttachedContent
from filters.document import Document
from filters.ngram import Ngram
from filters.text_filter import Arrays
from filters.verdict import Evidence

PIECE_CHARACTERS = 400
MAX_WHOLE = 0.0  # the boundary between the two
# An opening or ending this far toward spam is an advert, though a copied invoice stands beside it.
MAX_PASSAGE = 0.5
_LEFT_OUT = Evidence(
    "PAPERWORK", 0.0, "attached text like a receipt or a screenshot was not scored"
)


class Paperwork:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays)

    def to_arrays(self) -> Arrays:
        return self._arrays

    @cached_property
    def _ngram(self) -> Ngram:
        return Ngram(self._arrays)

    def sift(self, content: AttachedContent) -> AttachedContent:
        """The content that the text filters should judge. QR codes always stay."""
        if not (content.images or content.documents):
            return content
        kept = cache(self._removed_from)  # a message may repeat one picture many times
        images = tuple(replace(image, text=kept(image.text)) for image in content.images)
        documents = tuple(map(kept, content.documents))
        if (images, documents) == (content.images, content.documents):
            return content
        evidence = (*content.evidence, _LEFT_OUT)
        return replace(content, images=images, documents=documents, evidence=evidence)

    def _removed_from(self, text: str) -> str:
        """What is left of an attachment's text without the pieces that are paperwork."""
        if not text:
            return text
        count = max(1, round(len(text) / PIECE_CHARACTERS))
        pieces = (text[len(text) * i // count : len(text) * (i + 1) // count] for i in range(count))
        return "".join(piece for piece in pieces if not self._recognises(piece))

    def _recognises(self, text: str) -> bool:
        margins = self._ngram.margins(Document.of_text(text))
        return margins is not None and margins.whole <= MAX_WHOLE and margins.passage <= MAX_PASSAGE
