"""The work that one message's attachments may take.

Work is counted, not timed, so a message gets the same verdict on a busy host as on an idle one.
A unit is about a millisecond of one core of an AMD EPYC; each step states its own price.
"""

from collections.abc import Iterator
from contextlib import contextmanager

MESSAGE_WORK = 2000.0


class Budget:
    def __init__(self, allowance: float) -> None:
        self.allowance = allowance
        self.spent = 0.0
        self.needed = 0.0  # any allowance this large would have granted all that was asked

    @property
    def left(self) -> float:
        return self.allowance - self.spent

    @property
    def ran_short(self) -> bool:
        return self.needed > self.allowance

    def take(self, work: float) -> bool:
        """Spend all of `work`, or none of it."""
        self.needed = max(self.needed, self.spent + work)
        if work > self.left:
            return False
        self.spent += work
        return True

    def take_up_to(self, work: float, share: float) -> float:
        """Spend `work`, but no more than `share` of what is left. Returns what was spent."""
        self.needed = max(self.needed, self.spent + work / share)
        granted = min(work, self.left * share)
        self.spent += granted
        return granted

    def refund(self, work: float) -> None:
        self.spent -= work

    @contextmanager
    def part(self, share: float) -> Iterator["Budget"]:
        """Lend a share of what is left to one step, so that it cannot starve the next."""
        part = Budget(self.left * share)
        yield part
        self.needed = max(self.needed, self.spent + part.needed / share)
        self.spent += part.spent
