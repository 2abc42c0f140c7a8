"""What a message could gain by each request, and what its supposed sender would ordinarily ask.

A supplier asks for payment and a service asks for a login every day. So a request is weighed by
how odd it is from whom the message claims to be, and one that could do no harm is not weighed.
"""

from collections.abc import Sequence

from filters.requests import Request
from filters.verdict import Evidence
from milterd.policy.sender import Sender

FAINT, WEAK, STRONG = 0.5, 1.0, 1.5
Requests = frozenset[str]

# Nobody outside has any business with the reader's own mailbox.
MAILBOX: Requests = frozenset({Request.MAIL_PASSWORD, Request.MAILBOX})
SECRETS = MAILBOX | {Request.PASSWORD, Request.DISCLOSE, Request.PRIVATE}
LOGINS = SECRETS | {Request.LOGIN}
BILLS: Requests = frozenset({Request.PAYMENT, Request.INVOICE, Request.PAYEE})
TALK: Requests = frozenset({Request.CHAT, Request.FAVOUR})
# A pay rise or a subsidy would come to an account that the employer already has.
CLAIM_BY_CARD: Requests = frozenset({Request.CLAIM, Request.PRIVATE})
NO_VISITOR_ASKS = SECRETS | {Request.NEW_ACCOUNT, Request.PAYEE, Request.GIFT_CARDS}
_NO_SERVICE_ASKS = MAILBOX | {Request.DISCLOSE}
_SMALL_TRADE = {Request.PAYMENT, Request.INVOICE, Request.CHAT}
_TRADE = {Request.GOODS, Request.RECORDS}
_NEEDS_A_PLACE = MAILBOX | {Request.PASSWORD, Request.LOGIN}
_OF_STAFF = {Request.AS_STAFF, Request.CLAIM}
_LEADS_ON = LOGINS | {Request.OPEN, Request.CLAIM}
_AS_COLLEAGUE = {
    f"FRAUD_{s}" for s in ("COLLEAGUE_NAME", "OUR_DOMAIN", "INSIDER", "ADDRESS_AS_NAME")
}
_FORGED = {"FRAUD_OUR_DOMAIN", "FRAUD_AUTH_FAILED"}


def lure(sender: Sender) -> str:
    """The strange place to which the reader is sent, or "". A service's own site is not one."""
    parties, requests = sender.parties, sender.requests
    if parties.has_page and (requests & _LEADS_ON or sender.is_ours):
        return "an attached web page"
    if parties.listed and sender.is_ours:
        return ""
    is_notice = parties.post or "@" in parties.name or Request.AS_STAFF in requests
    leads_on = bool(requests & _LEADS_ON)
    if sender.is_ours and parties.has_button:  # our own machines write their links out
        leads_on |= Request.ALARM in requests
    elif sender.is_ours and sender.colleague:  # and so do colleagues who have something to show
        leads_on = bool(requests & (_LEADS_ON - {Request.OPEN}))
    hosts = parties.link_hosts if is_notice or leads_on else parties.login_hosts
    strange = [*filter(sender.is_strange, hosts)]
    if not strange or requests & MAILBOX or requests >= CLAIM_BY_CARD:
        return "".join(strange[:1])
    if sender.is_ours:
        is_routine = sender.is_form or parties.bulk or parties.invitation or parties.automatic
        return "" if is_routine or sender.links_home or len(strange) < len(hosts) else strange[0]
    return "" if sender.links_home and not _is_posing(sender) else strange[0]


def _is_posing(sender: Sender) -> bool:
    """Whether it writes as somebody whose site is not its own."""
    parties = sender.parties
    if parties.post == "it":
        return True
    is_internal = not sender.firm_words or sender.requests & (SECRETS | _OF_STAFF)
    return not sender.is_relayed and bool(
        sender.has_odd_domain
        or (sender.colleague and not sender.may_be_namesake)
        or (parties.post in ("desk", "office") and is_internal)
        or "@" in parties.name
    )


class Doubt:
    """The signs in who sent a message, and what they make of its requests."""

    def __init__(self, sender: Sender, signs: Sequence[Evidence]) -> None:
        self.sender, self.signs, self.place = sender, signs, lure(sender)
        self.symbols = {sign.symbol for sign in signs}
        self.weight = sum(sign.score for sign in signs)
        self._is_forged = bool(signs) and self.symbols <= _FORGED
        self._is_as_colleague = not self.symbols.isdisjoint(_AS_COLLEAGUE)
        self._is_as_partner = not self._is_as_colleague and bool(self.symbols - {"FRAUD_LOOKALIKE"})
        self._is_only_named = self.symbols == {"FRAUD_COLLEAGUE_NAME"}

    @property
    def may_be_at_home(self) -> bool:
        """Whether nothing but its request tells it from a colleague's private mailbox."""
        sender = self.sender
        is_theirs = sender.is_own_mailbox or sender.mailbox.isdigit()
        return self._is_only_named and sender.is_freemail and is_theirs

    def harmful(self) -> Requests:
        """The requests by which this message could gain something."""
        sender, parties, requests = self.sender, self.sender.parties, self.sender.requests
        if not (parties.link_hosts or parties.has_file):  # a file may hold a form or a QR code
            requests -= _NEEDS_A_PLACE
        if self.signs and not (self.place or "FRAUD_LOOKALIKE_LINK" in self.symbols):
            requests -= {Request.LOGIN}
        if Request.PASSWORD not in requests and sender.is_relayed and sender.links_home:
            requests -= {Request.MAIL_PASSWORD}  # services let people sign in by their work address
        if sender.is_bounce or (parties.automatic and not parties.post):
            requests -= {Request.MAILBOX}  # it is somebody else's that is full
        if sender.is_form and Request.PAYEE not in requests:
            requests &= NO_VISITOR_ASKS
        if self._is_forged:  # an answer would go to the address's real owner
            requests -= {Request.FAVOUR, Request.RECORDS}
        if not self._is_as_colleague:
            requests -= TALK if self._is_as_partner else {Request.FAVOUR}
        if self.may_be_at_home:  # colleagues send in bills, and ask about their allowances
            requests -= {Request.INVOICE} if self.place else {Request.INVOICE, Request.CLAIM}
        return requests

    def odd(self, requests: Requests) -> Requests:
        """Those that the sender would not ordinarily make, if they were who they seem."""
        sender = self.sender
        if not self.signs:
            return requests
        if sender.parties.listed and self._is_forged:
            return frozenset()
        if sender.is_relayed and not self.place:
            diverts = {Request.NEW_ACCOUNT} if requests & BILLS else set()
            return requests & (_NO_SERVICE_ASKS | diverts)
        says_where = Request.PAYEE in requests and Request.ASSURES not in requests
        if self.symbols == {"FRAUD_OUR_DOMAIN"}:
            is_order = says_where or sender.parties.has_file or Request.SUM in requests
            return requests if is_order or self.place else requests - BILLS - _TRADE
        if self._is_as_partner:
            # A forwarded bill fails its checks, and names the supplier's own account.
            is_bill = not says_where or self._is_forged
            return requests - _TRADE - (BILLS if is_bill else set())
        if not self._is_only_named or (Request.SECRECY in requests and Request.MONEY in requests):
            return requests
        if self.weight == FAINT:  # a namesake
            return requests - BILLS - TALK
        is_calm = sender.has_common_name and Request.PRESSURE not in requests
        return requests - _SMALL_TRADE if is_calm else requests
