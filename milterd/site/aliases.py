"""Which other addresses reach a reporter, as the header of their own copy shows.

Only what our own servers wrote is believed: the delivery fields above the first Received, and the
`for` clause of each Received down to the one that took the message from outside. To and Cc are
the sender's word and may name colleagues, so they count only for a role such as sales@.

Limits: MAX_ALIASES for each report, from the first MAX_HEADER_BYTES.
"""

import re
from email.parser import BytesHeaderParser
from typing import NamedTuple

from milterd.policy.names import user_key
from milterd.policy.reporters import ADMIN, names_of

MAX_ALIASES = 8
MAX_HEADER_BYTES = 65_536

_FOR = re.compile(r"\sfor\s+(<?[^\s<>;]+>?)\s*;")
_CLIENT = re.compile(r"\[(?!127\.|(?:IPv6:)?::1\])(?:IPv6:)?[0-9a-f.:]+\]", re.IGNORECASE)
_LMTP = re.compile(r"\swith\s+LMTP")
# RFC 2142's mailbox names, and the other common ones in English and pinyin.
_ROLE = re.compile(
    r"(?:info|marketing|sales?|support|abuse|noc|security|(?:post|host|web)master|admin|contact"
    r"|office|hello|help(?:desk)?|service|team|staff|all|everyone|hr|jobs|careers|billing|finance"
    r"|account(?:s|ing)|invoices?|orders?|purchas(?:e|ing)|[ei]nquir(?:y|ies)|press|legal|it"
    r"|reception|export|kefu|xiaoshou|caiwu|caigou|zhaopin|renshi)\d*@"
)


class Delivery(NamedTuple):
    """The addresses in a copy's header, each as a `user_key`."""

    mailboxes: tuple[str, ...] = ()  # Delivered-To
    original: tuple[str, ...] = ()  # the envelope's recipient, before aliases were expanded
    received_for: tuple[str, ...] = ()
    named: tuple[str, ...] = ()  # To and Cc

    def aliases_of(self, reporter: str) -> list[str]:
        if reporter == ADMIN:
            return []

        def has_reporter(found: tuple[str, ...]) -> bool:
            return any(reporter in names_of(address) for address in found)

        if self.mailboxes and not has_reporter(self.mailboxes):
            # This is somebody else's copy, or Delivered-To holds the alias itself.
            found = [address for address in self.mailboxes if _ROLE.match(address)]
        else:
            routed = self.original + self.received_for + self.mailboxes
            found = [address for address in routed if not has_reporter((address,))]
            if not found and not has_reporter(self.original + self.named):
                domain = (self.mailboxes or (reporter,))[0].rpartition("@")[2]
                found = [a for a in self.named if _ROLE.match(a) and a.endswith(f"@{domain}")]
        return list(dict.fromkeys(found))[:MAX_ALIASES]


def read_delivery(raw: bytes) -> Delivery:
    values: dict[str, list[str]] = {name: [] for name in Delivery._fields}
    above_received = inside = True
    for name, value in BytesHeaderParser().parsebytes(raw[:MAX_HEADER_BYTES]).raw_items():
        match name.lower():
            case "delivered-to" if above_received:
                values["mailboxes"].append(value)
            case "x-original-to" | "envelope-to" if above_received:
                values["original"].append(value)
            case "received" if inside:
                values["received_for"] += _FOR.findall(value)
                above_received = False
                inside = bool(_LMTP.search(value) or not _CLIENT.search(value))
            case "to" | "cc":
                values["named"].append(value)
    return Delivery(*map(_keys, values.values()))


def _keys(values: list[str]) -> tuple[str, ...]:
    from filters.reading.headers import addresses

    found = addresses([value.encode(errors="surrogateescape") for value in values])
    return tuple(user_key(address) for address in found if address.isprintable())
