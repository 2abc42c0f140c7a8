"""The signs that an incoming message is not from whom it seems, each with a weight for its score.

A WEAK sign is one that innocent mail shows now and then. FAINT signs are common in innocent mail,
and STRONG ones are rare. Signs that have one innocent cause, as when a list both breaks a
signature and sets Reply-To, are counted once. `identity.py` says what they come to.
"""

import re
from collections.abc import Iterator

from filters.links import site_of
from filters.requests import Request
from filters.signs.hosts import is_freemail
from filters.verdict import Evidence
from milterd.policy.asking import FAINT, LOGINS, STRONG, WEAK, asking_signs
from milterd.policy.look_alikes import Likeness, Resemblance
from milterd.policy.people import Kind, domain_of, party_of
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
# A post in the sender's name is a sign only beside what its impostors ask for.
_POSTS = {
    "desk": (LOGINS, "our IT desk"),
    "office": (LOGINS | Request.CLAIM | Request.CHAT, "our personnel or finance office"),
    "chief": (Request.PAYMENT | Request.CHAT | Request.FAVOUR | Request.RECORDS, "our management"),
}
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_GOVERNMENT = re.compile(r"\.gov(?:\.\w\w)?$")


def signs_of_fraud(sender: Sender) -> list[Evidence]:
    if not sender.domain or (sender.is_ours and (sender.is_vouched or sender.envelope.local)):
        return []
    if sender.parties.bounce and sender.answers_us:  # it quotes our own words and links
        return []
    signs = [*(_forged_as_ours(sender) if sender.is_ours else _outsider(sender))]
    signs += _look_alike_link(sender, signs)
    return [*signs, *asking_signs(sender, signs)] if sender.requests else signs


def _forged_as_ours(sender: Sender) -> Iterator[Evidence]:
    parties, claim = sender.parties, f"it claims {sender.address}, but"
    outside = next((one for one in parties.reply_to if not sender.knows(one)), "")
    # Lists, calendars, ticket systems and contact forms direct replies elsewhere by design.
    service = party_of(sender.envelope.sender)
    is_personal = bool(sender.colleague or parties.post or sender.asks) and not sender.is_relayed
    is_diverted = (
        is_personal and bool(outside) and (party_of(outside) != service or service == outside)
    )
    if sender.has_failed:
        yield Evidence("FRAUD_OUR_DOMAIN", WEAK, f"{claim} fails its checks")
    elif is_personal and (is_diverted or sender.asks) and sender.came_from_outside:
        is_return_ours = sender.belongs_to_us(domain_of(sender.envelope.sender))
        if sender.colleague or not is_return_ours:
            weight = FAINT if is_return_ours or not (sender.colleague or parties.post) else WEAK
            yield Evidence("FRAUD_OUR_DOMAIN", weight, f"{claim} came from outside with no login")
    if is_diverted:
        is_bold = (sender.colleague or parties.post) and is_freemail(domain_of(outside))
        is_named = sender.colleague or parties.name_keys or parties.post
        weight = STRONG if is_bold else WEAK if is_named else FAINT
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
    if found := sender.resemblance(sender.address):
        yield _look_alike("FRAUD_LOOKALIKE", f"it comes from {sender.address}", found)
    if name := _borrowed_name(sender, found) or _borrowed_post(sender, found):
        yield name


def _diverted_replies(sender: Sender) -> Iterator[Evidence]:
    for address in sender.parties.reply_to:
        if party_of(address) == sender.party or sender.knows(address):
            continue
        description = f"it claims {sender.address}, but replies go to {address}"
        if found := sender.resemblance(address):
            yield _look_alike("FRAUD_REPLY_TO", description, found)
        elif not sender.is_relayed and (is_freemail(domain_of(address)) or not sender.is_vouched):
            yield Evidence("FRAUD_REPLY_TO", WEAK, description)
        return


def _borrowed_name(sender: Sender, found: Resemblance | None) -> Evidence | None:
    parties, people, address = sender.parties, sender.people, sender.address
    if people.is_contact(parties.name_keys, sender.party):  # a namesake whom we know
        return None
    is_disguised = found is not None and found.likeness >= Likeness.MISTYPED
    is_excused = (sender.is_relayed or parties.listed or sender.is_known) and not is_disguised
    for shown in _ADDRESS.findall(parties.name.lower()):
        if sender.knows(shown) and party_of(shown) != sender.party:
            description = f"its name shows {shown}, but it comes from {address}"
            weight = STRONG if not is_excused else WEAK if sender.requests & LOGINS else FAINT
            return Evidence("FRAUD_ADDRESS_AS_NAME", weight, description)
    if sender.colleague:
        weight = FAINT if is_excused else STRONG if sender.is_freemail else WEAK
        description = f"{address} uses the name of our colleague {sender.colleague}"
        return Evidence("FRAUD_COLLEAGUE_NAME", weight, description)
    if sender.is_known:
        return None
    # People keep their names when their firm takes another domain.
    weight = FAINT if is_excused or (found and not is_disguised) else WEAK
    real = f"{address.partition('@')[0]}@{found.domain}" if found else ""
    if real and people.has(Kind.CORRESPONDENT, real):
        return Evidence("FRAUD_CONTACT_NAME", weight, f"{address} uses the name of {real}")
    if people.is_contact(parties.name_keys):
        description = f"{address} uses the name of our correspondent {parties.name}"
        return Evidence("FRAUD_CONTACT_NAME", weight, description)
    return None


def _borrowed_post(sender: Sender, found: Resemblance | None) -> Evidence | None:
    parties, address = sender.parties, sender.address
    if sender.is_known or not sender.asks or _GOVERNMENT.search(sender.domain):
        return None
    asked_by_impostors, post = _POSTS.get(parties.post, (Request(0), ""))
    # "Ann Lee, CEO" and "Zoom Help Desk", each at their own firm's domain, claim nothing of ours.
    is_own_post = not (sender.is_freemail or found) and (
        sender.party.partition(".")[0] in parties.name.lower().replace(" ", "")
        or (parties.post == "chief" and parties.name_keys)
    )
    if sender.requests & asked_by_impostors and not is_own_post:
        return Evidence("FRAUD_INSIDER", WEAK, f"{address} poses as {post}")
    if not found and (firm := sender.firm_named()):
        symbol = "FRAUD_INSIDER" if sender.belongs_to_us(firm) else "FRAUD_CONTACT_NAME"
        weight = FAINT if sender.is_relayed else WEAK
        return Evidence(symbol, weight, f"{address} writes in the name of {firm}")
    return None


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
