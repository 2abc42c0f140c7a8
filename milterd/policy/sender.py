"""How the sender of one incoming message stands to the site, for the rules on fraud and trust.

Limits: the domains of the first MAX_RECIPIENTS recipients count as ours.
"""

from functools import lru_cache

from filters.links import site_of
from filters.requests import Request
from filters.signs.hosts import is_freemail
from milterd.config.policy import Site
from milterd.policy.facts import Envelope, Findings
from milterd.policy.lessons import is_ours
from milterd.policy.look_alikes import Domains, Resemblance
from milterd.policy.names import canonical, user_key
from milterd.policy.people import Kind, People, domain_of, party_of

MAX_RECIPIENTS = 20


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
        # As in DMARC's relaxed alignment, a pass for any host of the same site counts.
        self.is_vouched = site_of(self.domain) in map(site_of, findings.vouched.author)
        self.has_failed = findings.vouched.failed and not self.is_vouched
        self.is_written_to = people.has(Kind.CORRESPONDENT, self.address)
        self.is_rescued = people.has(Kind.RESCUED, self.address)
        self.is_at_known_firm = self.party in people.their_domains
        self.is_known = self.is_written_to or self.is_rescued or self.is_at_known_firm
        self.answers_us = any(people.has(Kind.SENT, one) for one in self.parties.answers)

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

    def our_domain_named_in(self, text: str) -> str:
        return next(filter(None, (domains.named_in(text) for domains in self._ours)), "")

    def resemblance(self, host: str) -> Resemblance | None:
        """The domain, ours or a correspondent's, that a stranger's host is most like."""
        theirs = self.people.their_domains
        if site_of(host) in theirs or is_freemail(host):
            return None
        found = [one for domains in (*self._ours, theirs) if (one := domains.resembled_by(host))]
        return max(found) if found and not self.belongs_to_us(host) else None


@lru_cache(maxsize=256)
def _receiving(domains: frozenset[str]) -> Domains:
    """A mailbox at a freemail provider does not make the provider's domain ours."""
    return Domains(site_of(d) for d in map(canonical, domains) if "." in d and not is_freemail(d))
