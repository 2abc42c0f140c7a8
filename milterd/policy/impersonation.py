"""The signs that an incoming message is not from whom it seems, each with a weight for its score.

A weight of 1 is an ordinary weak sign: innocent mail shows it now and then. FAINT signs are common
in innocent mail, and STRONG ones are rare. Signs that have one innocent cause, as when a list
both breaks a signature and sets Reply-To, are counted once. `identity.py` says what they come to.
"""

import re
from collections.abc import Iterator
from ipaddress import ip_network

from filters.links import site_of
from filters.requests import Request
from filters.signs.hosts import is_freemail
from filters.verdict import Evidence
from milterd.config.addresses import Networks, within
from milterd.policy.look_alikes import Likeness
from milterd.policy.names import canonical
from milterd.policy.people import domain_of, party_of
from milterd.policy.sender import Sender

FAINT, WEAK, STRONG, DECISIVE = 0.5, 1.0, 1.5, 2.0

_LIKENESS = {
    Likeness.TENANT: FAINT,
    Likeness.OTHER_SUFFIX: WEAK,
    Likeness.ADDED_WORD: WEAK,
    Likeness.MISTYPED: WEAK,
    Likeness.AS_SUBDOMAIN: STRONG,
    Likeness.SAME_SHAPE: DECISIVE,
}
# From the most telling to the least.
_REQUESTS = {
    Request.NEW_ACCOUNT: (WEAK, "payment to a changed account"),
    Request.MAILBOX: (WEAK, "action on the reader's mailbox"),
    Request.PASSWORD: (WEAK, "a password or proof of an account"),
    Request.PAYMENT: (WEAK, "a payment"),
    Request.CLAIM: (WEAK, "a claim for money"),
    Request.CHAT: (WEAK, "a move to a chat"),
    Request.RECORDS: (WEAK, "records of staff or accounts"),
    Request.FAVOUR: (FAINT, "a favour"),
    Request.INVOICE: (FAINT, "payment of a bill"),
    Request.LOGIN: (FAINT, "a login"),
}
_LOGINS = Request.LOGIN | Request.PASSWORD | Request.MAILBOX
# A post in the sender's name is a sign only beside what its impostors ask for.
_POSTS = {
    "desk": (_LOGINS, "our IT desk"),
    "office": (
        Request.CLAIM | Request.PASSWORD | Request.MAILBOX | Request.CHAT,
        "our personnel or finance office",
    ),
    "chief": (Request.PAYMENT | Request.CHAT | Request.FAVOUR | Request.RECORDS, "our management"),
}
_LAN = Networks.of(
    map(
        ip_network,
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "::1", "fc00::/7"),
    )
)
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_ON_BEHALF = re.compile(r"(?i)\bvia\b|\bon behalf\b|通过|代表")
_ROBOT = re.compile(
    r"no.?reply|do.?not.?reply|notif|^(?:web|www|wordpress|forms?|contact|mailer|calendar|invit)"
)


def signs_of_fraud(sender: Sender) -> list[Evidence]:
    if not sender.domain or (sender.is_ours and (sender.is_vouched or sender.envelope.local)):
        return []
    if sender.parties.bounce and sender.answers_us:  # it quotes our own words and links
        return []
    signs = [*(_forged_as_ours(sender) if sender.is_ours else _outsider(sender))]
    signs += _look_alike_link(sender, signs)
    is_first_contact = not (sender.is_ours or sender.is_known or sender.answers_us)
    if sender.requests and (signs or is_first_contact):
        signs += _request(sender, is_first_contact)
    return signs


def _forged_as_ours(sender: Sender) -> Iterator[Evidence]:
    parties = sender.parties
    if sender.has_failed:
        yield Evidence(
            "FRAUD_OUR_DOMAIN", WEAK, f"it claims {sender.address}, but fails its checks"
        )
    outside = [one for one in parties.reply_to if not sender.knows(one)]
    # Lists and contact forms direct replies elsewhere by design.
    if outside and not _is_relayed(sender):
        weight = STRONG if is_freemail(domain_of(outside[0])) else WEAK
        description = f"it claims {sender.address}, but replies go to {outside[0]}"
        yield Evidence("FRAUD_REPLY_TO", weight, description)
        yield from _look_alike(sender, domain_of(outside[0]), "FRAUD_LOOKALIKE", "replies go to")
    elif sender.requests and not (sender.has_failed or outside) and _came_from_outside(sender):
        description = f"it claims {sender.address}, but came from outside with no login"
        yield Evidence("FRAUD_OUR_DOMAIN", FAINT, description)


