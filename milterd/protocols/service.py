"""The one way through, as every protocol sees it: check a message, then record what became of it.

Errors: Deferred under overload, which a protocol passes to `defer` and answers as temporary.
"""

from time import monotonic

from milterd.config import Config
from milterd.errors import Deferred
from milterd.learning.copies import Copies
from milterd.learning.reports import Label
from milterd.log import Log, locate
from milterd.metrics import Metrics
from milterd.policy.decision import Action, Decision, Rules
from milterd.policy.facts import Envelope
from milterd.protocols.connections import Guard
from milterd.workers.pool import Pool

_LIMIT_SYMBOLS = ("LIMIT_", "UNCHECKED")


class Service:
    def __init__(self, config: Config) -> None:
        self.log = Log()
        self.metrics = Metrics()
        self.pool = Pool(self.log, self.metrics)
        self.copies = Copies()
        self.configure(config)

    def configure(self, config: Config) -> None:
        self.config = config
        self.log.as_json = config.log_format == "json"
        self._rules = Rules(config.policy)

    async def check(
        self,
        guard: Guard,
        envelope: Envelope,
        raw: bytes,
        can_reject: bool = True,
        can_defer: bool = True,
    ) -> Decision:
        guard.working, started = True, monotonic()
        findings = await self.pool.judge(raw, bool(self.copies), can_defer)
        self.metrics.latency.observe(monotonic() - started)
        return self._rules.decide(findings, envelope, self.copies, can_reject)

    async def check_short_text(self, guard: Guard, text: str) -> Decision:
        guard.working = True
        findings = await self.pool.judge_short_text(text.encode(errors="replace"))
        return self._rules.decide(findings, Envelope(), self.copies)

    async def learn(self, guard: Guard, raw: bytes, label: Label, user: str | None) -> bool:
        """Whether anything changed. Raises InputError for a report that can never be taken."""
        guard.working = True
        changed = await self.pool.report(raw, label, user)
        who = user or "admin"
        self.log.write("report", protocol=guard.door.name, label=label, user=who, new=int(changed))
        return changed

    def record(self, guard: Guard, envelope: Envelope, decision: Decision, **outcome: str) -> None:
        action, symbols = decision.intended.name.lower(), decision.symbols
        verdict = "ham" if decision.intended is Action.ACCEPT else "spam"
        self.metrics.messages(guard.door.name, verdict, action).inc()
        for symbol in symbols:
            if symbol.startswith(_LIMIT_SYMBOLS):
                self.metrics.limits.labels(symbol).inc()
        self.log.write(
            "message",
            **_describe(guard, envelope),
            score=round(decision.score, 2),
            action=action,
            dry_run="yes" if decision.dry_run else "",
            **outcome,
            symbols=symbols,
        )

    def defer(self, guard: Guard, envelope: Envelope, error: Exception) -> None:
        fault = error if isinstance(error, Deferred) else Deferred("internal", locate(error))
        self.metrics.deferrals.labels(guard.door.name, fault.cause).inc()
        fields = _describe(guard, envelope)
        self.log.write("message", **fields, action="defer", cause=fault.cause, detail=fault.detail)


def _describe(guard: Guard, envelope: Envelope) -> dict[str, str | int]:
    return {
        "protocol": guard.door.name,
        "queue_id": envelope.queue_id,
        "client": envelope.client,
        "sender": envelope.sender,
        "recipients": len(envelope.recipients) or "",
    }
