"""Judge a message: read its attachments, fold its text, ask the filters, and combine.

Text from pictures and documents joins the message's own. Each of them, and each alternative part
that says something else, is also judged alone: innocent text around an advert does not excuse it.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from filters.attachments.content import AttachedContent, PictureContent
from filters.attachments.extraction import Extractor
from filters.combiner import Signals
from filters.document import Document
from filters.links import deceptions
from filters.message import Message
from filters.model import Model
from filters.reading import limits, read_message
from filters.reading.links import link_to, links_in
from filters.verdict import GTUBE_SCORE, SPAM_THRESHOLD, Evidence, Verdict

STARTER_CEILING = 10.0
MAX_PARTS_ALONE = 12
_GTUBE = "XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X"
_NOTHING_READ = AttachedContent()
_LEAST_GAIN = 0.1  # a part that is nearly the whole message is no news
_DESCRIPTIONS = {
    "NGRAM_PASSAGE": "the opening or ending, judged alone",
    "LITTLE_TEXT": "too little text to be sure",
    "BODY_ALONE": "the body, judged without its attachments",
    "ALTERNATIVE_PART": "one of two alternative parts that differ, judged alone",
    "PICTURE_ALONE": "the text in a picture, judged alone",
    "DOCUMENT_ALONE": "the text in a document, judged alone",
}


class Scan(NamedTuple):
    document: Document  # with the text and links of the attachments
    verdict: Verdict
    images: tuple[PictureContent, ...] = ()


def fixed_evidence(message: Message) -> list[Evidence]:
    """The findings whose points are the same under every model."""
    return [*message.findings, *deceptions(message.links)]


class Scanner:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._attachments = Extractor(model.cnn_dir)
        own = {name.upper(): one.description for name, one in model.filters.items()}
        self._descriptions = _DESCRIPTIONS | own

    def scan(self, raw: bytes) -> Scan:
        return self.judge(read_message(raw))

    def judge(self, message: Message, attachments: bool = True, explain: bool = False) -> Scan:
        """With `explain`, descriptions quote the message; that takes a few times as long."""
        if not (attachments and message.attachments):
            document = Document.of(message)
            return Scan(document, self.verdict(document, _NOTHING_READ, message, explain))
        content = self._attachments.read(message.attachments)
        document = Document.of(_joined(message, content))
        # Paperwork is shown, and block lists see it, but the text filters do not.
        scored = self.model.paperwork.sift(content)
        if scored is content or _GTUBE in document.text:
            verdict = self.verdict(document, content, message, explain)
        else:
            verdict = self.verdict(Document.of(_joined(message, scored)), scored, message, explain)
        return Scan(document, verdict, content.images)

    def verdict(
        self, document: Document, content: AttachedContent, message: Message, explain: bool = False
    ) -> Verdict:
        signals = self.model.filters.signals(document)
        opinions = dict(signals.opinions)
        if content.opinion is not None:
            opinions["image_cnn"] = content.opinion
        if _GTUBE in document.text:
            gtube = Evidence("GTUBE", GTUBE_SCORE, "the standard test string for spam filters")
            return Verdict((gtube,), opinions, self.model.starter)
        evidence = self._text_evidence(document, signals, explain)
        if message.views or content.images or content.documents:
            evidence += self._worst_part(message, content, sum(e.score for e in evidence), explain)
        evidence += [*fixed_evidence(document.message), *content.evidence]
        if self.model.starter:
            evidence += _starter_caution(sum(e.score for e in evidence))
        return Verdict(tuple(evidence), opinions, self.model.starter)

    def _text_evidence(self, document: Document, signals: Signals, explain: bool) -> list[Evidence]:
        evidence = []
        for symbol, points in self.model.combiner.points(signals).items():
            quoted = self._explain(symbol, document, signals) if explain else ""
            evidence.append(Evidence(symbol, points, quoted or self._descriptions[symbol]))
        return evidence

    def _explain(self, symbol: str, document: Document, signals: Signals) -> str:
        filters = self.model.filters
        match symbol:
            case "NGRAM":
                return filters.phrases(document, signals.opinions["ngram"].spam)
            case "NGRAM_PASSAGE":
                passage = Document.of_text(filters.ngram.strongest_passage(document))
                return f"{_DESCRIPTIONS[symbol]}: {filters.phrases(passage)}"
        return filters[symbol.lower()].explain(document) if symbol.lower() in filters else ""

    def _worst_part(
        self, message: Message, content: AttachedContent, whole: float, explain: bool
    ) -> list[Evidence]:
        """What the most spam-like part adds, if alone it is spam and outscores the whole."""
        found: list[Evidence] = []
        best = max(whole + _LEAST_GAIN, SPAM_THRESHOLD - sum(e.score for e in content.evidence))
        for symbol, part in _parts(message, content):
            document = Document.of(part)
            score = sum(self.model.combiner.points(self.model.filters.signals(document)).values())
            if score > best:
                quoted = f": {self.model.filters.phrases(document)}" if explain else ""
                best, found = (
                    score,
                    [Evidence(symbol, score - whole, _DESCRIPTIONS[symbol] + quoted)],
                )
        return found


def _attached_texts(content: AttachedContent) -> list[tuple[str, str]]:
    texts = [("PICTURE_ALONE", image.text) for image in content.images]
    texts += [("DOCUMENT_ALONE", text) for text in content.documents]
    return [(symbol, text) for symbol, text in dict.fromkeys(texts) if text.strip()]


def _joined(message: Message, content: AttachedContent) -> Message:
    codes = [code for image in content.images for code in image.qr] + list(content.document_qr)
    attached = "\n".join(text for _, text in _attached_texts(content))
    attached = limits.both_ends(attached, limits.MAX_TEXT_CHARS)
    links = (
        *filter(None, map(link_to, codes)),
        *content.links,
        *message.links,
        *links_in(attached),
    )
    return replace(
        message,
        body=f"{message.body}\n{attached}".strip(),
        links=links[: limits.MAX_LINKS],
        file_names=message.file_names + content.file_names,
        file_types=message.file_types + content.file_types,
    )


def _parts(message: Message, content: AttachedContent) -> Iterator[tuple[str, Message]]:
    for view in message.views:
        yield "ALTERNATIVE_PART", replace(message, body=view)
    attached = sorted(_attached_texts(content), key=lambda item: -len(item[1]))
    if attached:
        yield "BODY_ALONE", message
    for symbol, text in attached[:MAX_PARTS_ALONE]:
        yield symbol, Message(body=text, links=tuple(links_in(text)))


def _starter_caution(score: float) -> list[Evidence]:
    """Bend scores above the threshold toward the ceiling, keeping their order."""
    excess, room = score - SPAM_THRESHOLD, STARTER_CEILING - 0.1 - SPAM_THRESHOLD
    if excess <= 0:
        return []
    description = "the starter model does not know this site's mail, so its score stays below 10"
    return [Evidence("STARTER_MODEL", excess * room / (excess + room) - excess, description)]
