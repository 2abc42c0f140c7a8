"""What was read from a message and undone in it, for a person who asks why."""

from dataclasses import dataclass

from filters.attachments.content import PictureContent
from filters.folding import fold
from filters.folding.disguises import disguises
from filters.message import Message
from filters.model import Model
from filters.scanner import Scan


@dataclass(frozen=True)
class Explanation:
    text: str  # Subject and visible body
    folded: str
    images: tuple[PictureContent, ...]
    links: tuple[str, ...]
    files: tuple[str, ...]
    disguises: dict[str, list[str]]
    toward_spam: str
    toward_ham: str


def explain(message: Message, scan: Scan, model: Model) -> Explanation:
    filters = model.filters
    undone = disguises(scan.document.text)
    if homophones := filters.ngram.homophones(scan.document):
        undone["matched by sound"] = homophones
    return Explanation(
        text=message.text,
        folded=fold(message.text),
        images=scan.images,
        links=tuple(dict.fromkeys(link.url for link in scan.document.message.links)),
        files=message.file_names,
        disguises=undone,
        toward_spam=filters.phrases(scan.document, toward_spam=True),
        toward_ham=filters.phrases(scan.document, toward_spam=False),
    )
