"""Turns evidence and a worker's explanation into what a message's page shows.

`reasons.json` has each language's sentences for symbols, and for families such as `LIMIT_`. Where
it has none, the evidence's own English description stands.

Limits: MAX_CHARS of the text, and MAX_LISTED links, files and pictures.
"""

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from filters.attachments.content import PictureContent
from filters.explanation import Explanation
from filters.folding import fold
from filters.reading.links import link_to
from filters.verdict import Evidence
from milterd.console.language import Language

MAX_CHARS = 20_000
MAX_LISTED = 50
MAX_URL_CHARS = 300
SENTENCES: dict[str, dict[str, str]] = json.loads(
    files(__package__).joinpath("reasons.json").read_bytes()
)
# A list of findings, a host, an address or a file name, or what a fraud asks for.
_PARTICULARS = re.compile(r": |\w\.\w|asks for")
_NO_DISGUISE = ("Traditional characters", "matched by sound")

Pieces = list[tuple[str, bool]]  # runs of text, and whether each is marked


class Reason(NamedTuple):
    symbol: str
    score: float
    sentence: str
    detail: str  # the description, if it says more than the sentence: it names a host or a file


class Preview(NamedTuple):
    text: Pieces
    is_cut: bool
    is_spam: bool
    phrases: list[str]  # those that pushed hardest toward that verdict
    links: dict[str, list[str]]  # by the host that they really lead to
    files: Sequence[str]
    pictures: list[tuple[Pieces, Sequence[str]]]  # the text and the QR codes of each
    disguises: list[str]


def reasons_for(evidence: Iterable[Evidence], language: Language) -> list[Reason]:
    """The weightiest first."""
    reasons, sentences = [], SENTENCES[language.code]
    for symbol, score, description in sorted(evidence, key=lambda e: -abs(e.score)):
        if sentence := sentences.get(symbol) or sentences.get(symbol.partition("_")[0] + "_"):
            says_more = symbol not in sentences or _PARTICULARS.search(description)
            reasons.append(Reason(symbol, score, sentence, description if says_more else ""))
        else:
            opening = re.sub(r"^[a-z]+(?=[ '])", lambda word: word[0].capitalize(), description)
            reasons.append(Reason(symbol, score, opening, ""))
    return reasons


def preview_of(explanation: Explanation | None, is_spam: bool) -> Preview | None:
    """None for a message that defeated the worker."""
    if explanation is None:
        return None
    listed = (explanation.toward_spam if is_spam else explanation.toward_ham).split(", ")
    # Those in brackets are facts of the message's structure, and are not in its text.
    phrases = [phrase for phrase in listed if phrase and not phrase.startswith("[")]
    undone = (some for kind, some in explanation.disguises.items() if kind not in _NO_DISGUISE)
    links: dict[str, list[str]] = {}
    for link in filter(None, map(link_to, explanation.links[:MAX_LISTED])):
        links.setdefault(link.host, []).append(link.url[:MAX_URL_CHARS])
    pictures = [image for image in explanation.images if image != PictureContent()][:MAX_LISTED]
    return Preview(
        text=marked(explanation.text[:MAX_CHARS], phrases),
        is_cut=len(explanation.text) > MAX_CHARS,
        is_spam=is_spam,
        phrases=phrases,
        links=links,
        files=explanation.files[:MAX_LISTED],
        pictures=[(marked(image.text[:MAX_CHARS], phrases), image.qr) for image in pictures],
        disguises=list(dict.fromkeys(e for some in undone for e in some)),
    )


def marked(text: str, phrases: Iterable[str]) -> Pieces:
    """Cut the text where the phrases lie. They are folded, so 发票 also marks 發*票."""
    places = [at for at, character in enumerate(text) for _ in _letters(character)]
    letters = "".join(map(_letters, text))
    marks = [False] * len(text)
    for phrase in phrases:
        wanted = "".join(map(_letters, phrase))
        for found in re.finditer(re.escape(wanted), letters) if wanted else ():
            start, end = places[found.start()], places[found.end() - 1] + 1
            if not (_is_mid_word(text, start) or _is_mid_word(text, end)):
                marks[start:end] = [True] * (end - start)
    runs = groupby(zip(marks, text, strict=True), key=lambda pair: pair[0])
    return [("".join(character for _, character in run), mark) for mark, run in runs]


@lru_cache(maxsize=1 << 14)
def _letters(character: str) -> str:
    return "".join(filter(str.isalnum, fold(character)))


def _is_mid_word(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isascii() and pair.isalpha()
