"""What policy goes by: the mail server's envelope, a worker's findings, and the site's snapshot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from filters.verdict import Evidence, Verdict
from milterd.policy.authentication import Vouched
from milterd.policy.lists import SenderLists
from milterd.policy.outbound import Standing
from milterd.policy.parties import Parties
from milterd.policy.people import People
from milterd.policy.reports import ReportedMail


class Heading(NamedTuple):
    """What tells a person which message this is."""

    author: str = ""
    author_name: str = ""
    subject: str = ""
    message_id: str = ""


@dataclass(slots=True)
class Envelope:
    """What the mail server told us. Whatever a protocol does not carry stays empty."""

    queue_id: str = ""
    client: str = ""
    user: str = ""  # the SASL login
    sender: str = ""
    recipients: list[str] = field(default_factory=list)
    local: bool = False  # handed to `sendmail` on the mail server, so there is no client to refuse
    login_unknown: bool = False  # the protocol has no way to say that the client logged in
    inside: bool = False  # the client is in `site.networks`; the service sets this
    # The service sets these too, for the history, as soon as it knows them.
    heading: Heading = Heading()  # noqa: RUF009 (it is immutable)
    kept_mail: bytes | None = field(default=None, repr=False)

    @property
    def outgoing(self) -> bool:
        return self.inside or bool(self.user)


@dataclass(slots=True)
class Findings:
    """All that policy needs of a message, so that the daemon itself never parses one."""

    verdict: Verdict
    author: str = ""  # the address in From
    vouched: Vouched = Vouched()  # noqa: RUF009 (it is immutable)
    blocks: tuple[Evidence, ...] = ()  # blocked phrases and link hosts
    sketch: bytes | None = None  # for finding reported near-copies
    parties: Parties = Parties()  # noqa: RUF009
    heading: Heading = Heading()  # noqa: RUF009

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle as built-in values, which cross between processes several times faster.

        The filters' own opinions are left behind: policy does not use them.
        """
        evidence, provisional = _rows(self.verdict.evidence), self.verdict.provisional
        rest = self.author, tuple(self.vouched), _rows(self.blocks), self.sketch
        return _findings, (evidence, provisional, *rest, tuple(self.parties), tuple(self.heading))


_Rows = list[tuple[str, float, str]]


def _rows(evidence: tuple[Evidence, ...]) -> _Rows:
    return [(e.symbol, float(e.score), e.description) for e in evidence]


def _findings(
    evidence: _Rows,
    provisional: bool,
    author: str,
    vouched: tuple[frozenset[str], frozenset[str], bool],
    blocks: _Rows,
    sketch: bytes | None,
    parties: tuple[Any, ...],
    heading: tuple[str, ...],
) -> Findings:
    verdict = Verdict(tuple(map(Evidence._make, evidence)), provisional=provisional)
    blocked = tuple(map(Evidence._make, blocks))
    said = Parties._make(parties), Heading._make(heading)
    return Findings(verdict, author, Vouched(*vouched), blocked, sketch, *said)


UNCHECKED = Findings(Verdict((Evidence("UNCHECKED", 0.0, "the message could not be judged"),)))


@dataclass(frozen=True)
class Snapshot:
    """What the site has stored, as it was at one moment."""

    reported: ReportedMail = field(default_factory=ReportedMail)
    people: People = field(default_factory=People)  # it goes on growing, but never shrinks
    logins: Mapping[str, Standing] = field(default_factory=dict)
    lists: Mapping[str, SenderLists] = field(default_factory=dict)  # by their owner
