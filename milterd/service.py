"""The one way through, for every protocol and for `scan`: check a message, or take a report.

A worker finds the facts, and policy turns them, the envelope and the site's snapshot into a
decision. A protocol applies that decision, and then has it recorded.

Errors: Deferred under overload, which a protocol passes to `defer` and answers as temporary.
"""

from time import monotonic
from typing import NamedTuple

from milterd.config import Config
from milterd.errors import Deferred
from milterd.log import Log, locate
from milterd.metrics import Metrics
from milterd.policy.decision import Action, Decision, Rules
from milterd.policy.facts import Envelope, Snapshot
from milterd.policy.names import checked_user
from milterd.policy.reports import ADMIN, Label
from milterd.site.follower import Follower
from milterd.workers.pool import Pool
from milterd.workers.tasks import Detail, Judgement, JudgeMessage, Stage

_LIMIT_SYMBOLS = ("LIMIT_", "UNCHECKED")


class Checked(NamedTuple):
    decision: Decision
    judgement: Judgement


class Service:
    follower: Follower  # set by the daemon; a command has only a snapshot, and takes no reports

    def __init__(self, config: Config, log: Log) -> None:
        self.log = log
        self.metrics = Metrics()
        self.pool = Pool(self.log, self.metrics)
        self.snapshot = Snapshot()
        self.configure(config)

    def configure(self, config: Config) -> None:
        self.config = config
        self.log.as_json = config.log_format == "json"
        self._rules = Rules(config.policy)

    async def check(
        self,
        envelope: Envelope,
        content: bytes | str,
        can_reject: bool = True,
        can_defer: bool = True,
        detail: Detail = Detail.NONE,
    ) -> Checked:
        """`content` is a raw message, or a short text with no header."""
        started, stage = monotonic(), Stage.TEXT
        if isinstance(content, str):
            content, stage = content.encode(errors="replace"), Stage.SHORT_TEXT
        task = JudgeMessage(stage, bool(self.snapshot.reported), detail)
        judgement = await self.pool.judge(task, content, can_defer)
        self.metrics.latency.observe(monotonic() - started)
        decision = self._rules.decide(judgement.findings, envelope, self.snapshot, can_reject)
        return Checked(decision, judgement)

    async def learn(self, protocol: str, raw: bytes, label: Label, user: str | None) -> bool:
        """Whether anything changed. Raises InputError for a report that can never be taken."""
        reporter = ADMIN if user is None else checked_user(user)
        entry = await self.pool.prepare_report(raw)
        changed = await self.follower.record(entry, label, reporter)
        who = user or "admin"
        self.log.write("report", protocol=protocol, label=label, user=who, new=int(changed))
        return changed

    def record(self, protocol: str, envelope: Envelope, decision: Decision, **outcome: str) -> None:
        action, symbols = decision.intended.name.lower(), decision.symbols
        verdict = "ham" if decision.intended is Action.ACCEPT else "spam"
        self.metrics.messages(protocol, verdict, action).inc()
        for symbol in symbols:
            if symbol.startswith(_LIMIT_SYMBOLS):
                self.metrics.limits.labels(symbol).inc()
        self.log.write(
            "message",
            **_describe(protocol, envelope),
            score=round(decision.score, 2),
            action=action,
            dry_run="yes" if decision.dry_run else "",
            **outcome,
            symbols=symbols,
        )

    def defer(self, protocol: str, envelope: Envelope, error: Exception) -> None:
        fault = error if isinstance(error, Deferred) else Deferred("internal", locate(error))
        self.metrics.deferrals.labels(protocol, fault.cause).inc()
        fields = _describe(protocol, envelope)
        self.log.write("message", **fields, action="defer", cause=fault.cause, detail=fault.detail)


def _describe(protocol: str, envelope: Envelope) -> dict[str, str | int]:
    return {
        "protocol": protocol,
        "queue_id": envelope.queue_id,
        "client": envelope.client,
        "sender": envelope.sender,
        "recipients": len(envelope.recipients) or "",
    }
