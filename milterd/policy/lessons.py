"""What one outgoing message teaches about the site's people.

An outsider must not be able to teach. So mail that a rule sends on, automatic replies and receipts
teach nothing, and neither does a program that sends under a visitor's address.

Limits: mail to more than MAX_RECIPIENTS is a mailing, and makes no correspondents. A text longer
than MAX_TEXT is not kept.
"""

from collections.abc import Iterator

from filters.links import site_of
from filters.signs.hosts import is_freemail
from milterd.config.policy import Site
from milterd.policy.facts import Envelope
from milterd.policy.look_alikes import Likeness
from milterd.policy.names import canonical, user_key, widening
from milterd.policy.parties import Parties
from milterd.policy.people import Fact, Kind, People, domain_of

MAX_RECIPIENTS = 50
MAX_TEXT = 254


def is_ours(address: str, site: Site, people: People) -> bool:
    """Whether the domain is in `site.domains`, or one that our users send from."""
    return any(d in site.names or d in people.our_domains for d in widening(domain_of(address)))


def lessons(
    author: str, parties: Parties, envelope: Envelope, site: Site, people: People
) -> list[Fact]:
    if parties.automatic or parties.passed_on or "@" not in author:
        return []
    facts = _facts(canonical(author), parties, envelope, site, people)
    return [fact for fact in facts if can_be_kept(fact.key) and can_be_kept(fact.value or "-")]


def can_be_kept(text: str) -> bool:
    return 0 < len(text) <= MAX_TEXT and text.isprintable()


def _facts(
    author: str, parties: Parties, envelope: Envelope, site: Site, people: People
) -> Iterator[Fact]:
    domain = domain_of(author)
    if not is_ours(author, site, people) and not _shows_own_domain(domain, envelope, site, people):
        return
    yield Fact(Kind.SENT, parties.message_id)
    if not is_freemail(domain):
        yield Fact(Kind.OUR_DOMAIN, domain)
    # A contact form sends from our address, under the visitor's name and with their Reply-To.
    if any(domain_of(one) != domain and not is_ours(one, site, people) for one in parties.reply_to):
        return
    if envelope.user:
        yield from (Fact(Kind.COLLEAGUE, key, parties.name) for key in parties.name_keys)
    if len(envelope.recipients) > MAX_RECIPIENTS:
        return
    names = {user_key(canonical(address)): keys for address, _, keys in parties.named}
    for address in dict.fromkeys(user_key(canonical(one)) for one in envelope.recipients):
        if "@" not in address or domain_of(address) == domain or is_ours(address, site, people):
            continue
        if not (parties.answers and _may_be_impostor(address, names.get(address, ()), people)):
            yield Fact(Kind.CORRESPONDENT, address)
            yield from (Fact(Kind.CONTACT, key, address) for key in names.get(address, ()))


def _may_be_impostor(address: str, name_keys: tuple[str, ...], people: People) -> bool:
    """A user who is taken in answers the impostor. That must not make a correspondent of them."""
    domain = domain_of(address)
    if is_freemail(domain):
        return bool(people.colleague(name_keys) or people.twin_of(address))
    found = (domains.resembled_by(domain) for domains in (people.our_domains, people.their_domains))
    is_known = site_of(domain) in people.their_domains
    return not is_known and any(one and one.likeness >= Likeness.ADDED_WORD for one in found)


def _shows_own_domain(domain: str, envelope: Envelope, site: Site, people: People) -> bool:
    """Whether a From domain that is not yet known to be ours can be taken for it."""
    if domain == domain_of(canonical(envelope.user)):
        return True
    if site.names or (people.our_domains and not envelope.user):
        return False
    return domain == domain_of(canonical(envelope.sender))
