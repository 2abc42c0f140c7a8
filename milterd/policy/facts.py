"""What policy goes by: the envelope from the mail server, and the findings from a worker."""

from dataclasses import dataclass, field

from filters.verdict import Evidence, Verdict


@dataclass(slots=True)
class Envelope:
    """What the mail server told us. Whatever a protocol does not carry stays empty."""

    queue_id: str = ""
    client: str = ""
    user: str = ""  # the SASL login
    sender: str = ""
    recipients: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Findings:
    """All that policy needs of a message, so that the daemon itself never parses one."""

    verdict: Verdict
    author: str = ""  # the address in From
    vouched: frozenset[str] = frozenset()  # domains that passed authentication
    blocks: tuple[Evidence, ...] = ()  # blocked phrases and link hosts
    sketch: bytes | None = None  # for finding reported near-copies


UNCHECKED = Findings(Verdict((Evidence("UNCHECKED", 0.0, "the message could not be judged"),)))
