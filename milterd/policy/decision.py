"""Turns findings into the one action that a message gets: its most lenient recipient's."""

from dataclasses import dataclass, field
from enum import IntEnum

from filters.verdict import Evidence
from milterd.config.policy import Policy
from milterd.policy.facts import Envelope, Findings, Snapshot
from milterd.policy.names import canonical, widening
from milterd.policy.origins import OriginRules

# The starter model only tags. GTUBE and the block lists may hold or refuse mail under any model.
_CERTAIN = ("GTUBE", "BLOCK_")


class Action(IntEnum):
    """From the most lenient to the least."""

    ACCEPT = 0
    TAG = 1
    QUARANTINE = 2
    REJECT = 3


@dataclass(frozen=True)
class Thresholds:
    tag_at: float
    quarantine_at: float | None
    reject_at: float | None


@dataclass(slots=True)
class Decision:
    intended: Action  # what a dry run logs
    score: float
    evidence: tuple[Evidence, ...]
    thresholds: Thresholds
    dry_run: bool = False
    subject_prefix: str | None = None  # set only when it is to be applied
    symbols: dict[str, float] = field(init=False)  # the points of each

    def __post_init__(self) -> None:
        self.symbols = {}
        for symbol, score, _ in self.evidence:
            self.symbols[symbol] = self.symbols.get(symbol, 0.0) + score

    @property
    def action(self) -> Action:
        return Action.ACCEPT if self.dry_run else self.intended

    @property
    def spam(self) -> bool:
        return self.action is not Action.ACCEPT

    @property
    def shown_score(self) -> str:
        """One decimal, never rounded across the threshold: Exim compares the printed figures."""
        score, required = round(self.score, 1), round(self.thresholds.tag_at, 1)
        if self.intended is Action.ACCEPT:
            score = min(score, required - 0.1)
        return f"{score:z.1f}"


class Rules:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._origins = OriginRules(policy)
        self._default = Thresholds(policy.tag_at, policy.quarantine_at, policy.reject_at)
        self._overrides = {
            canonical(name): {k: v for k, v in vars(override).items() if v != "inherit"}
            for name, override in policy.recipients.items()
        }

    def decide(
        self, findings: Findings, envelope: Envelope, site: Snapshot, can_reject: bool = True
    ) -> Decision:
        """`can_reject` is false once the sender has gone, when a reject would be backscatter."""
        if not (self._overrides or findings.sketch):
            return self._decide(findings, envelope, can_reject, self._default, None)
        cases: dict[tuple[Thresholds, Evidence | None], None] = {}
        for recipient in envelope.recipients or [""]:
            thresholds = self._thresholds(recipient)
            reported = site.reported.examine(findings, envelope, recipient, thresholds.tag_at)
            cases[thresholds, reported] = None
        decisions = (self._decide(findings, envelope, can_reject, *case) for case in cases)
        return min(decisions, key=lambda d: (d.intended, d.score - d.thresholds.tag_at))

    def _thresholds(self, recipient: str) -> Thresholds:
        if not self._overrides:
            return self._default
        values = dict(vars(self._default))
        for name in reversed(widening(recipient)):
            values |= self._overrides.get(name, {})
        return Thresholds(**values)

    def _decide(
        self,
        findings: Findings,
        envelope: Envelope,
        can_reject: bool,
        thresholds: Thresholds,
        reported: Evidence | None,
    ) -> Decision:
        evidence = findings.verdict.evidence + ((reported,) if reported else ()) + findings.blocks
        evidence += tuple(self._origins.examine(findings, envelope, _total(evidence)))
        score = _total(evidence)
        if score < thresholds.tag_at:
            action = Action.ACCEPT
        elif findings.verdict.provisional and not _is_certain(evidence):
            action = Action.TAG
        elif can_reject and _reaches(score, thresholds.reject_at):
            action = Action.REJECT
        else:
            action = Action.QUARANTINE if _reaches(score, thresholds.quarantine_at) else Action.TAG
        decision = Decision(action, score, evidence, thresholds, self._policy.dry_run)
        if decision.spam:
            decision.subject_prefix = self._policy.subject_prefix
        return decision


def _total(evidence: tuple[Evidence, ...]) -> float:
    return sum([e.score for e in evidence], 0.0)


def _is_certain(evidence: tuple[Evidence, ...]) -> bool:
    return any(e.symbol.startswith(_CERTAIN) for e in evidence)


def _reaches(score: float, threshold: float | None) -> bool:
    return threshold is not None and score >= threshold
