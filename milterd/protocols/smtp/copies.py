"""Splits a message into one copy for each action that its recipients get. No I/O.

SMTP has one reply for all recipients, so if one copy fails, the whole message is sent to us again.
`Delivered` remembers who has theirs already. What it forgets costs a duplicate, and never a loss.

Limits: MAX_REMEMBERED recipients, until the daemon stops.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from milterd.policy.decision import Action, Decision, most_lenient
from milterd.policy.facts import Envelope

MAX_REMEMBERED = 100_000


class Recipient(NamedTuple):
    address: str
    command: bytes  # the RCPT line, as it came


class Copy(NamedTuple):
    recipients: Sequence[Recipient]
    decision: Decision


def split(recipients: Sequence[Recipient], decision: Decision, before_queue: bool) -> list[Copy]:
    """The copies, from the most lenient to the least. Before the queue only one is delivered."""
    held = set(decision.held_for(one.address for one in recipients))
    groups: dict[Action, list[Recipient]] = {}
    for recipient in recipients:
        action = (decision if before_queue else decision.of(recipient.address)).action
        action = Action.QUARANTINE if recipient.address in held else action
        groups.setdefault(action, []).append(recipient)
    return [
        Copy(group, most_lenient(decision.of(one.address) for one in group))
        for _, group in sorted(groups.items())
    ]


class Delivered:
    """The recipients who have their copy of a message that has not yet been answered with 250."""

    def __init__(self) -> None:
        self._keys: OrderedDict[bytes, None] = OrderedDict()

    def __bool__(self) -> bool:
        return bool(self._keys)

    def remaining(self, identity: bytes, recipients: Iterable[Recipient]) -> list[Recipient]:
        return [one for one in recipients if _key(identity, one) not in self._keys]

    def remember(self, identity: bytes, recipients: Iterable[Recipient]) -> None:
        self._keys.update((_key(identity, one), None) for one in recipients)
        while len(self._keys) > MAX_REMEMBERED:
            self._keys.popitem(last=False)

    def forget(self, identity: bytes, recipients: Iterable[Recipient]) -> None:
        for recipient in recipients:
            self._keys.pop(_key(identity, recipient), None)


def identify(envelope: Envelope, message: bytes) -> bytes:
    """What is the same at each attempt to deliver one queued message."""
    digest = sha256(ascii((envelope.queue_id, envelope.sender)).encode())
    digest.update(message)
    return digest.digest()


def _key(identity: bytes, recipient: Recipient) -> bytes:
    return sha256(identity + recipient.command).digest()
