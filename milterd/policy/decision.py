"""Turns findings into an action for each recipient.

Where a message has one reply and one set of headers, its most lenient recipient's action holds.
It can still be held for the others, since that needs neither.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple

from filters.verdict import Evidence
from milterd.config.policy import Policy, Site
from milterd.policy.facts import Envelope, Findings, Snapshot
from milterd.policy.identity import Identity, IdentityRules
from milterd.policy.lists import NO_LISTS, SITE, SenderLists, own_lists
from milterd.policy.names import widening
from milterd.policy.origins import REPORTED_SPAM, OriginRules

# The starter model only tags. GTUBE and the block lists may hold or refuse mail under any model.
_CERTAIN = ("GTUBE", "BLOCK_")


class Action(IntEnum):
    """From the most lenient to the least."""

    ACCEPT = 0
    TAG = 1
    QUARANTINE = 2
    REJECT = 3


class Thresholds(NamedTuple):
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
    content_score: float | None = None  # set only for outgoing mail, which is usually allowed
    # Each recipient's own decision. It is empty when this one is everybody's.
    by_recipient: Mapping[str, "Decision"] = field(default_factory=dict)
    symbols: dict[str, float] = field(init=False)  # the points of each

    def __post_init__(self) -> None:
        self.symbols = {}
        for symbol, score, _ in self.evidence:
            self.symbols[symbol] = self.symbols.get(symbol, 0.0) + score

    def of(self, recipient: str) -> "Decision":
        """One recipient's own decision."""
        return self.by_recipient.get(recipient, self)

    def held_for(self, recipients: Iterable[str]) -> list[str]:
        """That includes those who would refuse it, if another recipient keeps it from that."""
        if self.action is Action.REJECT or not (
            self.by_recipient or self.action is Action.QUARANTINE
        ):
            return []
        return [
            name for name in recipients if self.action is Action.QUARANTINE or self.of(name).holds
        ]

    @property
    def holds(self) -> bool:
        return self.action is Action.QUARANTINE or (
            self.action is Action.REJECT and _reaches(self.score, self.thresholds.quarantine_at)
        )

    def as_tag(self) -> "Decision":
        """For mail that could not be held."""
        return replace(self, intended=min(self.intended, Action.TAG), by_recipient={})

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


def most_lenient(decisions: Iterable[Decision]) -> Decision:
    return min(decisions, key=lambda d: (d.intended, d.score - d.thresholds.tag_at))


class Rules:
    def __init__(self, policy: Policy, site: Site | None = None) -> None:
        self._policy = policy
        self._origins = OriginRules(policy, site or Site())
        self._identity = IdentityRules(site or Site())
        self._default = Thresholds(policy.tag_at, policy.quarantine_at, policy.reject_at)
        self._overrides = policy.overrides

    def decide(
        self, findings: Findings, envelope: Envelope, site: Snapshot, can_reject: bool = True
    ) -> Decision:
        """`can_reject` is false once the sender has gone, when a reject would be backscatter."""
        can_reject = can_reject and not envelope.local
        identity = self._identity.examine(findings, envelope, site.people)
        common = findings, envelope, identity, can_reject, site.lists.get(SITE, NO_LISTS)
        has_own_lists = len(site.lists) > (SITE in site.lists)
        if not (self._overrides or findings.sketch or has_own_lists):
            return self._decide(*common, self._default, None, None)
        cases: dict[tuple[Thresholds, Evidence | None, SenderLists | None], Decision] = {}
        by_recipient = {}
        for recipient in envelope.recipients or [""]:
            thresholds = self._thresholds(recipient)
            reported = site.reported.examine(findings, envelope, recipient, thresholds.tag_at)
            own = own_lists(site.lists, recipient) if has_own_lists else None
            if (case := (thresholds, reported, own)) not in cases:
                cases[case] = self._decide(*common, *case)
            by_recipient[recipient] = cases[case]
        if len(cases) == 1:
            return cases[case]
        return replace(most_lenient(cases.values()), by_recipient=by_recipient)

    def _thresholds(self, recipient: str) -> Thresholds:
        if not self._overrides:
            return self._default
        values = self._default._asdict()
        for name in reversed(widening(recipient)):
            if override := self._overrides.get(name):
                values |= {k: v for k, v in vars(override).items() if v != "inherit"}
        return Thresholds(**values)

    def _decide(
        self,
        findings: Findings,
        envelope: Envelope,
        identity: Identity,
        can_reject: bool,
        site_lists: SenderLists,
        thresholds: Thresholds,
        reported: Evidence | None,
        own: SenderLists | None,
    ) -> Decision:
        def weighed(*reports: Evidence) -> tuple[Evidence, ...]:
            found = (*findings.verdict.evidence, *reports, *findings.blocks)
            found += identity.weigh(found, thresholds.tag_at, findings.verdict.provisional)
            return (*found, *self._origins.examine(findings, envelope, found, site_lists, own))

        evidence = weighed(reported) if reported else weighed()
        score = own_score = _total(evidence)
        if reported and reported.symbol == REPORTED_SPAM:
            # A report only ever tags, so mail is held or refused on what it scores without one.
            own_score = _total(weighed())
        only_tags = findings.verdict.provisional and not _is_certain(evidence)
        if score < thresholds.tag_at:
            action = Action.ACCEPT
        elif only_tags or own_score < thresholds.tag_at:
            action = Action.TAG
        elif can_reject and _reaches(own_score, thresholds.reject_at):
            action = Action.REJECT
        elif _reaches(own_score, thresholds.quarantine_at):
            action = Action.QUARANTINE
        else:
            action = Action.TAG
        decision = Decision(action, score, evidence, thresholds, self._policy.dry_run)
        if envelope.outgoing:
            decision.content_score = findings.verdict.score
        if decision.spam:
            decision.subject_prefix = self._policy.subject_prefix
        return decision


def _total(evidence: tuple[Evidence, ...]) -> float:
    return sum([e.score for e in evidence], 0.0)


def _is_certain(evidence: tuple[Evidence, ...]) -> bool:
    return any(e.symbol.startswith(_CERTAIN) for e in evidence)


def _reaches(score: float, threshold: float | None) -> bool:
    return threshold is not None and score >= threshold
