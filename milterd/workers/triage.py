"""What a message's attachments may cost to read, and the groups with which it shares the workers.

A flood can vary any one thing about itself, and may come through the same relay as good mail. So
a message is grouped in five ways: by its client's network, its sender, its sender's domain, what
its text scored, and what its attachments cost. Good mail that differs in any of them goes first.
"""

import math
from collections.abc import Sequence
from ipaddress import ip_address, ip_network

from filters.attachments import ICON_HEADERS_WORK, MAX_ICON_BYTES
from filters.attachments.budget import MESSAGE_WORK, Budget
from filters.message import Attachment
from milterd.policy.facts import Envelope, Findings
from milterd.policy.names import user_key
from milterd.workers.waiting import WHOLE_PLACE, Ticket

# Rough prices in the budget's units, about milliseconds. They only put messages in order.
FILE_WORK = 10
UNMEASURED_FILE_WORK = 150  # a document, or a picture whose size is not known
MEGAPIXEL_WORK = MEGABYTE_WORK = 700
WHOLE_PLACE_WORK = 150  # a picture advert; a logo takes two or three tenths of a place
SCORE_BAND = 2.0
_NETWORK_BITS = {4: 24, 6: 48}


def estimate_work(attachments: Sequence[Attachment]) -> float:
    """From the files' lengths and the headers of small pictures. It runs in a text worker."""
    budget, work = Budget(ICON_HEADERS_WORK), 0.0
    for attachment in attachments:
        size = None
        if attachment.kind == "picture" and len(attachment.data) <= MAX_ICON_BYTES:
            from filters.attachments.formats import declared_size

            size = declared_size(attachment.data, budget)
        work += FILE_WORK + MEGABYTE_WORK * len(attachment.data) / 1e6
        work += MEGAPIXEL_WORK * math.prod(size) / 1e6 if size else UNMEASURED_FILE_WORK
    return min(work, MESSAGE_WORK)


def for_attachments(ticket: Ticket, envelope: Envelope, text: Findings, work: float) -> Ticket:
    sender = user_key(envelope.sender or text.author)
    groups = (
        ("client", _network(envelope.client)),
        ("sender", sender),
        ("domain", sender.rpartition("@")[2]),
        ("score", text.verdict.score // SCORE_BAND),
        ("work", int(math.log2(work))),
    )
    tenths = math.ceil(WHOLE_PLACE * min(1.0, work / WHOLE_PLACE_WORK))
    return ticket._replace(groups=groups, cost=work, tenths=tenths)


def _network(client: str) -> str:
    """One holder has many addresses. Whatever is not an address counts as one unknown client."""
    try:
        address = ip_address(client)
    except ValueError:
        return ""
    address = getattr(address, "ipv4_mapped", None) or address
    return str(ip_network((address, _NETWORK_BITS[address.version]), strict=False))
