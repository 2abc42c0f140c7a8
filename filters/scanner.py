"""Judge a message: read its attachments, fold its text, ask the filters, and combine.

The body is judged without its attachments, so an innocent file cannot excuse an advert. Each other
view of the body and the text of each attachment is then judged by itself, and may raise the score.
Training scores mail through `Case` too, so its calibration covers all that is done here.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from filters.attachments.content import AttachedContent, PictureContent
from filters.attachments.extraction import Extractor
from filters.combiner import Combiner, Part, Signals, TextFilters, enough_bytes
from filters.document import Document
from filters.links import deceptions
from filters.message import Message
from filters.model import Model
from filters.reading import limits, read_message
from filters.reading.direction import in_shown_order
from filters.reading.links import links_in, links_to
from filters.verdict import GTUBE_SCORE, SPAM_THRESHOLD, Evidence, Verdict

STARTER_CEILING = 10.0
MAX_PARTS_ALONE = 12
NOTHING_ATTACHED = AttachedContent()
# A document is opened on purpose, where a picture may be a mere ornament. So beside a document
# the body counts for less.
_BESIDE_DOCUMENT = 0.25
_SLOGAN_BYTES = 60  # counted with the body, so that a banner of a few words is never the message
_CAPTION_SHARE = 0.2  # a body that is no more of the message only introduces the picture
_GTUBE = "XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X"
_DESCRIPTIONS = {
    "NGRAM_PASSAGE": "one passage, judged alone",
    "SIGNATURE": "what leans toward spam is in the signature, under innocent words",
    "LITTLE_TEXT": "too little text to be sure",
    "ALTERNATIVE_PART": "the body as some mail programs show it, judged alone",
    "PICTURE_ALONE": "the text in a picture, judged alone",
    "DOCUMENT_ALONE": "the text in a document, judged alone",
}


class Scan(NamedTuple):
    document: Document  # with the text and links of the attachments
    verdict: Verdict
    images: tuple[PictureContent, ...] = ()


class Case(NamedTuple):
    """All that was found in a message, before a combiner puts points on it."""

    signals: Signals
    parts: list[Part]
    fixed: list[Evidence]  # findings whose points are the same under every model

    @classmethod
    def of(cls, filters: TextFilters, body: Document, attached: AttachedContent) -> "Case":
        if attached is NOTHING_ATTACHED:
            message, signals = body.message, filters.body_signals(body)
        else:
            message = _with_links(body.message, attached)
            signals = filters.body_signals(replace(body, message=message))
            # A link in a screenshot does not make a polite line an advert.
            signals = signals._replace(enough=enough_bytes(body))
        signals_of = {True: filters.body_signals, False: filters.signals}  # a view is a body too
        parts = [
            Part(symbol, document, signals_of[overshadowed is None](document, True), overshadowed)
            for symbol, document, overshadowed in _parts(message, attached)
        ]
        fixed = [*message.findings, *deceptions(message.links), *attached.evidence]
        return cls(signals, parts, fixed)

    @property
    def fixed_points(self) -> float:
        return sum(evidence.score for evidence in self.fixed)

    def score(self, combiner: Combiner) -> float:
        return sum(combiner.points(self.signals, self.parts).values()) + self.fixed_points


class Scanner:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.extractor = Extractor(model.cnn_dir)
        own = {name.upper(): one.description for name, one in model.filters.items()}
        self._descriptions = _DESCRIPTIONS | own

    def scan(self, raw: bytes) -> Scan:
        return self.judge(read_message(raw))

    def judge(self, message: Message, attachments: bool = True, explain: bool = False) -> Scan:
        """With `explain`, descriptions quote the message; that takes a few times as long."""
        body = whole = Document.of(message)
        attached = NOTHING_ATTACHED
        if attachments and message.attachments:
            attached = self.extractor.read(message.attachments, message)
            whole = _joined(body, attached)
        verdict = self.verdict(body, attached, explain)
        if _GTUBE in whole.text:
            gtube = Evidence("GTUBE", GTUBE_SCORE, "the standard test string for spam filters")
            verdict = replace(verdict, evidence=(gtube,))
        return Scan(whole, verdict, attached.images)

    def verdict(self, body: Document, attached: AttachedContent, explain: bool = False) -> Verdict:
        attached = self.model.paperwork.sift(attached)  # block lists still see what this drops
        case = Case.of(self.model.filters, body, attached)
        opinions = dict(case.signals.opinions)
        reasons = {r.symbol: r.description for one in opinions.values() for r in one.reasons}
        if attached.opinion is not None:
            opinions["image_cnn"] = attached.opinion
        evidence = []
        for symbol, points in self.model.combiner.points(case.signals, case.parts).items():
            description = reasons.get(symbol) or (explain and self._explain(symbol, body, case))
            evidence.append(Evidence(symbol, points, description or self._descriptions[symbol]))
        evidence += case.fixed
        if self.model.starter:
            evidence += _starter_caution(sum(e.score for e in evidence))
        return Verdict(tuple(evidence), opinions, self.model.starter)

    def _explain(self, symbol: str, body: Document, case: Case) -> str:
        filters = self.model.filters
        if symbol == "NGRAM":
            return filters.phrases(body, case.signals.opinions["ngram"].spam)
        if symbol.lower() in filters:
            return filters[symbol.lower()].explain(body)
        if symbol in ("LITTLE_TEXT", "SIGNATURE"):
            return ""
        if symbol == "NGRAM_PASSAGE":
            quoted = Document.of_text(filters.ngram.strongest_passage(body))
        else:
            quoted = max(case.parts, key=self.model.combiner.part_score).document
        return f"{_DESCRIPTIONS[symbol]}: {filters.phrases(quoted)}"


def _attached_texts(attached: AttachedContent) -> list[tuple[str, str]]:
    texts = [("PICTURE_ALONE", image.text) for image in attached.images]
    texts += [("DOCUMENT_ALONE", in_shown_order(text)) for text in attached.documents]
    return [(symbol, text) for symbol, text in dict.fromkeys(texts) if text.strip()]


def _with_links(message: Message, attached: AttachedContent) -> Message:
    """With the links, codes and file types that the attachments hold, but not their text."""
    codes = [code for image in attached.images for code in image.qr] + list(attached.document_qr)
    written = [link for _, text in _attached_texts(attached) for link in links_in(text)]
    links = (
        *(link for code in codes for link in links_to(code)),
        *attached.links,
        *message.links,
        *written,
    )
    return replace(
        message,
        links=links[: limits.MAX_LINKS],
        file_types=message.file_types + attached.file_types,
    )


def _joined(body: Document, attached: AttachedContent) -> Document:
    """Everything that the recipient can read, for the block lists and for explanations."""
    texts = [*(text for _, text in _attached_texts(attached)), *attached.file_names]
    more = Document.of_text(limits.both_ends("\n".join(texts), limits.MAX_TEXT_CHARS))
    text, folded = f"{body.text}\n{more.text}".strip(), f"{body.folded} {more.folded}".strip()
    return Document(_with_links(body.message, attached), text, folded)


def _parts(
    message: Message, attached: AttachedContent
) -> Iterator[tuple[str, Document, float | None]]:
    for view in message.views:
        yield "ALTERNATIVE_PART", Document.of(replace(message, body=view)), None
    if attached is NOTHING_ATTACHED:
        return
    texts = _attached_texts(attached)
    if attached.file_names:
        texts.append(("DOCUMENT_ALONE", "\n".join(attached.file_names)))
    body_size = _size(message.body)
    for symbol, text in sorted(texts, key=lambda item: -len(item[1]))[:MAX_PARTS_ALONE]:
        text = limits.both_ends(text, limits.MAX_TEXT_CHARS)
        document = Document.of(Message(body=text, links=tuple(links_in(text))))
        yield symbol, document, _overshadowed(symbol, _size(text), body_size)


def _overshadowed(symbol: str, size: int, body_size: int) -> float:
    if symbol == "DOCUMENT_ALONE":
        rest = body_size * _BESIDE_DOCUMENT
        return rest / (rest + size)
    rest = body_size + _SLOGAN_BYTES
    return max(0.0, rest / (rest + size) - _CAPTION_SHARE) / (1 - _CAPTION_SHARE)


def _size(text: str) -> int:
    """In UTF-8, a Chinese character takes three bytes, and says about as much as three letters."""
    return len(text.encode(errors="replace"))


def _starter_caution(score: float) -> list[Evidence]:
    """Bend scores above the threshold toward the ceiling, keeping their order."""
    excess, room = score - SPAM_THRESHOLD, STARTER_CEILING - 0.1 - SPAM_THRESHOLD
    if excess <= 0:
        return []
    description = "the starter model does not know this site's mail, so its score stays below 10"
    return [Evidence("STARTER_MODEL", excess * room / (excess + room) - excess, description)]
