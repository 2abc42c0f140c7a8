"""The signs that an incoming message is not from whom it seems, each with a weight for its score.

A WEAK sign is one that innocent mail shows now and then. FAINT signs are common in innocent mail,
and STRONG ones are rare. Signs that have one innocent cause, as when a list both breaks a
signature and sets Reply-To, are counted once. `identity.py` says what they come to.
"""

from collections.abc import Iterator

from filters.links import site_of
from filters.signs.hosts import is_freemail
from filters.verdict import Evidence
from milterd.policy.asking import ASKED, MONEY, asking_signs
from milterd.policy.borrowed_names import borrowed_name
from milterd.policy.expectations import FAINT, LOGINS, NO_VISITOR_ASKS, STRONG, WEAK, lure
from milterd.policy.look_alikes import Likeness, Resemblance
from milterd.policy.people import domain_of, party_of
from milterd.policy.sender import Sender

LONG_NAME = 8  # a domain's name this long is hardly ever one slip from another by chance

_LIKENESS = {
    Likeness.TENANT: FAINT,
    Likeness.SAME_WORD: FAINT,
    Likeness.OTHER_SUFFIX: FAINT,
    Likeness.ADDED_WORD: WEAK,
    Likeness.MISTYPED: WEAK,
    Likeness.AS_SUBDOMAIN: STRONG,
    Likeness.SAME_SHAPE: 2 * WEAK,
}


def signs_of_fraud(sender: Sender) -> list[Evidence]:
    if not sender.domain or (sender.is_ours and (sender.is_vouched or sender.envelope.local)):
        return []
    if sender.parties.bounce and sender.answers_us:  # it quotes our own words and links
        return []
    signs = [*(_forged_as_ours(sender) if sender.is_ours else _outsider(sender))]
    signs += _look_alike_link(sender, signs)
    return [*signs, *asking_signs(sender, signs)] if signs or sender.requests else signs


def _forged_as_ours(sender: Sender) -> Iterator[Evidence]:
    parties, claim = sender.parties, f"it claims {sender.address}, but"
    outside = next((one for one in parties.reply_to if not sender.knows(one)), "")
    # Lists, calendars, ticket systems and contact forms direct replies elsewhere by design.
    service = party_of(sender.envelope.sender)
    is_staff = bool(sender.colleague or parties.post)
    asks = sender.requests & (NO_VISITOR_ASKS if sender.is_form else ASKED)
    is_personal = bool(is_staff or asks) and not sender.is_relayed
    is_diverted = (
        is_personal and bool(outside) and (party_of(outside) != service or service == outside)
    )
    if sender.has_failed:
        yield Evidence("FRAUD_OUR_DOMAIN", WEAK, f"{claim} fails its checks")
    elif sender.came_from_outside and not (sender.is_form or parties.listed):
        # Until a user has logged in, staff may well be sending through a server elsewhere.
        logs_in = sender.colleague or sender.domain in sender.people.our_domains
        is_odd = logs_in or parties.post or not sender.belongs_to_us(domain_of(service))
        is_risky = (is_personal and (asks or sender.requests & MONEY)) or lure(sender)
        if is_diverted or (is_odd and is_risky):
            description = f"{claim} came from outside with no login"
            yield Evidence("FRAUD_OUR_DOMAIN", WEAK if logs_in else FAINT, description)
    if is_diverted:
        is_bold = is_staff and is_freemail(domain_of(outside))
        weight = STRONG if is_bold else WEAK if is_staff else FAINT
        yield Evidence("FRAUD_REPLY_TO", weight, f"{claim} replies go to {outside}")
    elif outside and parties.name_keys and not sender.is_relayed and not sender.has_failed:
        yield Evidence("FRAUD_REPLY_TO", FAINT, f"{claim} replies go to {outside}")
    if outside and (found := sender.resemblance(outside)) and found.likeness >= Likeness.MISTYPED:
        yield _look_alike("FRAUD_LOOKALIKE", f"replies go to {outside}", found)


def _outsider(sender: Sender) -> Iterator[Evidence]:
    if sender.has_failed and not sender.parties.listed:
        description = f"it claims {sender.domain}, but fails its checks"
        yield Evidence("FRAUD_AUTH_FAILED", WEAK, description)
    if sender.is_known and not sender.parties.listed:
        yield from _diverted_replies(sender)
    if sender.is_written_to or sender.is_rescued:
        return
    if found := sender.look_alike:
        yield _look_alike("FRAUD_LOOKALIKE", f"it comes from {sender.address}", found)
    if name := borrowed_name(sender):
        yield name


def _diverted_replies(sender: Sender) -> Iterator[Evidence]:
    # Rescued mail is often a newsletter or a list's, whose replies go to another site by design.
    is_doubted = not sender.is_vouched and (sender.is_written_to or sender.is_at_known_firm)
    for address in sender.parties.reply_to:
        if party_of(address) == sender.party or sender.knows(address):
            continue
        description = f"it claims {sender.address}, but replies go to {address}"
        if found := sender.resemblance(address):
            yield _look_alike("FRAUD_REPLY_TO", description, found)
        elif not sender.is_relayed and (is_freemail(domain_of(address)) or is_doubted):
            yield Evidence("FRAUD_REPLY_TO", WEAK, description)
        return


def _look_alike(symbol: str, what: str, found: Resemblance) -> Evidence:
    is_long = found.likeness is Likeness.MISTYPED and found.domain.find(".") >= LONG_NAME
    weight = STRONG if is_long else _LIKENESS[found.likeness]
    return Evidence(symbol, weight, f"{what}, which resembles {found.domain}")


def _look_alike_link(sender: Sender, others: list[Evidence]) -> list[Evidence]:
    """Firms link to their other domains and to their pages at services all the time."""
    least = Likeness.ADDED_WORD if sender.requests & LOGINS else Likeness.MISTYPED
    is_cleared = sender.is_written_to or sender.is_rescued
    counted = (
        sender.party
        if is_cleared or any(sign.symbol == "FRAUD_LOOKALIKE" for sign in others)
        else ""
    )
    signs = [
        _look_alike("FRAUD_LOOKALIKE_LINK", f"a link leads to {host}", found)
        for host in sender.parties.link_hosts
        if (found := sender.resemblance(host))
        and found.likeness >= least
        and site_of(host) != counted
    ]
    return [max(signs, key=lambda sign: sign.score)] if signs else []
