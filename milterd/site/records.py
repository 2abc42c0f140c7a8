"""What the history says of one message, or of one copy if its recipients' actions differ.

An id is the time in microseconds, followed by ten bits that tell processes apart. So ids sort by
time, and hosts make them without asking the store. People see one as 16 hexadecimal digits.

Errors: InputError for text that is no id. Limits: MAX_TEXT characters of any one text.
"""

import json
import random
import re
import time
from dataclasses import dataclass, field
from typing import Literal, get_args

from filters.errors import InputError
from filters.verdict import Evidence

Outcome = Literal["accept", "tag", "quarantine", "reject", "defer"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
# `releasing` lasts only if a release was cut short, when the mail may or may not have gone.
HeldState = Literal["held", "releasing", "released", "expired"]

MAX_TEXT = 300
_PROCESS_BITS = 10
LAST_NUMBER = (1 << 63) - 1
_ID = re.compile(r"[0-7][0-9a-f]{15}")
_DANGERS = ("FRAUD_", "FILE_")
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def first_number_at(when: float) -> int:
    """The lowest number that an id made at this time can have."""
    return min(max(int(when * 1e6), 0) << _PROCESS_BITS, LAST_NUMBER)


def time_of(number: int) -> float:
    return (number >> _PROCESS_BITS) / 1e6


def number_of(id: str) -> int:
    if not _ID.fullmatch(id.lower()):
        raise unknown(id)
    return int(id, 16)


def unknown(id: str) -> InputError:
    return InputError(f"{id[:40]!r}: is not the id of a message; `milterd history` shows them")


class Numbers:
    """Makes the numbers behind ids. No two are alike, even within one microsecond."""

    def __init__(self) -> None:
        self._process, self._last = random.SystemRandom().getrandbits(_PROCESS_BITS), 0

    def next(self) -> int:
        number, step = first_number_at(time.time()) | self._process, 1 << _PROCESS_BITS
        # More than a second behind the last, the clock has been set back, and we follow it.
        is_crowded = self._last - 1_000_000 * step < number <= self._last
        self._last = self._last + step if is_crowded else number
        return self._last


@dataclass(slots=True)
class Record:
    number: int
    action: Outcome
    score: float = 0.0
    evidence: tuple[Evidence, ...] = ()
    sender: str = ""  # of the envelope
    recipients: tuple[str, ...] = ()  # of the envelope, so with any Bcc
    author: str = ""  # the address in From
    author_name: str = ""
    subject: str = ""
    message_id: str = ""
    protocol: str = ""
    client: str = ""
    login: str = ""
    queue_id: str = ""
    queued_as: str = ""  # by the next hop
    note: str = ""  # such as why it was deferred; never text from the message
    outgoing: bool = False  # its recipients may be strangers, who are never told that it is held
    # The rest is filled in when a record is read.
    has_mail: bool = False
    states: dict[str, HeldState] = field(default_factory=dict)  # by recipient, if we held it
    label: Literal["spam", "ham"] | None = None  # what it was last reported as

    @property
    def id(self) -> str:
        return f"{self.number:016x}"

    @property
    def time(self) -> float:
        return time_of(self.number)

    @property
    def held_for(self) -> list[str]:
        return [name for name, state in self.states.items() if state in ("held", "releasing")]

    @property
    def needs_admin(self) -> bool:
        """Whether it is suspected fraud or has a dangerous file, which no user may release."""
        return any(
            e.score > 0 and (e.symbol.startswith(_DANGERS) or e.symbol == "BLOCK_FILE")
            for e in self.evidence
        )

    @property
    def blocked(self) -> bool:
        """Whether its sender is on a block list, so that nobody needs to be told of it."""
        return any(e.symbol in ("BLOCK_SENDER", "BLOCK_CLIENT") for e in self.evidence)

    def packed(self) -> str:
        """ASCII JSON, which any database takes whatever a stranger wrote. Add only at the end."""
        evidence = [(e[0], round(e[1], 3), e[2][:MAX_TEXT]) for e in self.evidence]
        texts = [self.author, self.author_name, self.subject, self.message_id, self.protocol]
        texts += [self.client, self.login, self.queue_id, self.queued_as, self.note]
        head = [self.action, round(self.score, 3), evidence, self.sender, self.recipients]
        return _encode([*head, *[text[:MAX_TEXT] for text in texts], self.outgoing])

    @classmethod
    def unpack(cls, number: int, packed: str) -> "Record":
        action, score, evidence, sender, recipients, *rest = json.loads(packed)
        evidence = tuple(map(Evidence._make, evidence))
        return cls(number, action, score, evidence, sender, tuple(recipients), *rest)
