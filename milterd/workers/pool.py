"""Routes work to three lanes, and falls back when a message defeats a worker.

Every message is first judged in the text lane. One with pictures or documents worth opening
then goes to the picture lane, so text never waits behind OCR. Reports have a lane of their own,
so mail never waits behind the database.

    text fails     -> its raw text is judged without MIME or HTML parsing (LIMIT_TEXT_ONLY)
    that fails too -> UNCHECKED
    pictures fail  -> the text verdict stands (LIMIT_ATTACHMENTS_UNREAD)

Errors: Deferred under overload.
"""

from dataclasses import replace

from filters.errors import InputError
from filters.verdict import Evidence
from milterd.config import Config, Limits
from milterd.cores import usable_cores
from milterd.errors import Deferred
from milterd.learning.reports import Label
from milterd.log import Log
from milterd.metrics import Metrics
from milterd.policy.facts import UNCHECKED, Findings
from milterd.workers.lane import Lane, WorkerFailed
from milterd.workers.launcher import Template
from training.site.database import StoreError

MAX_WAITING_REPORTS = 200
REPORT_SECONDS = 15.0
SALVAGE_SHARE = 0.6  # of scan_seconds, so that both attempts end within 5 s

_UNREAD = Evidence("LIMIT_ATTACHMENTS_UNREAD", 0.0, "its pictures and documents were not read")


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
        self._picture.staff(template, pictures, pictures * config.limits.picture_queue)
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

    async def judge(self, raw: bytes, sketched: bool, can_defer: bool = True) -> Findings:
        """Where a deferral would pass mail unfiltered, a full picture lane is skipped instead."""
        try:
            packed, costly = await self._text.run(
                "text", raw, (sketched,), self._limits.scan_seconds
            )
        except WorkerFailed as failure:
            self._note_failure("text", failure)
            return await self._salvage(raw, sketched)
        if not costly:
            return Findings.unpack(packed)
        try:
            seconds = self._limits.picture_seconds
            return Findings.unpack(await self._picture.run("pictures", raw, (sketched,), seconds))
        except WorkerFailed as failure:
            self._note_failure("pictures", failure)
        except Deferred:
            if can_defer:
                raise
        return _noted_as_unread(Findings.unpack(packed))

    async def _salvage(self, raw: bytes, sketched: bool) -> Findings:
        seconds = self._limits.scan_seconds * SALVAGE_SHARE
        try:
            packed = await self._text.run("salvage", raw, (sketched,), seconds, again=True)
        except WorkerFailed as failure:
            self._note_failure("salvage", failure)
            return UNCHECKED
        return Findings.unpack(packed)

    async def judge_short_text(self, raw: bytes) -> Findings:
        try:
            packed = await self._text.run("short_text", raw, (), self._limits.scan_seconds)
        except WorkerFailed as failure:
            self._note_failure("short_text", failure)
            return UNCHECKED
        return Findings.unpack(packed)

    async def report(self, raw: bytes, label: Label, user: str | None) -> bool:
        """Whether the store changed. Raises InputError for a report that can never be taken."""
        try:
            result = await self._report.run("report", raw, (label, user), REPORT_SECONDS)
        except WorkerFailed as failure:
            raise Deferred("store", str(failure)) from None
        if isinstance(result, StoreError):
            raise Deferred("store", str(result))
        if isinstance(result, InputError):
            raise result
        return bool(result)

    def _note_failure(self, task: str, failure: WorkerFailed) -> None:
        self._log.write("task_failed", task=task, cause=str(failure))

    def _note_death(self, lane: str, pid: int) -> None:
        self._metrics.restarts.labels(lane).inc()
        self._log.write("worker_replaced", lane=lane, pid=pid)


def _noted_as_unread(findings: Findings) -> Findings:
    verdict = replace(findings.verdict, evidence=(*findings.verdict.evidence, _UNREAD))
    return replace(findings, verdict=verdict)
