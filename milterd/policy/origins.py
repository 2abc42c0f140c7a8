"""The allow and block lists of senders, domains and clients, and logged-in users.

If a domain is blocked and one of its addresses or subdomains is allowed, that one gets through.
Mail from an allowed origin also gets past blocked clients, phrases and link hosts.
Both the envelope sender and the From address are looked up.
"""

from collections.abc import Iterable

from filters.verdict import Evidence
from milterd.config.addresses import within
from milterd.config.policy import Origins, Policy
from milterd.policy.facts import Envelope, Findings
from milterd.policy.names import canonical, widening

BLOCK_SCORE = 1000.0
ALLOWED_SCORE = -100.0  # where allowed mail ends up, whatever it had scored


class OriginRules:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._allowed = _entries(policy.allow)
        self._blocked = _entries(policy.block)

    def examine(self, findings: Findings, envelope: Envelope, score: float) -> list[Evidence]:
        """The evidence to add to a message that has scored `score` so far."""
        allowed, blocked = self._listed_senders(findings, envelope)
        if _narrowness(blocked) >= _narrowness(allowed) and blocked:
            return [Evidence("BLOCK_SENDER", BLOCK_SCORE, f"blocked sender: {blocked}")]
        to_allowed = ALLOWED_SCORE - score
        if allowed:
            return [Evidence("ALLOW_SENDER", to_allowed, f"allowed sender: {allowed}")]
        if envelope.user and self._policy.authenticated == "allow":
            return [Evidence("ALLOW_AUTHENTICATED", to_allowed, "sent by a logged-in user")]
        if within(envelope.client, self._policy.allow.clients):
            return [Evidence("ALLOW_CLIENT", to_allowed, "allowed client network")]
        if within(envelope.client, self._policy.block.clients):
            return [Evidence("BLOCK_CLIENT", BLOCK_SCORE, "blocked client network")]
        return []

    def _listed_senders(self, findings: Findings, envelope: Envelope) -> tuple[str, str]:
        """The narrowest allow entry and the narrowest block entry that match, or ""."""
        if not (self._allowed or self._blocked):
            return "", ""
        allowed: set[str] = set()
        blocked: set[str] = set()
        for sender in (findings.author, envelope.sender):
            covering = widening(sender) if "@" in sender else []
            blocked |= self._blocked.intersection(covering)
            if self._policy.allow.unverified or not findings.vouched.isdisjoint(covering):
                allowed |= self._allowed.intersection(covering)
        return _narrowest(allowed), _narrowest(blocked)


def _entries(origins: Origins) -> frozenset[str]:
    return frozenset(map(canonical, origins.senders + origins.domains))


def _narrowness(entry: str) -> tuple[bool, int]:
    return "@" in entry, len(entry)


def _narrowest(entries: Iterable[str]) -> str:
    return max(sorted(entries), key=_narrowness, default="")
