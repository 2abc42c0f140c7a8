"""The site's labelled mail, with who gave each label, and what to do when labels disagree."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from filters.document import Document
from filters.near_copies.clusters import cluster
from filters.near_copies.fingerprint import content_key
from training.examples import Example


class Trust(IntEnum):
    USER = 0  # a user's report, or the folder that a user keeps a message in
    ADMIN = 1
    CORPUS = 2


@dataclass(frozen=True, eq=False)
class Sample:
    example: Example
    trust: Trust
    owner: str = ""  # the user or mailbox that gave the label
    reported: float | None = None  # when; None for mail read from a folder
    key: int = 0  # the hash of its text
    cluster: int = -1

    @classmethod
    def of(
        cls, example: Example, trust: Trust, owner: str = "", reported: float | None = None
    ) -> "Sample":
        return cls(example, trust, owner, reported, content_key(example.document.folded))

    @property
    def spam(self) -> bool:
        return self.example.spam


def drawn(document: Document, share: float) -> bool:
    """Whether the text is in a random sample of that share.

    Its hash decides, so the same texts are always picked, and a small sample lies within a large.
    """
    return content_key(document.folded) < share * 2**64


def clustered(samples: Sequence[Sample]) -> list[Sample]:
    """In the order of their keys, so that nothing depends on the order of reading."""
    ordered = sorted(samples, key=lambda s: (s.key, s.spam, s.trust, s.owner))
    numbers = cluster([sample.example.document for sample in ordered])
    return [replace(s, cluster=int(number)) for s, number in zip(ordered, numbers, strict=True)]


def by_cluster(samples: Sequence[Sample]) -> list[list[Sample]]:
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.cluster].append(sample)
    return list(groups.values())


def settle(samples: Sequence[Sample]) -> list[Sample]:
    """Drop the labels that are overruled.

    The corpus overrules the admin on the same text, and either overrules users on near-copies.
    Among users the majority wins, and a tie goes to ham.
    """
    in_corpus = {(s.key, s.spam) for s in samples if s.trust is Trust.CORPUS}
    samples = [
        s for s in samples if s.trust is not Trust.ADMIN or (s.key, not s.spam) not in in_corpus
    ]
    kept = []
    for group in by_cluster(samples):
        allowed = {s.spam for s in group if s.trust is not Trust.USER}
        if not allowed:
            votes = Counter(spam for _, spam in {(s.owner, s.spam) for s in group})
            allowed = {votes[True] > votes[False]}
        kept += [s for s in group if s.spam in allowed]
    return kept


def distinct(samples: Sequence[Sample]) -> list[Example]:
    """Each text once, however many people have it."""
    return list({(s.key, s.spam): s.example for s in samples}.values())
