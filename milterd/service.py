"""The one way through, for every protocol and for `scan`: check a message, or take a report.

A worker finds the facts, and policy turns them, the envelope and the site's snapshot into a
decision. A protocol applies that decision, and then has it recorded.

The text is judged first. Attachments are read only if they could change what is done with the
message, so mail from allowed senders, and spam that its text gives away, never wait for them.
Outgoing mail also passes `outgoing.py`, which limits each login and learns who is who.

Errors: Deferred under overload or for a held login, which a protocol passes to `defer` and
answers as temporary. A dry run is judged on what was read instead.
Limits: a message waits for workers for `wait_seconds`, or in a dry run DRY_RUN_SECONDS.
"""

from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from filters.verdict import Evidence
from milterd.config import Config
from milterd.config.addresses import within
from milterd.errors import Deferred
from milterd.journal import arrival_of, body_to_keep, deferral_of, item_of
from milterd.log import Log, locate
from milterd.metrics import Metrics
from milterd.outgoing import Outgoing
from milterd.policy.decision import Action, Decision, Rules, most_lenient
from milterd.policy.facts import UNCHECKED, Envelope, Findings, Snapshot
from milterd.policy.names import checked_user
from milterd.policy.origins import BLOCK_SCORE
from milterd.policy.outbound import Tally
from milterd.policy.reporters import ADMIN, Label
from milterd.site.follower import Follower
from milterd.site.history import Item
from milterd.workers.pool import WAIT_SECONDS, Pool
from milterd.workers.tasks import Detail, Judgement, JudgeMessage, Stage
from milterd.workers.triage import for_attachments
from milterd.workers.waiting import Ticket

DRY_RUN_SECONDS = 10.0
OUTGOING_PICTURE_SECONDS = 5.0  # then the message goes on with its attachments unread

_LIMIT_SYMBOLS = ("LIMIT_", "UNCHECKED")
_UNREAD = Evidence("LIMIT_ATTACHMENTS_UNREAD", 0.0, "its pictures and documents were not read")
_SKIPPED = Evidence("ATTACHMENTS_SKIPPED", 0.0, "its attachments could not change the outcome")
# The worst that attachments could hold. Policy is asked about these, and they are never shown.
_WORST_TEXT = Evidence("PICTURE_ALONE", 400.0, "")
_WORST_BLOCK = Evidence("BLOCK_PHRASE", BLOCK_SCORE, "")


class Checked(NamedTuple):
    decision: Decision
    judgement: Judgement


