"""The site's labelled mail, with who gave each label, and what to do when labels disagree."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from filters.document import Document
from filters.near_copies.clusters import cluster
from filters.near_copies.fingerprint import content_key
from training.examples import Example

_FORWARD_SUBJECT = re.compile(r"(?i)(?:^|[\s:：\[])(?:fwd?|转发|轉發|轉寄|转寄)\s*[:：]")
_FORWARD_LINE = re.compile(r"(?i)forwarded message|转发的?邮件|轉寄的?郵件")


class Trust(IntEnum):
    USER = 0  # a user's report, or the folder that a user keeps a message in
    ADMIN = 1
    CORPUS = 2


@dataclass(frozen=True, eq=False)
class Sample:
    example: Example
    trust: Trust
    owner: str = ""  # the person who gave the label
    reported: float | None = None  # when; None for mail read from a folder
    key: int = 0  # the hash of its text
    folder: str = ""  # that a user keeps it in
    passed_on: bool = False  # ham only because a user sent it, or someone forwarded it
    sent: bool = False
    cluster: int = -1

    @classmethod
    def of(
        cls,
        example: Example,
        trust: Trust,
        owner: str = "",
        reported: float | None = None,
        folder: str = "",
        sent: bool = False,
    ) -> "Sample":
        is_filed_ham = trust is Trust.USER and reported is None and not example.spam
        passed_on = is_filed_ham and (sent or _is_forward(example.document))
        key = content_key(example.document.folded)
        return cls(example, trust, owner, reported, key, folder, passed_on, sent)

    @property
    def spam(self) -> bool:
        return self.example.spam


def _is_forward(document: Document) -> bool:
    message = document.message
    return bool(
        _FORWARD_SUBJECT.search(message.subject)
        or _FORWARD_LINE.search(message.body)
        or "type:message/rfc822" in message.traits
    )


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
    A user's report overrules their own folder on the same text. Among users the majority wins, and
    a tie goes to ham.
    """
    in_corpus = {(s.key, s.spam) for s in samples if s.trust is Trust.CORPUS}
    samples = [
        s for s in samples if s.trust is not Trust.ADMIN or (s.key, not s.spam) not in in_corpus
    ]
    reports = {(s.owner, s.key, s.spam) for s in samples if s.reported is not None}
    samples = [
        s for s in samples if s.reported is not None or (s.owner, s.key, not s.spam) not in reports
    ]
    kept = []
    for group in by_cluster(samples):
        allowed = {s.spam for s in group if s.trust is not Trust.USER}
        if not allowed:
            votes = Counter(spam for _, spam in {(s.owner, s.spam) for s in _voters(group)})
            allowed = {votes[True] > votes[False]}
        kept += [s for s in group if s.spam in allowed]
    return kept


def _voters(group: list[Sample]) -> list[Sample]:
    """To pass spam on is not to call it good, and nor is it to receive such a copy."""
    spam = [sample for sample in group if sample.spam]
    accusers, spam_keys = {s.owner for s in spam}, {s.key for s in spam}
    sent_by_accusers = {s.key for s in group if s.sent and s.owner in accusers}

    def abstains(sample: Sample) -> bool:
        if sample.spam or sample.reported is not None:
            return False
        if sample.key in spam_keys:
            return sample.sent and sample.owner in accusers
        return sample.key in sent_by_accusers or _is_forward(sample.example.document)

    return [sample for sample in group if not abstains(sample)] if spam else group


def distinct(samples: Sequence[Sample]) -> list[Example]:
    """Each text once, however many people have it, and marked if anyone reported it."""
    reported = {(s.key, s.spam) for s in samples if s.reported is not None}
    examples = {(s.key, s.spam): s.example for s in samples}
    return [replace(e, reported=True) if key in reported else e for key, e in examples.items()]
