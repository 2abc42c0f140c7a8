"""What `ngram` learns beside the mail itself: halves, signatures, and signed and padded copies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.message import Message
from training import padding
from training.evaluation import Floats

HALVED_CHARS = range(30, 200)  # a short text is also learned in halves, so no one word decides
HALF_SHARE = 0.3
MOST_COPIES = 1500  # signed ones, and as many padded ones
COPY_SHARE = 0.5
SIGNATURE_SHARE = 1.0
NOTES_PER_SIGNATURE = 2


class Text(NamedTuple):
    document: Document
    spam: bool
    share: float
    least: float = 1.0  # the margin that it needs, even if the starter gives it less


@dataclass
class Extra:
    """What is learned beside the mail. None of it has a say in which features are kept."""

    texts: list[Text] = field(default_factory=list)
    padded: list[Text] = field(default_factory=list)  # only their best passage is learned
    anchors: list[Text] = field(default_factory=list)


def copies(
    documents: Sequence[Document], spam: NDArray[np.bool_], shares: Floats, least: float = 1.0
) -> Extra:
    """Signed and padded copies of both classes, and signatures alone or under a brief note."""
    random, signatures = Random(0), padding.signatures(reserved=False)
    mail = [t for t in map(Text, documents, spam, shares) if padding.is_mail(t.document)]
    ham, extra = padding.Pool([text.document for text in mail if not text.spam]), Extra()
    for document, is_spam, share, _ in random.sample(mail, min(len(mail), MOST_COPIES)):
        copy = padding.signed(document, signatures.draw(document, random))
        extra.texts.append(Text(copy, is_spam, share * COPY_SHARE, least))
    extra.texts += [Text(signature, False, SIGNATURE_SHARE, least) for signature in signatures.all]
    if not ham.all:
        return extra
    for signature in signatures.all * NOTES_PER_SIGNATURE:
        note = padding.shortened(ham.draw(signature, random), random)
        extra.texts.append(Text(padding.signed(note, signature), False, COPY_SHARE, least))
    for label in (False, True):
        alike = [text for text in mail if text.spam == label]
        for document, _, share, _ in random.sample(alike, min(len(alike), MOST_COPIES // 2)):
            extra.padded.append(
                Text(padding.padded(document, ham, random), label, share * COPY_SHARE, least)
            )
    return extra


def halves_of(texts: list[Text]) -> list[Text]:
    return [
        Text(Document(Message(), "", half), spam, share * HALF_SHARE)
        for document, spam, share, _ in texts
        if len(folded := document.folded) in HALVED_CHARS
        for half in (folded[: len(folded) // 2], folded[len(folded) // 2 :])
    ]
