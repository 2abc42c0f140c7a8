"""What policy goes by: the envelope from the mail server, and the findings from a worker."""

from dataclasses import dataclass, field
from itertools import starmap
from typing import Any

from filters.verdict import Evidence, Verdict


@dataclass(slots=True)
class Envelope:
    """What the mail server told us. Whatever a protocol does not carry stays empty."""

    queue_id: str = ""
    client: str = ""
    user: str = ""  # the SASL login
    sender: str = ""
    recipients: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Findings:
    """All that policy needs of a message, so that the daemon itself never parses one."""

    verdict: Verdict
    author: str = ""  # the address in From
    vouched: frozenset[str] = frozenset()  # domains that passed authentication
    blocks: tuple[Evidence, ...] = ()  # blocked phrases and link hosts
    sketch: bytes | None = None  # for finding reported near-copies

    def packed(self) -> "Packed":
        """As built-in values, which cross between processes several times faster than objects."""
        found, blocks = _rows(self.verdict.evidence), _rows(self.blocks)
        return found, self.verdict.provisional, self.author, self.vouched, blocks, self.sketch

    @classmethod
    def unpack(cls, packed: "Packed") -> "Findings":
        found, provisional, author, vouched, blocks, sketch = packed
        verdict = Verdict(tuple(starmap(Evidence, found)), provisional=provisional)
        return cls(verdict, author, vouched, tuple(starmap(Evidence, blocks)), sketch)


Packed = tuple[Any, ...]


def _rows(evidence: tuple[Evidence, ...]) -> list[tuple[str, float, str]]:
    return [(e.symbol, float(e.score), e.description) for e in evidence]


UNCHECKED = Findings(Verdict((Evidence("UNCHECKED", 0.0, "the message could not be judged"),)))
