"""The allow and block lists of senders, domains and clients, and logged-in users.

Both the envelope sender and the From address are looked up. If a domain is blocked and one of its
addresses or subdomains is allowed, that one gets through. Mail from an allowed origin also gets
past blocked clients, phrases and link hosts.

The site's lists in the store count as those in the config do. A recipient's own lists come after
them, and never let through what the site blocks or what shows a sign of fraud.

Anyone can write any address, so an allowed sender for whom no check vouches gets only
UNVERIFIED_CREDIT, and nothing if the mail names the site's own domain or shows a sign of fraud.
"""

from collections.abc import Callable, Iterable, Sequence

from filters.verdict import Evidence
from milterd.config.addresses import within
from milterd.config.policy import Policy, Site
from milterd.policy.facts import Envelope, Findings
from milterd.policy.lists import NO_LISTS, Entries, SenderLists, is_pattern
from milterd.policy.names import canonical, widening

BLOCK_SCORE = 1000.0
ALLOWED_SCORE = -100.0  # where allowed mail ends up, whatever it had scored
UNVERIFIED_CREDIT = -5.0
REPORTED_SPAM = "REPORTED_SPAM"
FRAUD_SIGNS = ("FILE_", "LINK_LOOKALIKE", "FRAUD_")

Lookup = Callable[[str], set[str]]  # from an address to the entries that cover it


class OriginRules:
    def __init__(self, policy: Policy, site: Site) -> None:
        self._policy = policy
        self._allowed, self._blocked = policy.allow.names, policy.block.names
        self._own_domains = site.names

    def examine(
        self,
        findings: Findings,
        envelope: Envelope,
        evidence: Sequence[Evidence],
        site: SenderLists = NO_LISTS,
        own: SenderLists | None = None,
    ) -> list[Evidence]:
        """What to add to the evidence that a message has so far. `own` is the recipient's."""
        policy, client = self._policy, envelope.client
        allowed_client = within(client, policy.allow.clients) or within(client, site.allow.clients)
        allowed = claimed = blocked = ""
        if self._allowed or self._blocked or site.allow or site.block:
            lookups = _lookup(self._allowed, site.allow), _lookup(self._blocked, site.block)
            allowed, claimed, blocked = self._senders(
                findings, envelope, evidence, *lookups, allowed_client
            )
        if blocked:
            return [Evidence("BLOCK_SENDER", BLOCK_SCORE, f"blocked sender: {blocked}")]
        is_our_user = envelope.outgoing and policy.authenticated == "allow"
        if not (allowed or is_our_user or allowed_client) and (
            within(client, policy.block.clients) or within(client, site.block.clients)
        ):
            return [Evidence("BLOCK_CLIENT", BLOCK_SCORE, "blocked client network")]
        if own:
            own_allowed, own_claimed, blocked = self._senders(
                findings, envelope, evidence, own.allow.covering, own.block.covering, allowed_client
            )
            if blocked:
                return [
                    Evidence("BLOCK_SENDER", BLOCK_SCORE, f"blocked by its recipient: {blocked}")
                ]
            if not (findings.blocks or _shows_fraud(evidence)):
                allowed, claimed = allowed or own_allowed, claimed or own_claimed
        to_allowed = ALLOWED_SCORE - sum([e.score for e in evidence])
        if allowed:
            return [Evidence("ALLOW_SENDER", to_allowed, f"allowed sender: {allowed}")]
        if is_our_user:
            return [Evidence("ALLOW_AUTHENTICATED", to_allowed, "sent by one of our users")]
        if allowed_client:
            return [Evidence("ALLOW_CLIENT", to_allowed, "allowed client network")]
        if claimed and all(e.symbol != REPORTED_SPAM for e in evidence):
            description = f"allowed sender, but not authenticated: {claimed}"
            return [Evidence("ALLOW_UNVERIFIED", UNVERIFIED_CREDIT, description)]
        return []

    def _senders(
        self,
        findings: Findings,
        envelope: Envelope,
        evidence: Sequence[Evidence],
        allowing: Lookup,
        blocking: Lookup,
        allowed_client: bool,
    ) -> tuple[str, str, str]:
        """The narrowest entry that allows with proof, allows without, and blocks despite those."""
        addresses = findings.author, envelope.sender
        allows, blocks = [*map(allowing, addresses)], [*map(blocking, addresses)]
        allowed, claimed = self._allowed_senders(findings, envelope, *allows)
        if claimed and self._may_be_forged(findings, envelope, evidence):
            claimed = ""
        entries = blocks[0] | blocks[1]
        for own_allows, own_blocks in zip(allows, blocks, strict=True):
            if claimed in own_allows:
                entries -= {e for e in own_blocks if _narrowness(e) < _narrowness(claimed)}
        # A site blocks its own domain to stop forgers, and not its staff or its own machines.
        # The recipients of outgoing mail do not show which domains are ours.
        if envelope.outgoing or (envelope.local and not self._own_domains):
            entries = set(filter(_is_address, entries))
        elif allowed_client or envelope.local:
            entries = {e for e in entries if _is_address(e) or not self._is_ours(e, envelope)}
        blocked = _narrowest(entries)
        return allowed, claimed, blocked if _narrowness(blocked) >= _narrowness(allowed) else ""

    def _allowed_senders(
        self, findings: Findings, envelope: Envelope, by_author: set[str], by_sender: set[str]
    ) -> tuple[str, str]:
        """The narrowest allow entry that is vouched for, and the narrowest that is only claimed."""
        if self._policy.allow.unverified or not (by_author or by_sender):
            return _narrowest(by_author | by_sender), ""
        author_is_known = not findings.vouched.author.isdisjoint(_covering(findings.author))
        verified = by_author if author_is_known else set()
        if not findings.vouched.envelope.isdisjoint(_covering(envelope.sender)):
            verified = verified | by_sender
        # An author who is known, and is not on the list, gains nothing by a borrowed envelope.
        return _narrowest(verified), "" if author_is_known else _narrowest(by_author | by_sender)

    def _may_be_forged(
        self, findings: Findings, envelope: Envelope, evidence: Sequence[Evidence]
    ) -> bool:
        return (
            findings.vouched.failed
            or _shows_fraud(evidence)
            or self._is_ours(findings.author, envelope)
            or self._is_ours(envelope.sender, envelope)
        )

    def _is_ours(self, name: str, envelope: Envelope) -> bool:
        """Without `site.domains`, a recipient's domain is ours, with those above and below it."""
        domains = widening(_domain(name))
        if self._own_domains or not domains:
            return not self._own_domains.isdisjoint(domains)
        ours = set(map(_domain, envelope.recipients))
        return any(own in domains or own.endswith(f".{domains[0]}") for own in ours)


def _lookup(in_config: frozenset[str], in_store: Entries) -> Lookup:
    return lambda address: in_store.covering(address).union(
        in_config.intersection(_covering(address))
    )


def _shows_fraud(evidence: Sequence[Evidence]) -> bool:
    return any(e.symbol.startswith(FRAUD_SIGNS) and e.score > 0 for e in evidence)


def _is_address(entry: str) -> bool:
    return "@" in entry and not is_pattern(entry)


def _covering(address: str) -> list[str]:
    return widening(address) if "@" in address else []


def _domain(name: str) -> str:
    return canonical(name).rpartition("@")[2]


def _narrowness(entry: str) -> tuple[bool, int]:
    return _is_address(entry), len(entry) - entry.count("*")


def _narrowest(entries: Iterable[str]) -> str:
    return max(sorted(entries), key=_narrowness, default="")
