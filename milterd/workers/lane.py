"""A group of workers with one bounded queue. A worker has one task at a time, so when it dies,
it is known which message it had.

Errors: WorkerFailed when the task killed, stalled or raised in its worker; Deferred when the
queue turns it away, or its ticket runs out before a worker is free.
"""

import asyncio
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TypeVar, cast

from milterd.errors import Deferred
from milterd.workers.channel import Crash, frame, is_whole, value_of
from milterd.workers.tasks import Task
from milterd.workers.template import Template
from milterd.workers.waiting import Job, Queue, Ticket

# A worker that uses no CPU is killed by the clock. The slack is for a busy host.
WALL_PER_CPU_SECOND = 4

Answer = TypeVar("Answer")


class WorkerFailed(Exception):
    pass


class Lane:
    def __init__(self, name: str, on_death: Callable[[str, int], None]) -> None:
        self.name = name
        self.queue = Queue()
        self._on_death = on_death
        self._template: Template | None = None
        self._size = 0
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []

    @property
    def strength(self) -> int:
        """How many workers are up."""
        return sum(bool(worker.pid) for worker in self._workers)

    def staff(self, template: Template, size: int, room: int, patient_room: int = 0) -> None:
        """Change to workers of this template. The old ones first finish what they have."""
        self._template, self._size = template, size
        self.queue.room, self.queue.patient_room = room, patient_room
        while self._idle:
            self._idle.pop().dismiss()
        self._fill()

    async def run(
        self,
        task: Task[Answer],
        raw: bytes,
        cpu_seconds: float,
        ticket: Ticket,
        again: bool = False,
    ) -> Answer:
        """A message that is tried `again` has already waited, so it goes to the front."""
        while self._idle and self._idle[-1].leaving:
            self._idle.pop()
        request = frame((task, cpu_seconds), raw)
        job = Job(request, cpu_seconds, ticket, asyncio.get_running_loop().create_future())
        if self._idle:
            self._idle.pop().begin(job)  # the last to have worked has the warmest caches
        else:
            for turned_away in self.queue.add(job, first=again):
                _settle(turned_away, Deferred(f"{self.name}_queue"))
        try:
            return cast("Answer", await job.result)
        except asyncio.CancelledError:
            self.queue.discard(job)
            raise

    def supervise(self) -> None:
        now = monotonic()
        for worker in self._workers:
            if worker.job and now - worker.began > worker.job.cpu_seconds * WALL_PER_CPU_SECOND:
                worker.kill()
        for job in self.queue.take_overdue(now):
            _settle(job, Deferred(f"{self.name}_wait"))
        self._fill()

    def kill(self) -> None:
        """For shutdown: these deaths are not reported, and nobody is replaced."""
        self._template = None
        for worker in self._workers:
            worker.kill()
            worker.pid = 0

    def _fill(self) -> None:
        if self._template and self._template.alive:
            present = sum(worker.template is self._template for worker in self._workers)
            with suppress(OSError):  # out of descriptors: `supervise` tries again
                for _ in range(self._size - present):
                    self._workers.add(_Worker(self, self._template))

    def worker_free(self, worker: "_Worker") -> None:
        if worker.template is not self._template:
            worker.dismiss()
        elif self.queue:
            worker.begin(self.queue.take_next())
        else:
            self._idle.append(worker)

    def worker_gone(self, worker: "_Worker") -> None:
        self._workers.discard(worker)
        if worker in self._idle:
            self._idle.remove(worker)
        if worker.pid:  # one that never came up is retried by `supervise`, not in a tight loop
            self._on_death(self.name, worker.pid)
            self._fill()


class _Worker(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, lane: Lane, template: Template) -> None:
        self.template = template
        self.pid = 0  # from its first frame until it is dismissed
        self.job: Job | None = None
        self.began = 0.0
        self._lane = lane
        self._received = b""
        connect = asyncio.get_running_loop().create_unix_connection
        self._connecting = asyncio.ensure_future(connect(lambda: self, sock=template.fork()))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    @property
    def leaving(self) -> bool:
        return self._transport.is_closing()

    def begin(self, job: Job) -> None:
        self.job, self.began = job, monotonic()
        self._transport.writelines(job.request)

    def data_received(self, data: bytes) -> None:
        self._received += data
        if not is_whole(self._received):
            return
        value, job = value_of(self._received), self.job
        self._received, self.job = b"", None
        if job is None:
            self.pid = value
        elif isinstance(value, Crash):  # its state, its heap above all, is no longer to be trusted
            _settle(job, WorkerFailed(value.place))
            self._transport.abort()
            return
        elif not job.result.done():
            job.result.set_result(value)
        self._lane.worker_free(self)

    def connection_lost(self, exc: Exception | None) -> None:
        job, self.job = self.job, None
        if job:
            _settle(job, WorkerFailed("the worker died or ran out of time"))
        self._lane.worker_gone(self)

    def dismiss(self) -> None:
        self.pid = 0
        self._transport.close()

    def kill(self) -> None:
        if self.pid and not self.leaving:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
            self._transport.abort()


def _settle(job: Job, error: Exception) -> None:
    if not job.result.done():
        job.result.set_exception(error)
