"""Turns what was done with a message into its record for the history or the quarantine. No I/O.

Limits: a body larger than MAX_KEPT_BYTES is kept only if it is held.
"""

from collections.abc import Mapping
from hashlib import sha256

from milterd.config import MEGABYTE, Config
from milterd.errors import Deferred
from milterd.policy.decision import Action, Decision
from milterd.policy.facts import Envelope
from milterd.policy.names import widening
from milterd.site.history import Item
from milterd.site.quarantine import Arrival
from milterd.site.records import OUTCOMES, Numbers, Outcome, Record

MAX_KEPT_BYTES = 10 * MEGABYTE
_numbers = Numbers()


def body_to_keep(
    config: Config, envelope: Envelope, decision: Decision, raw: bytes
) -> bytes | None:
    """The message, if any recipient's record will keep it."""
    decisions = decision.by_recipient.values() or (decision,)
    is_kept = any(_keeps_body(config, envelope, one) for one in decisions)
    return raw if is_kept and len(raw) <= MAX_KEPT_BYTES else None


def item_of(
    config: Config,
    protocol: str,
    envelope: Envelope,
    decision: Decision,
    outcome: Mapping[str, str],
) -> Item:
    """For mail that we did not hold. `outcome` has the further fields of its log line."""
    action, note, reply = OUTCOMES[decision.intended], "", outcome.get("reply", "250")
    if reply[0] != "2" and decision.action is not Action.REJECT:
        action, note = "defer" if reply[0] == "4" else "reject", f"the next hop answered {reply}"
    elif decision.dry_run:
        note = "a dry run, so it was delivered"
    elif cause := outcome.get("not_held"):
        note = f"not held: {cause}"
    elif action == "quarantine":
        action, note = "tag", f"not held: {protocol} cannot hold mail"
    record = _record(config, protocol, envelope, action)
    record.score, record.evidence = decision.score, decision.evidence
    record.queued_as, record.note = outcome.get("queued_as", ""), note
    is_kept = envelope.kept_mail and action != "defer" and _keeps_body(config, envelope, decision)
    return Item(record, envelope.kept_mail if is_kept else None)


def deferral_of(config: Config, protocol: str, envelope: Envelope, fault: Deferred) -> Item:
    record = _record(config, protocol, envelope, "defer")
    record.note = ": ".join(filter(None, (fault.cause, fault.detail)))
    return Item(record)


def arrival_of(
    config: Config, protocol: str, envelope: Envelope, decision: Decision, raw: bytes, queued: bool
) -> Arrival:
    """A message that is `queued` keeps its queue id, by which a second attempt can be told."""
    record = _record(config, protocol, envelope, "quarantine")
    record.score, record.evidence = decision.score, decision.evidence
    if not (queued and envelope.queue_id):
        return Arrival(record, raw)
    attempt = sha256(ascii((envelope.queue_id, envelope.sender, envelope.recipients)).encode())
    attempt.update(raw)
    return Arrival(record, raw, attempt.hexdigest())


def _record(config: Config, protocol: str, envelope: Envelope, action: Outcome) -> Record:
    record = Record(
        _numbers.next(),
        action,
        sender=envelope.sender,
        recipients=tuple(envelope.recipients),
        protocol=protocol,
        client=envelope.client,
        login=envelope.user,
        queue_id=envelope.queue_id,
        outgoing=_may_be_outgoing(config, envelope),
    )
    record.author, record.author_name, record.subject, record.message_id = envelope.heading
    return record


def _keeps_body(config: Config, envelope: Envelope, decision: Decision) -> bool:
    keep = config.history.keep_mail if config.history else "none"
    if decision.intended is Action.ACCEPT:
        return keep == "all" and not _may_be_outgoing(config, envelope)
    return keep != "none"


def _may_be_outgoing(config: Config, envelope: Envelope) -> bool:
    """Local `sendmail` carries a web form's outgoing mail, but also fetchmail's incoming mail."""
    return envelope.outgoing or (
        envelope.local
        and any(config.site.names.isdisjoint(widening(name)) for name in envelope.recipients)
    )