class Service:
    follower: Follower  # set by the daemon; a command has only a snapshot, and takes no reports

    def __init__(self, config: Config, log: Log, thorough: bool = False) -> None:
        """A `thorough` service, for commands, reads every attachment, in the order of arrival."""
        self.log = log
        self._thorough = thorough
        self.metrics = Metrics()
        self.pool = Pool(self.log, self.metrics)
        self.snapshot = Snapshot()
        self._tally = Tally()
        self.configure(config)

    def configure(self, config: Config) -> None:
        self.config = config
        self.log.as_json = config.log_format == "json"
        self._rules = Rules(config.policy, config.site)

    async def check(
        self,
        envelope: Envelope,
        content: bytes | str,
        can_reject: bool = True,
        can_defer: bool = True,
        detail: Detail = Detail.NONE,
        wait_seconds: float = WAIT_SECONDS,
    ) -> Checked:
        """`content` is a raw message, or a short text with no header.

        `can_defer` is false for a client that delivers deferred mail unfiltered. Its mail has
        much more room to wait for a picture worker, and is deferred only past that.
        """
        started, stage = monotonic(), Stage.TEXT
        if isinstance(content, str):
            content, stage = content.encode(errors="replace"), Stage.SHORT_TEXT
        envelope.inside = within(envelope.client, self.config.site.networks)
        if outgoing := self._outgoing(envelope):
            outgoing.check_limits()
        task = JudgeMessage(stage, bool(self.snapshot.reported), detail, envelope.outgoing)
        ticket = Ticket(started + (DRY_RUN_SECONDS if self._never_defers else wait_seconds))
        judgement = await self._attempt(self.pool.judge_text(task, content, ticket))
        judgement = judgement or Judgement(UNCHECKED)
        envelope.heading = judgement.findings.heading
        if judgement.work_left:
            text, whole, note = judgement.findings, None, _UNREAD
            if self._thorough:
                whole = await self.pool.judge_whole(task, content, ticket)
            elif self._attachments_matter(text, envelope, can_reject):
                ticket = ticket._replace(patient=not (can_defer or self._never_defers))
                ticket = for_attachments(ticket, envelope, text, judgement.work_left)
                whole = await self._attempt(self.pool.judge_whole(task, content, ticket))
            elif outgoing and outgoing.needs_attachments(text):
                ticket = Ticket(monotonic() + OUTGOING_PICTURE_SECONDS)
                ticket = for_attachments(ticket, envelope, text, judgement.work_left)
                with suppress(Deferred):
                    whole = await self.pool.judge_whole(task, content, ticket)
            else:
                note = _SKIPPED
            judgement = whole or judgement._replace(findings=_with(text, note))
        self.metrics.latency.observe(monotonic() - started)
        decision = self._rules.decide(judgement.findings, envelope, self.snapshot, can_reject)
        if outgoing := self._outgoing(envelope):
            outgoing.check_limits()
            outgoing.count(judgement.findings, self.log, self.follower.outgoing.note)
        if stage is Stage.TEXT:
            envelope.kept_mail = body_to_keep(self.config, envelope, decision, content)
        return Checked(decision, judgement)

    def _outgoing(self, envelope: Envelope) -> Outgoing | None:
        """A command judges mail, but sends none."""
        if envelope.outgoing and not self._thorough:
            return Outgoing(self._tally, self.config, self.snapshot, envelope)
        return None

    @property
    def _never_defers(self) -> bool:
        return self.config.policy.dry_run and not self._thorough

    async def _attempt(self, work: Awaitable[Judgement | None]) -> Judgement | None:
        """None if overload kept a dry run from this work."""
        try:
            return await work
        except Deferred:
            if self._never_defers:
                return None
            raise

    def _attachments_matter(self, text: Findings, envelope: Envelope, can_reject: bool) -> bool:
        """Attachments lower a score only a little, so the question is what raising it would do."""
        worst, block = _with(text, _WORST_TEXT), self.config.policy.block
        if block.phrases or block.link_hosts or block.file_types:
            worst = replace(worst, blocks=(*worst.blocks, _WORST_BLOCK))
        now = self._rules.decide(text, envelope, self.snapshot, can_reject)
        at_worst = self._rules.decide(worst, envelope, self.snapshot, can_reject)
        # After the queue, where nothing is refused, each recipient has an action of their own.
        apart = [] if can_reject else envelope.recipients
        held_now, held_at_worst = (d.held_for(envelope.recipients) for d in (now, at_worst))
        return (now.intended, held_now) != (at_worst.intended, held_at_worst) or any(
            now.of(recipient).intended != at_worst.of(recipient).intended for recipient in apart
        )

    def pass_or_defer(self, protocol: str, envelope: Envelope, error: Exception) -> Decision | None:
        """For a message that could not be checked: the decision of a dry run, or None to defer."""
        if not (self._never_defers and isinstance(error, Deferred)):
            self.defer(protocol, envelope, error)
            return None
        decision = self._rules.decide(UNCHECKED, envelope, self.snapshot)
        self.record(protocol, envelope, decision, cause=error.cause)
        return decision

    async def learn(self, protocol: str, raw: bytes, label: Label, user: str | None) -> bool:
        """Whether anything changed. Raises InputError for a report that can never be taken."""
        reporter = ADMIN if user is None else checked_user(user)
        entry = await self.pool.prepare_report(raw)
        changed = await self.follower.record(entry, label, reporter)
        who = user or "admin"
        self.log.write("report", protocol=protocol, label=label, user=who, new=int(changed))
        return changed

    async def hold(
        self,
        protocol: str,
        envelope: Envelope,
        decision: Decision,
        raw: bytes,
        queued: bool = False,
    ) -> str | None:
        """Hold a message for all of the envelope's recipients, and record that.

        Returns None once it is on disk. Otherwise it returns why not, and the caller delivers it.
        """
        decision = most_lenient(map(decision.of, envelope.recipients))
        decision = replace(decision, intended=Action.QUARANTINE)
        arrival = arrival_of(self.config, protocol, envelope, decision, raw, queued)
        if cause := await self.follower.recorder.hold(arrival):
            self.metrics.not_held.inc()
        else:
            self._log(protocol, envelope, decision, held_as=arrival.record.id)
        return cause

    def record(self, protocol: str, envelope: Envelope, decision: Decision, **outcome: str) -> None:
        self._log(protocol, envelope, decision, **outcome)
        if self.config.history:
            self._remember(item_of(self.config, protocol, envelope, decision, outcome))

    def _remember(self, item: Item) -> None:
        if not self.follower.recorder.add(item):
            self.metrics.unrecorded.inc()

    def _log(self, protocol: str, envelope: Envelope, decision: Decision, **outcome: str) -> None:
        action, symbols = decision.intended.name.lower(), decision.symbols
        content = decision.content_score
        verdict = "ham" if decision.intended is Action.ACCEPT else "spam"
        self.metrics.messages(protocol, verdict, action).inc()
        for symbol in symbols:
            if symbol.startswith(_LIMIT_SYMBOLS):
                self.metrics.limits.labels(symbol).inc()
        self.log.write(
            "message",
            **_describe(protocol, envelope),
            score=round(decision.score, 2),
            content_score="" if content is None else round(content, 2),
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
        if self.config.history and envelope != Envelope():  # else it was no message that failed
            self._remember(deferral_of(self.config, protocol, envelope, fault))


def _with(findings: Findings, evidence: Evidence) -> Findings:
    verdict = replace(findings.verdict, evidence=(*findings.verdict.evidence, evidence))
    return replace(findings, verdict=verdict)


def _describe(protocol: str, envelope: Envelope) -> dict[str, str | int]:
    return {
        "protocol": protocol,
        "queue_id": envelope.queue_id,
        "client": envelope.client,
        "login": envelope.user,
        "sender": envelope.sender,
        "recipients": len(envelope.recipients) or "",
    }
