"""Shares one message's budget among its attachments.

Documents are opened first. Then every picture gets a glance, largest first, and the pictures with
most text get OCR. No attachment may take all that is left, so that padding cannot hide an advert.
"""

import hashlib
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from filters.attachments.budget import MESSAGE_WORK, Budget
from filters.attachments.cache import Cache
from filters.attachments.content import OUR_ERROR, OVER_BUDGET
from filters.attachments.documents import Documents, Opened
from filters.attachments.formats import declared_size
from filters.attachments.picture_reader import Glance, PictureReader
from filters.message import Attachment
from filters.networks.cnn_weights import CnnWeights

MAX_PICTURES = 1000
DOCUMENTS_SHARE = 0.5
HEADERS_SHARE = 0.2
GLANCES_SHARE = 0.6
ONE_GLANCE_SHARE = 0.6
MIN_OCR_WORK = 60
OCR_WAYS = 4  # what is left for OCR is split among this many pictures at most


@dataclass
class Picture:
    """One distinct picture of a message, and what has been made of it so far."""

    data: bytes
    needs_ocr: bool = True
    glance: Glance = field(default_factory=Glance)
    text: str = ""

    def __post_init__(self) -> None:
        self.digest = hashlib.sha256(self.data).digest()


@dataclass
class Outcome:
    """Pictures by their bytes, the documents, and the faults met, one for each attachment."""

    pictures: dict[bytes, Picture] = field(default_factory=dict)
    documents: list[Opened] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def note(self, fault: str, ran_short: bool = False) -> None:
        if fault or ran_short:
            self.faults.append(fault or OVER_BUDGET)

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        """A library's failure on one attachment must not cost the message its verdict."""
        try:
            yield
        except Exception:
            self.faults.append(OUR_ERROR)


class Scheduler:
    def __init__(self, weights: CnnWeights) -> None:
        self._picture_reader = PictureReader(weights)
        self._documents = Documents()
        self._glances: Cache[Glance] = Cache()
        self._texts: Cache[str] = Cache()

    def run(self, attachments: Sequence[Attachment]) -> Outcome:
        outcome, budget = Outcome(), Budget(MESSAGE_WORK)
        outcome.pictures = {a.data: Picture(a.data) for a in attachments if a.kind == "picture"}
        with budget.part(DOCUMENTS_SHARE) as part:
            documents = [a for a in attachments if a.kind != "picture"]
            outcome.documents = self._documents.open(documents, part)
        for document in outcome.documents:
            outcome.note(document.content.fault)
            for inner in document.content.pictures:
                outcome.pictures.setdefault(inner.data, Picture(inner.data, inner.needs_ocr))
        with budget.part(GLANCES_SHARE) as part:
            self._glance(outcome, part)
        self._read_text(outcome, budget)
        return outcome

    def _glance(self, outcome: Outcome, budget: Budget) -> None:
        pictures = sorted(outcome.pictures.values(), key=lambda p: -len(p.data))[:MAX_PICTURES]
        outcome.faults += [OVER_BUDGET] * (len(outcome.pictures) - len(pictures))
        if len(pictures) > 1:
            with budget.part(HEADERS_SHARE) as part:
                pictures.sort(key=lambda p: -math.prod(declared_size(p.data, part) or [0]))
        for picture in pictures:
            work = partial(self._picture_reader.glance, picture.data, picture.needs_ocr)
            key = picture.digest + bytes([picture.needs_ocr])
            share = 1 if picture is pictures[-1] else ONE_GLANCE_SHARE
            with outcome.noting_errors():
                picture.glance, ran_short = self._glances.run(key, work, budget, share)
                outcome.note(picture.glance.fault, ran_short)

    def _read_text(self, outcome: Outcome, budget: Budget) -> None:
        suspects = [p for p in outcome.pictures.values() if p.glance.text_frames]
        suspects.sort(key=lambda p: -p.glance.text_windows)
        for done, picture in enumerate(suspects):
            share = 1 / min(OCR_WAYS, len(suspects) - done)
            if budget.left * share < MIN_OCR_WORK:
                outcome.faults.append(OVER_BUDGET)
                continue
            wanted = picture.glance.text_frames
            work = partial(self._picture_reader.read, picture.data, wanted)
            key = picture.digest + repr(wanted).encode()
            with outcome.noting_errors():
                picture.text, ran_short = self._texts.run(key, work, budget, share)
                outcome.note("", ran_short)
