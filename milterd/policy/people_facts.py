"""One stored fact about the site's people.

It is apart from `people.py` so that a command can open the store without loading the filters.
"""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """The values are stored."""

    OUR_DOMAIN = "domain"
    COLLEAGUE = "colleague"  # a name's key, with the name
    CORRESPONDENT = "to"  # an address that we wrote to
    CONTACT = "contact"  # a name's key, with the correspondent's address
    RESCUED = "rescued"  # a sender's address, with the digest of the rescued message
    SENT = "sent"  # a Message-ID


class Fact(NamedTuple):
    kind: str
    key: str
    value: str = ""
