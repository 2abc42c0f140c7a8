"""What reports say about a message that is a near-copy of reported mail.

For each recipient, the later of the admin's report and their own decides. With neither, it
takes several users who agree, and who outnumber those who say otherwise.

A spam report lifts the score to just over the tag threshold, so it never refuses mail. A ham
report lowers it to just under, but only for mail from the same sender that links to the same
hosts: a phishing mail is a near-copy of a good one. For the same reason, reporting the phish
does not undo an earlier ham report on the real thing.
"""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from filters.near_copies.sketch import SketchIndex
from filters.verdict import GTUBE_SCORE, Evidence
from milterd.policy.names import user_key

if TYPE_CHECKING:
    from milterd.policy.facts import Envelope, Findings

Label = Literal["spam", "ham", "forget"]
ADMIN = ""  # the reporter of the admin's reports

MARGIN = 0.5  # how far past the tag threshold a report moves the score
MAX_MATCHES = 500  # the newest that are weighed, besides the admin's and the recipient's own


class Report(NamedTuple):
    digest: str
    reporter: str
    spam: bool
    reported: float
    revision: int  # orders reports, whatever the hosts' clocks say
    sketch: bytes | None


class ReportedMail:
    """The reports at one moment. It never changes, so threads may share it."""

    def __init__(self, reports: Iterable[Report] = (), agree: int = 1) -> None:
        self._agree = agree
        self._reports = sorted((r for r in reports if r.sketch), key=lambda r: r.revision)
        self._index = SketchIndex(r.sketch or b"" for r in self._reports)
        self._numbers = {name: n for n, name in enumerate({r.reporter for r in self._reports})}
        self._reporters = np.array([self._numbers[r.reporter] for r in self._reports], np.int32)

    def __len__(self) -> int:
        return len(self._reports)

    def examine(
        self, findings: "Findings", envelope: "Envelope", recipient: str, tag_at: float
    ) -> Evidence | None:
        return self.evidence(findings.sketch, recipient, findings.verdict.score, tag_at)

    def evidence(
        self, sketch: bytes | None, recipient: str, score: float, tag_at: float
    ) -> Evidence | None:
        """What to add to the model's `score` for one recipient, who may be unknown ("")."""
        if sketch is None or not self._reports or score >= GTUBE_SCORE / 2:
            return None
        key = user_key(recipient)
        # Dovecot's user name is the address, or on a host with system users its local part.
        deciders = {ADMIN, key, key.partition("@")[0]}
        matches = self._matches(sketch, deciders)
        spam = self._decide([report for report, _ in matches], deciders)
        if spam is None:
            return None
        same_origin = [report for report, same in matches if same]
        if spam and self._decide(same_origin, deciders) is not False:
            lift = max(0.0, tag_at + MARGIN - score)
            return Evidence("REPORTED_SPAM", lift, "a near-copy of mail reported as spam")
        if not spam and not all(report.spam for report in same_origin):
            drop = min(0.0, tag_at - MARGIN - score)
            return Evidence("REPORTED_HAM", drop, "a near-copy of mail reported as good")
        return None

    def _matches(self, sketch: bytes, deciders: set[str]) -> list[tuple[Report, bool]]:
        """Reports on near-copies, oldest first, each with whether its origin is the same."""
        rows = self._index.near(sketch)
        if not len(rows):
            return []
        if len(rows) > MAX_MATCHES:
            numbers = [self._numbers[name] for name in deciders if name in self._numbers]
            decisive = rows[np.isin(self._reporters[rows], numbers)]
            rows = np.union1d(decisive[-MAX_MATCHES:], rows[-MAX_MATCHES:])
        same = self._index.same_origin(rows, sketch)
        return [(self._reports[row], s) for row, s in zip(rows, same, strict=True)]

    def _decide(self, reports: list[Report], deciders: set[str]) -> bool | None:
        for report in reversed(reports):
            if report.reporter in deciders:
                return report.spam
        votes = Counter({report.reporter: report.spam for report in reports}.values())
        spam = votes[True] > votes[False]
        return spam if votes[spam] >= self._agree else None
