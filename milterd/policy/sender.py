"""How the sender of one incoming message stands to the site, for the rules on fraud and trust.

Limits: the domains of the first MAX_RECIPIENTS recipients count as ours.
"""

import re
from functools import cached_property, lru_cache
from ipaddress import ip_network

from filters.links import site_of
from filters.signs.hosts import is_freemail
from milterd.config.addresses import Networks, within
from milterd.config.policy import Site
from milterd.policy.facts import Envelope, Findings
from milterd.policy.lessons import MAX_TEXT, is_ours
from milterd.policy.look_alikes import Domains, Likeness, Resemblance
from milterd.policy.names import canonical, user_key
from milterd.policy.people import Kind, People, domain_of, party_of
from milterd.policy.person_names import is_made_from

MAX_RECIPIENTS = 20
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "::1", "fc00::/7")
_LAN = Networks.of(map(ip_network, _PRIVATE))
_ON_BEHALF = re.compile(r"(?i)\bvia\b|\bon behalf\b|通过|代表")
_GOVERNMENT = re.compile(r"\.gov(?:\.\w\w)?$")
_FINANCE = re.compile("financ|account|payroll|caiwu")
_NO_FIRM = re.compile(
    r"(?:e|web)?mail|help|service|support|secur|admin|system|server|network|desk|payroll|staff|inbox"
    r"|employee|account|office|exec|corp$|you(?:xiang|jian)|qiye|fuwu|anquan|xinxi|renshi|caiwu"
)
_ROBOT = re.compile(
    r"no.?reply|do.?not.?reply|notif|^(?:web|www|wordpress|form|mailer|calendar|invit|share|ticket)"
    r"|^(?:erp|crm)$"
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
        self.mailbox, _, self.domain = self.address.rpartition("@")
        self.party = party_of(self.address)
        self.is_freemail = self.party == self.address
        self.is_ours = self.belongs_to_us(self.domain)
        self.requests = self.parties.requests
        # As in DMARC's relaxed alignment, a pass for any host of the same site counts.
        self.is_vouched = site_of(self.domain) in map(site_of, findings.vouched.author)
        self.has_failed = findings.vouched.failed and not self.is_vouched
        self.is_written_to = people.has(Kind.CORRESPONDENT, self.address)
        self.is_rescued = people.has(Kind.RESCUED, self.address)
        self.is_at_known_firm = self.party in people.their_domains
        self.is_known = self.is_written_to or self.is_rescued or self.is_at_known_firm
        self.is_bounce = self.parties.bounce and (
            not envelope.sender or self.mailbox == "mailer-daemon"
        )
        self.answers_us = any(people.has(Kind.SENT, one) for one in self.parties.answers)
        self.is_stranger = not (self.is_ours or self.is_known or self.answers_us)
        is_cleared = self.is_ours or self.is_known
        self.look_alike = None if is_cleared else self.resemblance(self.address)
        self.colleague = self.parties.protected or people.colleague(self.parties.name_keys)

    @cached_property
    def is_relayed(self) -> bool:
        """Whether a service says that it writes for somebody. A free mailbox is no service."""
        parties = self.parties
        return not self.is_freemail and bool(
            parties.listed
            or parties.automatic
            or parties.invitation
            or (parties.agent and parties.agent != self.address)
            or _ON_BEHALF.search(parties.name)
            or _ROBOT.search(self.mailbox)
            or (parties.bulk and (self.is_ours or self.links_home))
            or (self.links_home and self._is_for_somebody)
        )

    @property
    def _is_for_somebody(self) -> bool:
        """A notice has a person's name on a mailbox that is not theirs."""
        parties = self.parties
        return parties.names_sender or bool(
            parties.name_keys and not (parties.post or self.is_own_mailbox or self.look_alike)
        )

    @property
    def is_form(self) -> bool:
        """A contact form sends a visitor's words from our address, with their Reply-To."""
        return (
            self.is_ours
            and not (self.colleague or self.parties.post or _FINANCE.match(self.mailbox))
            and not all(map(self.knows, self.parties.reply_to))
        )

    @cached_property
    def links_home(self) -> bool:
        """Whether a link leads to the site that sent it. For our address, that is a service's."""
        home = party_of(self.envelope.sender) if self.is_ours else self.party
        return home in map(site_of, self.parties.link_hosts) and not self.belongs_to_us(home)

    @property
    def is_own_mailbox(self) -> bool:
        return is_made_from(self.mailbox, self.parties.spelled_name)

    @property
    def firm_words(self) -> list[str]:
        """The words of the domain's name. There are none if it is named for mail or security."""
        words = re.findall("[a-z]{3,}", self.party.partition(".")[0])
        if self.is_freemail or not words or _NO_FIRM.match(words[0]):
            return []
        return [word for word in words if not _NO_FIRM.match(word)]

    @property
    def may_be_namesake(self) -> bool:
        """A namesake has a mailbox in that name at a firm of their own, and claims no post."""
        is_posing = self.parties.post or self.is_ours or self.look_alike
        return self.is_own_mailbox and bool(self.firm_words) and not is_posing

    @property
    def has_common_name(self) -> bool:
        """Thousands share each Chinese name of two characters. The mailbox fits it, too."""
        return len(self.colleague) == 2 and (self.is_own_mailbox or self.mailbox.isdigit())

    @property
    def has_odd_domain(self) -> bool:
        """Whether it resembles ours, or a partner's more than that firm's other domains would."""
        found = self.look_alike
        return found is not None and (
            found.likeness >= Likeness.ADDED_WORD or self.belongs_to_us(found.domain)
        )

    def is_strange(self, host: str) -> bool:
        is_known = site_of(host) in self.people.their_domains or self.belongs_to_us(host)
        return not (is_known or _GOVERNMENT.search(host))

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
        names, among = [self.parties.spelled_name], self._ours
        if self.is_freemail:
            names, among = [*names, self.mailbox[:MAX_TEXT]], [*among, self.people.their_domains]
        return next(filter(None, (one.named_in(name) for one in among for name in names)), "")

    def resemblance(self, name: str) -> Resemblance | None:
        """What a stranger's address or host is most like, of ours or a correspondent's."""
        theirs, host = self.people.their_domains, domain_of(name := canonical(name))
        if is_freemail(host):
            twin = self.people.twin_of(name)
            return Resemblance(Likeness.MISTYPED, twin) if twin else None
        found = [one for domains in (*self._ours, theirs) if (one := domains.resembled_by(host))]
        return max(found) if found and self.is_strange(host) else None


@lru_cache(maxsize=256)
def _receiving(domains: frozenset[str]) -> Domains:
    """A mailbox at a freemail provider does not make the provider's domain ours."""
    return Domains(site_of(d) for d in map(canonical, domains) if "." in d and not is_freemail(d))
