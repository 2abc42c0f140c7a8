"""Copies of mail with a signature after it, or with other mail around it.

Training on such copies of both classes teaches that neither addition says anything. The signatures
in signatures.txt are model-written. Every fourth is reserved for calibration, and never learned.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from filters.document import Document
from filters.message import Message
from filters.reading import read_text

RESERVED_EVERY = 4
NOTE_CHARACTERS = (8, 80)
PADDING_CHARACTERS = (150, 900)
_OTHER_LANGUAGE_SHARE = 0.15


class Pool:
    """Texts to draw from, mostly in the language of the message that they are added to."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.all = list(documents)
        self._by_script = {
            chinese: [d for d in documents if _is_chinese(d) == chinese]
            for chinese in (False, True)
        }

    def draw(self, beside: Document, random: Random) -> Document:
        alike = self._by_script[_is_chinese(beside)]
        return random.choice(
            alike if alike and random.random() > _OTHER_LANGUAGE_SHARE else self.all
        )


@cache
def signatures(reserved: bool) -> Pool:
    rows = Path(__file__).with_name("signatures.txt").read_text("utf-8").splitlines()
    texts = [row.replace("|", "\n") for row in rows if row and not row.startswith("#")]
    chosen = (text for at, text in enumerate(texts) if (at % RESERVED_EVERY == 0) == reserved)
    return Pool([Document.of(read_text(text)) for text in chosen])


def is_mail(document: Document) -> bool:
    """A short text, such as an SMS, has no header and never has a signature."""
    return bool(document.message.subject or document.message.sender)


def signed(document: Document, signature: Document) -> Document:
    message = document.message
    body, links = f"{message.body}\n{signature.text}", message.links + signature.message.links
    return Document(
        replace(message, body=body, links=links, views=()),
        f"{document.text}\n{signature.text}",
        f"{document.folded} {signature.folded}",
    )


def shortened(document: Document, random: Random) -> Document:
    """The first few words, to stand for a brief note."""
    length = random.randint(*NOTE_CHARACTERS)
    message = replace(document.message, body=document.message.body[:length], links=(), views=())
    return Document(message, document.text[:length], document.folded[:length])


def padded(document: Document, ham: Pool, random: Random) -> Document:
    before, after = ("".join(_filler(document, ham, random)) for _ in range(2))
    return Document(Message(), "", f"{before} {document.folded} {after}")


def _filler(beside: Document, ham: Pool, random: Random) -> Iterator[str]:
    wanted = random.randint(*PADDING_CHARACTERS)
    while wanted > 0:
        piece = ham.draw(beside, random).folded[:wanted] + " "
        wanted -= len(piece)
        yield piece


def _is_chinese(document: Document) -> bool:
    opening = document.folded[:200]
    return len(opening.encode(errors="replace")) * 2 > len(opening) * 3
