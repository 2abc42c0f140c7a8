"""The signs of fraud in what a message asks for. They count only from a stranger, or in doubt."""

from collections.abc import Iterator, Sequence

from filters.links import site_of
from filters.requests import Request
from filters.verdict import Evidence
from milterd.policy.sender import Sender

FAINT, WEAK, STRONG = 0.5, 1.0, 1.5
# Nobody outside has any business with the reader's own mailbox.
_MAILBOX = Request.MAIL_PASSWORD | Request.MAILBOX
LOGINS = Request.LOGIN | Request.PASSWORD | _MAILBOX
# From the most telling to the least.
_REQUESTS = {
    Request.NEW_ACCOUNT: (STRONG, "payment to a changed account"),
    Request.MAIL_PASSWORD: (STRONG, "the reader's mail password"),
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
# Firms and authorities do not ask for these from a free mailbox.
_OFFICIAL = Request.NEW_ACCOUNT | Request.PASSWORD | Request.CLAIM | _MAILBOX


def asking_signs(sender: Sender, signs: Sequence[Evidence]) -> Iterator[Evidence]:
    """`signs` are the others that the message shows."""
    requests, is_doubted = sender.requests, bool(signs)
    if not sender.asks:
        yield from _money(sender, signs)
        return
    is_stranger = not (sender.is_ours or sender.is_known or sender.answers_us)
    link = _login_link(sender) if requests & LOGINS else ""
    # A correspondent's stolen mailbox passes every check, and is used to steal the next one.
    is_relayed_theft = link and not sender.is_ours and Request.MAIL_PASSWORD in requests
    if sender.parties.listed and not is_doubted:
        return
    if not (is_doubted or is_stranger or is_relayed_theft):
        return
    weight, what = next(row for request, row in _REQUESTS.items() if request in requests)
    description = f"{'a first contact' if is_stranger else 'it'} asks for {what}"
    if Request.PRESSURE in requests:
        weight, description = min(weight + FAINT, STRONG), f"{description}, and presses for it"
    yield Evidence("FRAUD_REQUEST", weight, description)
    if link and (requests & _MAILBOX or (is_doubted and not sender.is_relayed)):
        yield Evidence("FRAUD_LOGIN_LINK", FAINT, f"the login would be at {link}")
    elif is_stranger and sender.is_freemail and requests & _OFFICIAL and not is_doubted:
        yield Evidence("FRAUD_FREE_MAILBOX", FAINT, f"it asks that from {sender.domain}")


def _money(sender: Sender, signs: Sequence[Evidence]) -> Iterator[Evidence]:
    """Namesakes speak of money too, so it takes haste or a disguised address as well."""
    is_disguised = any(s.score >= STRONG and s.symbol != "FRAUD_COLLEAGUE_NAME" for s in signs)
    if is_disguised or (signs and Request.PRESSURE in sender.requests):
        yield Evidence("FRAUD_REQUEST", FAINT, "it is about money")


def _login_link(sender: Sender) -> str:
    """Where a login would be made, unless that is at our site or at a firm's that we know."""
    hosts, theirs = sender.parties.link_hosts, sender.people.their_domains
    unknown = [h for h in hosts if not (site_of(h) in theirs or sender.belongs_to_us(h))]
    if not (sender.requests & _MAILBOX or sender.colleague):  # a service's own login is no news
        unknown = [] if sender.party in map(site_of, hosts) and not sender.is_ours else unknown
    return unknown[0] if unknown else ""
