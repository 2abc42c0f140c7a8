"""Routes work to three lanes, and falls back when a message defeats a worker.

Every message is first judged in the text lane. One with pictures or documents worth opening
may then go to the picture lane, so text never waits behind OCR. Reports have a lane of their own,
so mail never waits behind a batch of them.

    text fails     -> its raw text is judged without MIME or HTML parsing (LIMIT_TEXT_ONLY)
    that fails too -> UNCHECKED
    pictures fail  -> there is no second judgement

Errors: Deferred under overload.
"""

import os
from dataclasses import replace
from time import monotonic

from filters.errors import InputError
from milterd.config import Config, Limits
from milterd.errors import Deferred
from milterd.log import Log
from milterd.metrics import Metrics
from milterd.policy.facts import UNCHECKED
from milterd.site.reports import Entry
from milterd.workers.lane import Lane, WorkerFailed
from milterd.workers.tasks import Judgement, JudgeMessage, PrepareReport, Stage
from milterd.workers.template import Template
from milterd.workers.waiting import Ticket

MAX_CORES = 8  # about as many as one parent process can feed
MAX_WAITING_REPORTS = 200
REPORT_SECONDS = 15.0
WAIT_SECONDS = 60.0
SALVAGE_SHARE = 0.6  # of scan_seconds, so that both attempts end within 5 s


class Pool:
    def __init__(self, log: Log, metrics: Metrics) -> None:
        self._log, self._metrics = log, metrics
        self._limits = Limits()
        self.template: Template | None = None
        self._retired: list[Template] = []
        self._lanes = [Lane(name, self._note_death) for name in ("text", "picture", "report")]
        self._text, self._picture, self._report = self._lanes
        for lane in self._lanes:
            metrics.waiting.labels(lane.name).set_function(lane.queue.__len__)
            metrics.restarts.labels(lane.name)

    @property
    def can_judge(self) -> bool:
        return self._text.strength > 0

    def change_to(self, template: Template, config: Config) -> None:
        text = usable_cores() if config.workers == "auto" else config.workers
        pictures = max(1, text // 2) if config.picture_workers == "auto" else config.picture_workers
        self._limits = config.limits
        self._text.staff(template, text, config.limits.queue)
        # Patient mail holds its connection, so half of those are kept for mail that need not wait.
        room, patient_room = pictures * config.limits.picture_queue, config.limits.connections // 2
        self._picture.staff(template, pictures, room, max(room, patient_room))
        self._report.staff(template, 1, MAX_WAITING_REPORTS)
        if self.template:
            self.template.retire()
            self._retired.append(self.template)
        self.template = template
        self._metrics.set_model(template.model.id, template.model.created)

    def supervise(self) -> None:
        self._retired = [template for template in self._retired if template.alive]
        for lane in self._lanes:
            lane.supervise()

    def close(self) -> None:
        for lane in self._lanes:
            lane.kill()
        for template in filter(None, [self.template, *self._retired]):
            template.kill()

    async def judge_text(self, task: JudgeMessage, raw: bytes, ticket: Ticket) -> Judgement:
        seconds = self._limits.scan_seconds
        text = await self._attempt(self._text, task, raw, seconds, ticket)
        if text is None and task.stage is Stage.TEXT:
            salvage = replace(task, stage=Stage.SALVAGE)
            text = await self._attempt(self._text, salvage, raw, seconds * SALVAGE_SHARE, ticket)
        return text or Judgement(UNCHECKED)

    async def judge_whole(self, task: JudgeMessage, raw: bytes, ticket: Ticket) -> Judgement | None:
        """With its attachments. None if they defeated the worker."""
        task = replace(task, stage=Stage.PICTURES)
        return await self._attempt(self._picture, task, raw, self._limits.picture_seconds, ticket)

    async def _attempt(
        self, lane: Lane, task: JudgeMessage, raw: bytes, seconds: float, ticket: Ticket
    ) -> Judgement | None:
        """None if the message defeated the worker."""
        try:
            return await lane.run(task, raw, seconds, ticket, again=task.stage is Stage.SALVAGE)
        except WorkerFailed as failure:
            self._log.write("task_failed", task=task.stage.value, cause=str(failure))
            return None

    async def prepare_report(self, raw: bytes) -> Entry:
        """Raises InputError for a report that can never be taken."""
        ticket = Ticket(monotonic() + WAIT_SECONDS)
        try:
            prepared = await self._report.run(PrepareReport(), raw, REPORT_SECONDS, ticket)
        except WorkerFailed as failure:
            raise Deferred("store", str(failure)) from None
        if isinstance(prepared, InputError):
            raise prepared
        return prepared

    def _note_death(self, lane: str, pid: int) -> None:
        self._metrics.restarts.labels(lane).inc()
        self._log.write("worker_replaced", lane=lane, pid=pid)


def usable_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_CORES)
