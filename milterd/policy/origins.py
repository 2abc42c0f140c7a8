"""The allow and block lists of senders, domains and clients, and logged-in users.

Both the envelope sender and the From address are looked up. If a domain is blocked and one of its
addresses or subdomains is allowed, that one gets through. Mail from an allowed origin also gets
past blocked clients, phrases and link hosts.

Anyone can write any address, so an allowed sender for whom no check vouches gets only
UNVERIFIED_CREDIT, and nothing if the mail names the site's own domain or shows a sign of fraud.
"""

from collections.abc import Iterable, Sequence

from filters.verdict import Evidence
from milterd.config.addresses import within
from milterd.config.policy import Policy, Site
from milterd.policy.facts import Envelope, Findings
from milterd.policy.names import canonical, widening

BLOCK_SCORE = 1000.0
ALLOWED_SCORE = -100.0  # where allowed mail ends up, whatever it had scored
UNVERIFIED_CREDIT = -5.0
REPORTED_SPAM = "REPORTED_SPAM"
FRAUD_SIGNS = ("FILE_", "LINK_LOOKALIKE", "FRAUD_")


class OriginRules:
    def __init__(self, policy: Policy, site: Site) -> None:
        self._policy = policy
        self._allowed, self._blocked = policy.allow.names, policy.block.names
        self._own_domains = site.names

    def examine(
        self, findings: Findings, envelope: Envelope, evidence: Sequence[Evidence]
    ) -> list[Evidence]:
        """What to add to the evidence that a message has so far."""
        allowed = claimed = blocked = ""
        allowed_client = within(envelope.client, self._policy.allow.clients)
        if self._allowed or self._blocked:
            allowed, claimed = self._allowed_senders(findings, envelope)
            if claimed and self._may_be_forged(findings, envelope, evidence):
                claimed = ""
            blocked = self._blocked_sender(findings, envelope, claimed, allowed_client)
        if _narrowness(blocked) >= _narrowness(allowed) and blocked:
            return [Evidence("BLOCK_SENDER", BLOCK_SCORE, f"blocked sender: {blocked}")]
        to_allowed = ALLOWED_SCORE - sum([e.score for e in evidence])
        if allowed:
            return [Evidence("ALLOW_SENDER", to_allowed, f"allowed sender: {allowed}")]
        if envelope.outgoing and self._policy.authenticated == "allow":
            return [Evidence("ALLOW_AUTHENTICATED", to_allowed, "sent by one of our users")]
        if allowed_client:
            return [Evidence("ALLOW_CLIENT", to_allowed, "allowed client network")]
        if within(envelope.client, self._policy.block.clients):
            return [Evidence("BLOCK_CLIENT", BLOCK_SCORE, "blocked client network")]
        if claimed and all(e.symbol != REPORTED_SPAM for e in evidence):
            description = f"allowed sender, but not authenticated: {claimed}"
            return [Evidence("ALLOW_UNVERIFIED", UNVERIFIED_CREDIT, description)]
        return []

    def _allowed_senders(self, findings: Findings, envelope: Envelope) -> tuple[str, str]:
        """The narrowest allow entry that is vouched for, and the narrowest that is only claimed."""
        author, sender = _covering(findings.author), _covering(envelope.sender)
        if self._policy.allow.unverified:
            return _narrowest(self._allowed.intersection(author + sender)), ""
        author_is_known = not findings.vouched.author.isdisjoint(author)
        verified = author if author_is_known else []
        if not findings.vouched.envelope.isdisjoint(sender):
            verified = verified + sender
        # An author who is known, and is not on the list, gains nothing by a borrowed envelope.
        claimed = [] if author_is_known else author + sender
        return (
            _narrowest(self._allowed.intersection(verified)),
            _narrowest(self._allowed.intersection(claimed)),
        )

    def _may_be_forged(
        self, findings: Findings, envelope: Envelope, evidence: Sequence[Evidence]
    ) -> bool:
        return (
            findings.vouched.failed
            or any(e.symbol.startswith(FRAUD_SIGNS) and e.score > 0 for e in evidence)
            or self._is_ours(findings.author, envelope)
            or self._is_ours(envelope.sender, envelope)
        )

    def _blocked_sender(
        self, findings: Findings, envelope: Envelope, claimed: str, allowed_client: bool
    ) -> str:
        """The narrowest block entry that applies, or ""."""
        entries = {*_covering(findings.author), *_covering(envelope.sender)} & self._blocked
        entries -= set(widening(claimed)[1:])
        # A site blocks its own domain to stop forgers, and not its staff or its own machines.
        # The recipients of outgoing mail do not show which domains are ours.
        if envelope.outgoing or (envelope.local and not self._own_domains):
            entries = {entry for entry in entries if "@" in entry}
        elif allowed_client or envelope.local:
            entries = {e for e in entries if "@" in e or not self._is_ours(e, envelope)}
        return _narrowest(entries)

    def _is_ours(self, name: str, envelope: Envelope) -> bool:
        """Without `site.domains`, a recipient's domain is ours, with those above and below it."""
        domains = widening(_domain(name))
        if self._own_domains or not domains:
            return not self._own_domains.isdisjoint(domains)
        ours = set(map(_domain, envelope.recipients))
        return any(own in domains or own.endswith(f".{domains[0]}") for own in ours)


def _covering(address: str) -> list[str]:
    return widening(address) if "@" in address else []


def _domain(name: str) -> str:
    return canonical(name).rpartition("@")[2]


def _narrowness(entry: str) -> tuple[bool, int]:
    return "@" in entry, len(entry)


def _narrowest(entries: Iterable[str]) -> str:
    return max(sorted(entries), key=_narrowness, default="")
