"""Groups spam into kinds, and says what is typical of each.

Near-copies count once. Their texts are compared by TF-IDF over words and pairs of Chinese
characters, and joined by average linkage until no two kinds are alike, so the number of kinds
is found and not set. Phrases are meant for the block list, so none is offered that good mail holds.

Limits: the first MAX_CHARS of each text; the MAX_LINKED commonest texts form the kinds, and the
rest join the nearest kind, if one is near.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from ahocorasick_rs import AhoCorasick
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_matrix
from scipy.spatial.distance import squareform
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

from filters.document import Document
from filters.han import HAN
from filters.near_copies.clusters import cluster
from filters.properties import Contact, find_contacts

MAX_CHARS = 1500
MAX_LINKED = 4000
SAME_KIND = 0.06  # the mean cosine between the texts of two groups
PHRASE_TEXTS = 100
LIKELY_PHRASES = 300
CHINESE_PHRASE = range(4, 15)
ENGLISH_PHRASE = range(2, 5)
SHOWN = 5

_TERM = re.compile(rf"(?=([{HAN}]{{2}}))|([a-z]{{3,}})")
_RUN = re.compile(rf"([{HAN}]+)|([a-z']+(?: [a-z']+)*)")
_ADDRESS = re.compile(r"(?:https?://|www\.|@)[!-~]+")


@dataclass(frozen=True)
class Campaign:
    size: int
    texts: int  # how many are left when near-copies count once
    subject: str
    phrases: list[str]
    contacts: list[tuple[Contact, int]]  # each with the number of messages that give it


def find_campaigns(
    documents: Sequence[Document], top: int, held_by_ham: Callable[[set[str]], set[str]]
) -> list[Campaign]:
    """The `top` largest kinds, largest first.

    `held_by_ham` is called once, and returns those of the given phrases that good mail holds.
    """
    copies = defaultdict(list)
    for document, number in zip(documents, cluster(documents), strict=True):
        copies[number].append(document)
    groups = sorted(copies.values(), key=len, reverse=True)
    kinds = defaultdict(list)
    for group, kind in zip(groups, _kinds([_words(g[0]) for g in groups]), strict=True):
        kinds[kind].append(group)
    largest = sorted(kinds.values(), key=lambda kind: sum(map(len, kind)), reverse=True)
    background = [_words(group[0]) for group in groups[:MAX_LINKED]]
    typical = [_typical(kind, background) for kind in largest[:top]]
    unsafe = held_by_ham({phrase for phrases in typical for phrase in phrases})
    return [
        _describe(kind, [phrase for phrase in phrases if phrase not in unsafe])
        for kind, phrases in zip(largest[:top], typical, strict=True)
    ]


def _words(document: Document) -> str:
    return _ADDRESS.sub("/", document.folded[:MAX_CHARS])


def _terms(text: str) -> list[str]:
    return [pair or word for pair, word in _TERM.findall(text) if word not in ENGLISH_STOP_WORDS]


def _kinds(texts: list[str]) -> list[int]:
    if len(texts) < 2 or not any(map(_terms, texts)):
        return list(range(len(texts)))
    vectors = TfidfVectorizer(analyzer=_terms, sublinear_tf=True).fit_transform(texts)
    linked = vectors[:MAX_LINKED]
    distances = squareform(1 - (linked @ linked.T).toarray(), checks=False).clip(0)
    kinds = fcluster(linkage(distances, "average"), 1 - SAME_KIND, "distance")
    shares = 1 / np.bincount(kinds)[kinds]
    centres = linked.T @ csr_matrix((shares, (np.arange(len(kinds)), kinds)))
    found: list[int] = kinds.tolist()
    for start in range(MAX_LINKED, len(texts), MAX_LINKED):
        for likeness in (vectors[start : start + MAX_LINKED] @ centres).toarray():
            found.append(int(likeness.argmax()) if likeness.max() >= SAME_KIND else -len(found))
    return found


def _describe(kind: list[list[Document]], phrases: list[str]) -> Campaign:
    documents = [document for group in kind for document in group]
    contacts = Counter(contact for document in documents for contact in _contacts(document))
    return Campaign(
        size=len(documents),
        texts=len(kind),
        subject=Counter(d.message.subject for d in documents).most_common(1)[0][0],
        phrases=_without_overlaps(phrases)[:SHOWN],
        contacts=contacts.most_common(SHOWN),
    )


def _contacts(document: Document) -> list[Contact]:
    linked = [Contact("url", link.host.removeprefix("www.")) for link in document.message.links]
    return [c for c in dict.fromkeys(find_contacts(document.folded) + linked) if c.value]


def _typical(kind: list[list[Document]], background: list[str]) -> list[str]:
    """Long phrases that many of the kind's texts have and little other spam has, best first."""
    texts = [_words(group[0]) for group in kind[:PHRASE_TEXTS]]
    counts = Counter(phrase for text in texts for phrase in _phrases(text))
    ranked = sorted(counts, key=lambda p: counts[p] * _length_weight(p), reverse=True)
    likely = ranked[:LIKELY_PHRASES]
    find = AhoCorasick(likely).find_matches_as_strings
    everywhere = Counter(p for text in background for p in set(find(text, overlapping=True)))

    def worth(phrase: str) -> float:
        purity = counts[phrase] / max(everywhere[phrase], counts[phrase])
        return counts[phrase] * _length_weight(phrase) * purity

    return sorted(likely, key=worth, reverse=True)


def _without_overlaps(phrases: list[str]) -> list[str]:
    chosen: list[str] = []
    covered: set[str] = set()
    for phrase in phrases:
        terms = set(_terms(phrase))
        if terms and not terms & covered:
            chosen.append(phrase)
            covered |= terms
    return chosen


def _phrases(text: str) -> dict[str, None]:
    """Each distinct phrase, in the order of the text, so that ties break the same way each time."""
    found = []
    for han, english in _RUN.findall(text):
        units, joint, lengths = (
            (list(han), "", CHINESE_PHRASE) if han else (english.split(), " ", ENGLISH_PHRASE)
        )
        found += [joint.join(units[i : i + n]) for n in lengths for i in range(len(units) - n + 1)]
    return dict.fromkeys(found)


def _length_weight(phrase: str) -> float:
    return math.log(len(phrase.encode()) / 2)
