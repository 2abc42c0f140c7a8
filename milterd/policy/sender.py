"""How the sender of one incoming message stands to the site, for the rules on fraud and trust.

Limits: the domains of the first MAX_RECIPIENTS recipients count as ours.
"""

import re
from functools import lru_cache
from ipaddress import ip_network

from filters.links import site_of
from filters.requests import Request
from filters.signs.hosts import is_freemail
from milterd.config.addresses import Networks, within
from milterd.config.policy import Site
from milterd.policy.facts import Envelope, Findings
from milterd.policy.lessons import MAX_TEXT, is_ours
from milterd.policy.look_alikes import Domains, Likeness, Resemblance
from milterd.policy.names import canonical, user_key
from milterd.policy.people import Kind, People, domain_of, party_of

MAX_RECIPIENTS = 20
_ASKING = (~(Request.MONEY | Request.PRESSURE)).value
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "::1", "fc00::/7")
_LAN = Networks.of(map(ip_network, _PRIVATE))
_ON_BEHALF = re.compile(r"(?i)\bvia\b|\bon behalf\b|通过|代表")
_ROBOT = re.compile(
    r"no.?reply|do.?not.?reply|notif|^(?:web|www|wordpress|form|mailer|calendar|invit|share|ticket)"
)


class Sender:
    def __init__(
        self, findings: Findings, envelope: Envelope, site: Site, listed: Domains, people: People
    ) -> None:
        """`listed` holds `site.domains`."""
        self.envelope, self.people, self.parties = envelope, people, findings.parties
        self._site = site
        domains = frozenset(map(domain_of, envelope.recipients[:MAX_RECIPIENTS]))
        self._recipients = _receiving(domains)
        self._ours = [one for one in (self._recipients, listed, people.our_domains) if one]
        self.address = user_key(canonical(findings.author))
        self.domain = domain_of(self.address)
        self.party = party_of(self.address)
        self.is_freemail = self.party == self.address
        self.is_ours = self.belongs_to_us(self.domain)
        self.requests = Request(self.parties.requests)
        self.asks = bool(self.parties.requests & _ASKING)
        # As in DMARC's relaxed alignment, a pass for any host of the same site counts.
        self.is_vouched = site_of(self.domain) in map(site_of, findings.vouched.author)
        self.has_failed = findings.vouched.failed and not self.is_vouched
        self.is_written_to = people.has(Kind.CORRESPONDENT, self.address)
        self.is_rescued = people.has(Kind.RESCUED, self.address)
        self.is_at_known_firm = self.party in people.their_domains
        self.is_known = self.is_written_to or self.is_rescued or self.is_at_known_firm
        self.answers_us = any(people.has(Kind.SENT, one) for one in self.parties.answers)
        self.colleague = self.parties.protected or people.colleague(self.parties.name_keys)

    @property
    def is_relayed(self) -> bool:
        """Whether a service says that it writes for somebody. A free mailbox is no service."""
        parties = self.parties
        return not self.is_freemail and bool(
            parties.listed
            or parties.automatic
            or parties.invitation
            or (parties.agent and parties.agent != self.address)
            or _ON_BEHALF.search(parties.name)
            or _ROBOT.search(self.address.partition("@")[0])
        )

    @property
    def came_from_outside(self) -> bool:
        """False where that cannot be told."""
        client = self.envelope.client
        return bool(client) and not (self.envelope.login_unknown or within(client, _LAN))

    def belongs_to_us(self, host: str) -> bool:
        if is_ours(host, self._site, self.people):
            return True
        return not self._site.names and site_of(host) in self._recipients

    def knows(self, address: str) -> bool:
        """Whether another address that the message names is ours or a correspondent's."""
        address = user_key(canonical(address))
        return (
            self.belongs_to_us(domain_of(address))
            or party_of(address) in self.people.their_domains
            or self.people.has(Kind.CORRESPONDENT, address)
        )

    def firm_named(self) -> str:
        """Our domain if the sender's name has it. A free mailbox may name a correspondent's too."""
        name, among = self.parties.name.lower(), self._ours
        if self.is_freemail:
            name, among = (
                f"{self.address.partition('@')[0]} {name}",
                [*among, self.people.their_domains],
            )
        return next(filter(None, (domains.named_in(name[:MAX_TEXT]) for domains in among)), "")

    def resemblance(self, name: str) -> Resemblance | None:
        """What a stranger's address or host is most like, of ours or a correspondent's."""
        theirs, host = self.people.their_domains, domain_of(name := canonical(name))
        if is_freemail(host):
            is_twin = name != host and self.people.has_twin_of(name)
            return Resemblance(Likeness.MISTYPED, "a correspondent's address") if is_twin else None
        found = [one for domains in (*self._ours, theirs) if (one := domains.resembled_by(host))]
        return (
            max(found)
            if found and not (site_of(host) in theirs or self.belongs_to_us(host))
            else None
        )


@lru_cache(maxsize=256)
def _receiving(domains: frozenset[str]) -> Domains:
    """A mailbox at a freemail provider does not make the provider's domain ours."""
    return Domains(site_of(d) for d in map(canonical, domains) if "." in d and not is_freemail(d))
