"""The signs of fraud in what a message asks for.

They count from a stranger, or beside another sign. From a correspondent with no other sign, only
what the thief of their mailbox would ask counts. `expectations.py` says which requests are odd.
"""

from collections.abc import Iterator, Sequence

from filters.requests import Request
from filters.verdict import Evidence
from milterd.policy.expectations import (
    BILLS,
    CLAIM_BY_CARD,
    FAINT,
    MAILBOX,
    SECRETS,
    STRONG,
    WEAK,
    Doubt,
    Requests,
    lure,
)
from milterd.policy.sender import Sender

# From the most telling to the least.
_REQUESTS = {
    Request.NEW_ACCOUNT: (STRONG, "payment to a changed account"),
    Request.MAIL_PASSWORD: (STRONG, "the reader's mail password"),
    Request.DISCLOSE: (STRONG, "a password or a code"),
    Request.MAILBOX: (WEAK, "action on the reader's mailbox"),
    Request.PASSWORD: (WEAK, "a password or proof of an account"),
    Request.PRIVATE: (WEAK, "the number of an identity card or a bank card"),
    Request.GIFT_CARDS: (WEAK, "gift cards"),
    Request.FEE: (WEAK, "a fee in advance"),
    Request.PAYMENT: (WEAK, "a payment"),
    Request.PAYEE: (WEAK, "payment to an account that it names"),
    Request.CLAIM: (WEAK, "a claim for money"),
    Request.CHAT: (WEAK, "a move to a chat"),
    Request.RECORDS: (WEAK, "records of staff or accounts"),
    Request.REROUTE: (WEAK, "goods to go to somebody else"),
    Request.GOODS: (WEAK, "the release of goods"),
    Request.FAVOUR: (WEAK, "a favour"),
    Request.INVOICE: (FAINT, "payment of a bill"),
    Request.LOGIN: (FAINT, "a login"),
}
ASKED: Requests = frozenset(_REQUESTS)
MONEY: Requests = frozenset({Request.MONEY, Request.SUM})
# Firms and authorities do not ask for these from a free mailbox.
_OFFICIAL = SECRETS | {Request.NEW_ACCOUNT, Request.CLAIM, Request.FEE}
_NAMES = {"FRAUD_COLLEAGUE_NAME", "FRAUD_CONTACT_NAME", "FRAUD_AUTH_FAILED"}
_SECRECY = "it asks for secrecy, or not to be phoned"


def asking_signs(sender: Sender, signs: Sequence[Evidence]) -> Iterator[Evidence]:
    """`signs` are the others that the message shows."""
    if not (signs or _is_weighed_alone(sender)):
        return
    doubt, requests = Doubt(sender, signs), sender.requests
    if Request.WARNS in requests and not (doubt.place or Request.PAYEE in requests):
        return
    if request := _request(doubt):
        yield request
    if pretext := _pretext(doubt, request):
        yield Evidence("FRAUD_PRETEXT", FAINT, pretext)
    if request and doubt.place and (signs or requests & SECRETS):
        yield Evidence("FRAUD_LOGIN_LINK", FAINT, f"it leads to {doubt.place}")
    if request and not signs and sender.is_stranger and _is_official_from_free_mailbox(sender):
        yield Evidence("FRAUD_FREE_MAILBOX", FAINT, f"it asks that from {sender.domain}")


def _is_weighed_alone(sender: Sender) -> bool:
    parties, requests = sender.parties, sender.requests
    if requests.isdisjoint(ASKED) or sender.is_ours or parties.listed:
        return False
    if parties.bulk and sender.links_home:
        return False
    if sender.is_stranger:
        return True
    # A correspondent's stolen mailbox passes every check, so only its words give it away.
    diverts = Request.NEW_ACCOUNT in requests and requests & BILLS and _excuse(requests)
    return not parties.forward and bool(diverts or (requests & MAILBOX and lure(sender)))


def _is_official_from_free_mailbox(sender: Sender) -> bool:
    is_official = sender.requests & _OFFICIAL or sender.parties.post == "authority"
    return sender.is_freemail and bool(is_official)


def _request(doubt: Doubt) -> Evidence | None:
    requests = doubt.harmful()
    asks = "a first contact asks" if doubt.sender.is_stranger else "it asks"
    if odd := _most_telling(doubt.odd(requests)):
        weight, what = _REQUESTS[odd]
        is_elsewhere = odd in MAILBOX and doubt.place and not doubt.sender.links_home
        if is_elsewhere or requests >= CLAIM_BY_CARD:
            weight = STRONG
        if Request.PRESSURE in requests and _is_haste_telling(doubt, odd):
            weight, what = min(weight + FAINT, STRONG), f"{what}, and presses for it"
        return Evidence("FRAUD_REQUEST", weight, f"{asks} for {what}")
    if ordinary := _most_telling(requests):
        if doubt.weight < STRONG and not doubt.place:  # or it would make one sign into two
            return None
        return Evidence("FRAUD_REQUEST", FAINT, f"{asks} for {_REQUESTS[ordinary][1]}")
    if doubt.signs and doubt.place and _is_bait(doubt):
        return Evidence("FRAUD_REQUEST", FAINT, f"{asks} the reader to follow a link")
    if doubt.signs and requests & MONEY and _is_money_telling(doubt):
        return Evidence("FRAUD_REQUEST", FAINT, "it is about money")
    return None


def _most_telling(requests: Requests) -> Request | None:
    return next(filter(requests.__contains__, _REQUESTS), None)


def _is_haste_telling(doubt: Doubt, request: Request) -> bool:
    """Honest bills are urgent too, so haste does not make up for a faint doubt of the sender."""
    return request != Request.LOGIN and (
        doubt.weight > FAINT
        or request in (SECRETS if doubt.signs else MAILBOX)
        or _is_official_from_free_mailbox(doubt.sender)
    )


def _is_bait(doubt: Doubt) -> bool:
    """People send each other links from private mailboxes too, but not links to a login page."""
    sender = doubt.sender
    return (
        not doubt.symbols <= _NAMES
        or sender.parties.has_page
        or any(map(sender.is_strange, sender.parties.login_hosts))
        or sender.requests >= {Request.AS_STAFF, Request.ALARM}
    )


def _is_money_telling(doubt: Doubt) -> bool:
    """Namesakes and colleagues at home speak of money too, so it takes haste or a disguise."""
    sender = doubt.sender
    if sum(s.score for s in doubt.signs if s.symbol != "FRAUD_COLLEAGUE_NAME") >= STRONG:
        return True
    if not sender.colleague or sender.is_ours or sender.is_relayed or sender.may_be_namesake:
        return False
    return not doubt.may_be_at_home or sender.requests >= {Request.SUM, Request.PRESSURE}


def _pretext(doubt: Doubt, request: Evidence | None) -> str:
    requests = doubt.sender.requests
    if request and Request.NEW_ACCOUNT in requests:
        return _excuse(requests)
    is_risky = (request and request.score >= WEAK) or (doubt.may_be_at_home and requests & MONEY)
    return _SECRECY if is_risky and Request.SECRECY in requests else ""


def _excuse(requests: Requests) -> str:
    """Why a change of account should not be checked, as a thief would have it."""
    if Request.SECRECY in requests:
        return _SECRECY
    if Request.EXCUSE in requests and Request.ASSURES not in requests:
        return "it says that the usual account is blocked, or names somebody else's"
    return ""
