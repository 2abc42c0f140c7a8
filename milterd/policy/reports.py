"""What reports say about a message that is a near-copy of reported mail.

For each recipient, the later of the admin's report and their own decides. With neither, the
users whom an alias reaches decide for it. Failing that, it takes several users who agree, and who
outnumber those who say otherwise.

A phish is a near-copy of a real notice. So a spam report reaches only mail with the reported links
and contacts, or mail that is suspect already and is not from the sender that the phish imitates.
Users report login codes that they did not ask for, so their reports do not reach the next code.

A spam report lifts the score to just over the tag threshold, so it never refuses mail. A ham
report lowers it to just under, but only for mail from the same sender that links to the same
hosts. Reporting a phish does not undo an earlier ham report on the real thing.
"""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from filters.near_copies.sketch import SketchIndex, is_sketch, targets_in
from filters.near_copies.targets import NONE, is_same_mailing, may_imitate
from filters.verdict import GTUBE_SCORE, Evidence
from milterd.policy.names import user_key
from milterd.policy.reporters import ADMIN, Report, names_of

if TYPE_CHECKING:
    from milterd.policy.facts import Envelope, Findings

MARGIN = 0.5  # how far past the tag threshold a report moves the score
SUSPECT_WITHIN = 2.0  # mail is suspect from this far under the tag threshold
MAX_MATCHES = 500  # the newest that are weighed, besides the admin's and the recipient's own


class _Match(NamedTuple):
    report: Report
    same_origin: bool


class ReportedMail:
    """The reports at one moment. It never changes, so threads may share it."""

    def __init__(
        self, reports: Iterable[Report] = (), agree: int = 1, people: Iterable[str] = ()
    ) -> None:
        """`people` are known to have mailboxes of their own, as every reporter is."""
        self._agree = agree
        everything = sorted(reports, key=lambda report: report.revision)
        self._people = {*people, *(report.reporter for report in everything)}
        self._reports = [report for report in everything if is_sketch(report.sketch)]
        self._index = SketchIndex(r.sketch or b"" for r in self._reports)
        self._numbers = {name: n for n, name in enumerate(self._people)}
        self._reporters = np.array([self._numbers[r.reporter] for r in self._reports], np.int32)
        self._spam = np.array([report.spam for report in self._reports], bool)

    def __len__(self) -> int:
        return len(self._reports)

    def examine(
        self, findings: "Findings", envelope: "Envelope", recipient: str, tag_at: float
    ) -> Evidence | None:
        found = self.evidence(findings.sketch, recipient, findings.verdict.score, tag_at)
        # A user who warns colleagues of a phish sends a near-copy of it.
        return None if envelope.outgoing and found and found.symbol == "REPORTED_SPAM" else found

    def evidence(
        self, sketch: bytes | None, recipient: str, score: float, tag_at: float
    ) -> Evidence | None:
        """What to add to the model's `score` for one recipient, who may be unknown ("")."""
        if sketch is None or not self._reports or score >= GTUBE_SCORE / 2:
            return None
        key = user_key(recipient)
        matches = self._matches(sketch, key, suspect=score >= tag_at - SUSPECT_WITHIN)
        spam = self._decide([match.report for match in matches], key) if matches else None
        if spam is None:
            return None
        same_origin = [match.report for match in matches if match.same_origin]
        if spam and self._decide(same_origin, key) is not False:
            lift = max(0.0, tag_at + MARGIN - score)
            return Evidence("REPORTED_SPAM", lift, "a near-copy of mail reported as spam")
        if not spam and not all(report.spam for report in same_origin):
            drop = min(0.0, tag_at - MARGIN - score)
            return Evidence("REPORTED_HAM", drop, "a near-copy of mail reported as good")
        return None

    def _matches(self, sketch: bytes, recipient: str, suspect: bool) -> list[_Match]:
        """The reports that reach this message, oldest first."""
        rows = self._index.near(sketch)
        if not len(rows):
            return []
        rows = rows[~self._spam[rows] | self._reached(rows, sketch, suspect)]
        if len(rows) > MAX_MATCHES:
            deciders = self._people & {ADMIN, *names_of(recipient)}
            decisive = rows[np.isin(self._reporters[rows], [self._numbers[n] for n in deciders])]
            rows = np.union1d(decisive[-MAX_MATCHES:], rows[-MAX_MATCHES:])
        same = self._index.same_origin(rows, sketch)
        return [_Match(self._reports[row], s) for row, s in zip(rows, same, strict=True)]

    def _reached(self, rows: NDArray[np.int32], sketch: bytes, suspect: bool) -> NDArray[np.bool_]:
        """Whether a spam report on each of these near-copies reaches the sketched message."""
        reported, mail = self._index.targets(rows), targets_in(sketch)
        reached = is_same_mailing(reported, mail)
        if suspect:
            reached |= ~may_imitate(reported, mail)
        if mail["code"] != NONE:
            by_admin = self._reporters[rows] == self._numbers.get(ADMIN, -1)
            reached &= by_admin | (reported["code"] == mail["code"])
        return reached

    def _decide(self, reports: list[Report], recipient: str) -> bool | None:
        deciders = {ADMIN, *names_of(recipient)}
        for report in reversed(reports):
            if report.reporter in deciders:
                return report.spam
        # A reporter could make up a header, so a known person's address is never an alias.
        if self._people.isdisjoint(names_of(recipient)):
            readers = {r.reporter: r.spam for r in reports if recipient in r.aliases}
            if readers:
                return all(readers.values())
        votes = Counter({report.reporter: report.spam for report in reports}.values())
        spam = votes[True] > votes[False]
        return spam if votes[spam] >= self._agree else None
