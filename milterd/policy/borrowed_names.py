"""The signs in an outsider's display name: it is a colleague's or a correspondent's, or a post.

Each weighs by how many innocent causes are left: a namesake, a private mailbox, or a service that
writes for somebody. A name gives one sign at most.
"""

import re

from filters.requests import Request
from filters.signs.hosts import brand_sites, is_freemail
from filters.verdict import Evidence
from milterd.policy.asking import ASKED
from milterd.policy.expectations import FAINT, LOGINS, STRONG, TALK, WEAK, lure
from milterd.policy.look_alikes import Likeness
from milterd.policy.people import Kind, domain_of, party_of
from milterd.policy.person_names import mailbox_keys
from milterd.policy.sender import Sender

# A post is a sign only beside what its impostors ask for.
_POSTS = {
    "it": (LOGINS | {Request.ALARM, Request.OPEN, Request.AS_STAFF}, "our IT desk"),
    "desk": (LOGINS | {Request.ALARM}, "our IT desk"),
    "office": (
        LOGINS | {Request.CLAIM, Request.CHAT, Request.AS_STAFF},
        "our personnel or finance office",
    ),
    "chief": (TALK | {Request.PAYMENT, Request.GIFT_CARDS, Request.RECORDS}, "our management"),
}
_DEPARTMENT = LOGINS | {Request.CLAIM}, "one of our departments"
_BUSINESS = ASKED | {Request.OPEN, Request.MONEY}
_RANK = re.compile(
    r"(?<![a-z])(?:ceo|cfo|exec|president|director|chairman|boss|boardroom|zjl|dsz|lingdao"
    r"|zongjingli|dongshizhang|laoban)(?:utive|office|desk|mail)?(?![a-z])"
)
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)


def borrowed_name(sender: Sender) -> Evidence | None:
    parties = sender.parties
    if parties.name_keys and sender.people.is_contact(parties.name_keys, sender.party):
        return None  # a namesake whom we know
    if "@" in parties.name and (sign := _address(sender)):
        return sign
    if sender.colleague:
        description = f"{sender.address} uses the name of our colleague {sender.colleague}"
        return Evidence("FRAUD_COLLEAGUE_NAME", _weight_of_colleague(sender), description)
    return None if sender.is_known else _contact(sender) or _post(sender)


def _is_disguised(sender: Sender) -> bool:
    return sender.look_alike is not None and sender.look_alike.likeness >= Likeness.MISTYPED


def _is_excused(sender: Sender) -> bool:
    return (sender.is_relayed or sender.parties.listed or sender.is_known) and not _is_disguised(
        sender
    )


def _address(sender: Sender) -> Evidence | None:
    for shown in _ADDRESS.findall(sender.parties.name.lower()):
        if sender.knows(shown) and party_of(shown) != sender.party:
            if _is_excused(sender):
                weight = WEAK if sender.requests & LOGINS else FAINT
            elif sender.is_freemail and sender.belongs_to_us(domain_of(shown)):
                weight = 2 * WEAK  # no service sends from a free mailbox
            else:
                weight = STRONG
            description = f"its name shows {shown}, but it comes from {sender.address}"
            return Evidence("FRAUD_ADDRESS_AS_NAME", weight, description)
    return None


def _weight_of_colleague(sender: Sender) -> float:
    if _is_excused(sender):
        return FAINT
    if found := sender.look_alike:  # a partner's other domain may have a namesake too
        return WEAK if _is_disguised(sender) or sender.belongs_to_us(found.domain) else FAINT
    if sender.is_freemail and _RANK.search(sender.mailbox):
        return 2 * WEAK  # nobody calls their private mailbox ceo.office71@
    if Request.AS_OUTSIDER in sender.requests:
        return FAINT
    if sender.is_freemail:
        return WEAK if sender.has_common_name else STRONG
    if any(is_freemail(domain_of(one)) for one in sender.parties.reply_to):
        return STRONG
    return FAINT if sender.may_be_namesake else WEAK


def _contact(sender: Sender) -> Evidence | None:
    parties, found = sender.parties, sender.look_alike
    real = f"{sender.mailbox}@{found.domain}" if found and not sender.is_freemail else ""
    if not (real and sender.people.has(Kind.CORRESPONDENT, real)):
        keys = parties.name_keys and (*parties.name_keys, *mailbox_keys(parties.spelled_name))
        if not (keys and sender.people.is_contact(keys)):
            return None
        real = f"our correspondent {parties.name}"
    # People keep their names when they change jobs, or their firm takes another domain.
    has_moved = sender.may_be_namesake or (found and not _is_disguised(sender))
    weight = FAINT if has_moved or _is_excused(sender) else WEAK
    return Evidence("FRAUD_CONTACT_NAME", weight, f"{sender.address} uses the name of {real}")


def _post(sender: Sender) -> Evidence | None:
    parties, requests, address = sender.parties, sender.requests, sender.address
    if not (parties.post or requests) or sender.answers_us or sender.is_bounce:
        return None
    if not sender.is_strange(sender.domain):  # it is a government's
        return None
    is_circular = Request.AS_STAFF in requests and not parties.listed
    if row := _POSTS.get(parties.post, _DEPARTMENT if is_circular else None):
        is_asking = requests & row[0] or (parties.post == "it" and lure(sender))
        if is_asking and not _is_own_post(sender):
            return Evidence("FRAUD_INSIDER", WEAK, f"{address} poses as {row[1]}")
    if Request.SENT_BY_CHIEF in requests and Request.PAYMENT in requests:
        return Evidence("FRAUD_INSIDER", FAINT, f"{address} says that our management sent it")
    if (
        (parties.post or requests & _BUSINESS)
        and not sender.look_alike
        and (firm := sender.firm_named())
    ):
        symbol = "FRAUD_INSIDER" if sender.belongs_to_us(firm) else "FRAUD_CONTACT_NAME"
        weight = FAINT if sender.is_relayed else WEAK
        return Evidence(symbol, weight, f"{address} writes in the name of {firm}")
    return None


def _is_own_post(sender: Sender) -> bool:
    """At their own firm's domain, "Ann Lee, CEO" and "Zoom Help Desk" claim nothing of ours."""
    if sender.is_freemail or sender.has_odd_domain:
        return False
    parties = sender.parties
    name = parties.spelled_name.replace(" ", "")
    return (
        any(word in name for word in sender.firm_words)
        or any(word in sender.party for word in brand_sites(parties.spelled_name))
        or Request.AS_OUTSIDER in sender.requests
        or (parties.bulk and sender.links_home)
        or (parties.post == "chief" and bool(parties.name_keys))
    )
