"""The tasks that wait for a worker: which goes next, and which is turned away when they are many.

A task names the groups that it belongs to, such as its client and its sender. The one with the
least company in its groups goes next, and of equals the cheapest, and then the oldest. The one
that would go last is turned away, so a newcomer can take the place of one of a flood. A group
that all share, such as a relay in front of us, adds the same to each and so decides nothing.

Limits: `room` and `patient_room`. Choosing takes time in step with the tasks that wait.
"""

import asyncio
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

WHOLE_PLACE = 10  # a cheap task takes only some tenths of a place in the queue


class Ticket(NamedTuple):
    """The terms on which a task waits."""

    deadline: float  # by `monotonic`
    patient: bool = False  # its client cannot be asked to come back, so it has a room of its own
    groups: tuple[Hashable, ...] = ()
    cost: float = 0.0
    tenths: int = WHOLE_PLACE


@dataclass(slots=True, eq=False)
class Job:
    request: list[bytes]
    cpu_seconds: float
    ticket: Ticket
    result: asyncio.Future[Any]


class Queue:
    def __init__(self) -> None:
        self.room = self.patient_room = 0  # in whole places
        self._jobs: list[Job] = []  # oldest first
        self._company: Counter[Hashable] = Counter()  # the tenths that each group has waiting
        self._taken = {False: 0, True: 0}  # the tenths of each room, by `patient`

    def __len__(self) -> int:
        return len(self._jobs)

    def add(self, job: Job, first: bool = False) -> list[Job]:
        """Returns the jobs that no longer fit. A job that goes `first` always fits."""
        self._jobs.insert(0 if first else len(self._jobs), job)
        self._count(job.ticket, +1)
        patient, turned_away = job.ticket.patient, []
        room = (self.patient_room if patient else self.room) * WHOLE_PLACE
        while not first and self._taken[patient] > room:
            rivals = (other for other in reversed(self._jobs) if other.ticket.patient == patient)
            turned_away.append(max(rivals, key=self._rank) if self._company else next(rivals))
            self.discard(turned_away[-1])
        return turned_away

    def take_next(self) -> Job:
        job = min(self._jobs, key=self._rank) if self._company else self._jobs[0]
        self.discard(job)
        return job

    def take_overdue(self, now: float) -> list[Job]:
        overdue = [job for job in self._jobs if now > job.ticket.deadline]
        for job in overdue:
            self.discard(job)
        return overdue

    def discard(self, job: Job) -> None:
        if job in self._jobs:
            self._jobs.remove(job)
            self._count(job.ticket, -1)

    def _rank(self, job: Job) -> tuple[int, float]:
        return sum([self._company[group] for group in job.ticket.groups]), job.ticket.cost

    def _count(self, ticket: Ticket, sign: int) -> None:
        self._taken[ticket.patient] += sign * ticket.tenths
        for group in ticket.groups:
            self._company[group] += sign * ticket.tenths
            if not self._company[group]:
                del self._company[group]
