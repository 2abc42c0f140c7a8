"""The grounds for trusting an incoming message: it answers us, or a correspondent provably sent it.

Together they come to 8 points at most. `identity.py` withholds them at any sign of fraud.
"""

from collections.abc import Iterator

from filters.requests import Request
from filters.verdict import Evidence, Verdict
from milterd.policy.expectations import MAILBOX
from milterd.policy.sender import Sender

REPLY = -5.0
STRANGERS_REPLY = -2.0  # anyone who reads a list or an archive can quote a Message-ID
KNOWN_ADDRESS = -3.0
KNOWN_FIRM = -1.5
# A correspondent's mailbox may be stolen too, and these are what a thief would ask.
_NEVER_TRUSTED = MAILBOX | {Request.NEW_ACCOUNT}


def credits(sender: Sender, verdict: Verdict) -> Iterator[Evidence]:
    if sender.answers_us and sender.parties.bounce:
        yield Evidence("TRUST_BOUNCE", REPLY, "a report on a message that we sent")
        return
    if sender.requests & _NEVER_TRUSTED:
        return
    if sender.answers_us:
        points = REPLY if sender.is_known else STRANGERS_REPLY
        yield Evidence("TRUST_REPLY", points, "a reply to a message that we sent")
    if not sender.is_vouched:
        # The filters take any new thread from a free mailbox for a first contact.
        wrongly = sum(
            e.score for e in verdict.evidence if e.symbol == "SIGN_FREEMAIL_FIRST_CONTACT"
        )
        if sender.is_written_to and wrongly > 0:
            points = max(-wrongly, KNOWN_ADDRESS)
            yield Evidence("TRUST_NOT_FIRST", points, f"we write to {sender.address}")
        return
    if sender.is_written_to:
        yield Evidence("TRUST_CORRESPONDENT", KNOWN_ADDRESS, f"we write to {sender.address}")
    elif sender.is_rescued:
        description = f"mail from {sender.address} was reported as good"
        yield Evidence("TRUST_RESCUED", KNOWN_ADDRESS, description)
    elif sender.is_at_known_firm:
        yield Evidence("TRUST_CORRESPONDENT", KNOWN_FIRM, f"we write to others at {sender.party}")