def _came_from_outside(sender: Sender) -> bool:
    envelope = sender.envelope
    return bool(envelope.client) and not (envelope.login_unknown or within(envelope.client, _LAN))


def _is_relayed(sender: Sender) -> bool:
    """Whether a service says that it writes for somebody. From a free mailbox that is no excuse."""
    parties = sender.parties
    return not sender.is_freemail and bool(
        parties.listed
        or parties.agent
        or _ON_BEHALF.search(parties.name)
        or _ROBOT.search(sender.address.partition("@")[0])
    )


def _outsider(sender: Sender) -> Iterator[Evidence]:
    if sender.has_failed and not sender.parties.listed:
        description = f"it claims {sender.domain}, but fails its checks"
        yield Evidence("FRAUD_AUTH_FAILED", WEAK, description)
    yield from _diverted_replies(sender)
    if sender.is_written_to or sender.is_rescued:
        return
    look_alike = _look_alike(sender, sender.domain, "FRAUD_LOOKALIKE", "it comes from")
    yield from look_alike
    if name := _borrowed_name(sender, bool(look_alike)):
        yield name


def _diverted_replies(sender: Sender) -> list[Evidence]:
    for address in sender.parties.reply_to:
        if party_of(address) == sender.party or sender.knows(address):
            continue
        if sender.is_known and not sender.parties.listed:
            domain = domain_of(address)
            if found := _look_alike(sender, domain, "FRAUD_REPLY_TO", "replies go to"):
                return found
            if is_freemail(domain) or not sender.is_vouched:
                description = f"it claims {sender.address}, but replies go to {address}"
                return [Evidence("FRAUD_REPLY_TO", WEAK, description)]
    return []


def _borrowed_name(sender: Sender, look_alike: bool) -> Evidence | None:
    parties, people = sender.parties, sender.people
    if people.is_contact(parties.name_keys, sender.party):  # a namesake whom we know
        return None
    weight = FAINT if _is_relayed(sender) and not look_alike else WEAK
    for shown in _ADDRESS.findall(parties.name.lower()) if "@" in parties.name else ():
        if sender.knows(shown) and party_of(shown) != sender.party:
            description = f"its name shows {shown}, but it comes from {sender.address}"
            return Evidence(
                "FRAUD_ADDRESS_AS_NAME", STRONG if weight == WEAK else FAINT, description
            )
    if colleague := parties.protected or people.colleague(parties.name_keys):
        weight = STRONG if sender.is_freemail else FAINT if sender.is_known else weight
        description = f"{sender.address} uses the name of our colleague {colleague}"
        return Evidence("FRAUD_COLLEAGUE_NAME", weight, description)
    if sender.is_known:
        return None
    if people.is_contact(parties.name_keys):
        description = f"{sender.address} uses the name of our correspondent {parties.name}"
        return Evidence("FRAUD_CONTACT_NAME", weight, description)
    asked_by_impostors, post = _POSTS.get(parties.post, (Request(0), ""))
    if sender.requests & asked_by_impostors:
        return Evidence("FRAUD_INSIDER", WEAK, f"{sender.address} poses as {post}")
    if sender.requests and not look_alike:
        local = sender.address.partition("@")[0] if sender.is_freemail else ""
        if ours := sender.our_domain_named_in(f"{parties.name.lower()} {local}"):
            return Evidence(
                "FRAUD_INSIDER", weight, f"{sender.address} writes in the name of {ours}"
            )
    return None


def _look_alike(sender: Sender, host: str, symbol: str, verb: str) -> list[Evidence]:
    if not (found := sender.resemblance(canonical(host))):
        return []
    description = f"{verb} {host}, which resembles {found.domain}"
    return [Evidence(symbol, _LIKENESS[found.likeness], description)]


def _look_alike_link(sender: Sender, signs: list[Evidence]) -> list[Evidence]:
    """Firms link to their other domains and to their pages at services all the time."""
    found = [
        sign
        for host in sender.parties.link_hosts
        if site_of(host) != sender.party
        for sign in _look_alike(sender, host, "FRAUD_LOOKALIKE_LINK", "a link leads to")
        if sign.score > WEAK or (sign.score == WEAK and sender.requests & _LOGINS)
    ]
    return [max(found, key=lambda sign: sign.score)] if found else []


def _request(sender: Sender, is_first_contact: bool) -> Iterator[Evidence]:
    for request, (weight, what) in _REQUESTS.items():
        if request in sender.requests:
            is_pressed = Request.PRESSURE in sender.requests
            who = "a first contact" if is_first_contact else "it"
            description = f"{who} asks for {what}" + ", and presses for it" * is_pressed
            yield Evidence("FRAUD_REQUEST", weight + FAINT * is_pressed, description)
            return
