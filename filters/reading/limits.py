"""How much of a message is read, and what is kept of anything larger.

Padding goes before or after an advert, so whatever is too long keeps both of its ends.
Structure that no real mail has adds points; mere size adds none.
"""

from collections.abc import Sequence
from typing import AnyStr

from filters.verdict import Evidence

MAX_FIELD_BYTES = 16_384
MAX_HEADER_BYTES = 262_144  # Postfix cuts a single field at 102,400
MAX_MIME_DEPTH = 40
MAX_ENCODED_FORWARDS = 3
MAX_PARTS = 2_000
MAX_PART_HEADERS = 20_000  # those of multiparts and forwards too
MAX_DASH_LINES = 400_000  # lines that may be a MIME delimiter
MAX_TEXT_BYTES = 1_000_000  # of all plain and HTML parts together
MAX_TEXT_CHARS = 24_000  # of visible text
MAX_PAGE_WORK = 800  # on the styles and drawings of all parts, in the units of `Budget`
MAX_SUBJECT_CHARS = 1_000
MAX_NAME_CHARS = 200  # of a sender's name or a file name
MAX_CHARSET_CHANGES = 8  # within one header field
MAX_VIEWS = 4
MAX_LINKS = 200
MAX_ADDRESSES = 200
MAX_ATTACHMENTS = 200

_ABSURD = 4.0
LIMIT_DEPTH = Evidence("LIMIT_DEPTH", _ABSURD, f"MIME parts nested over {MAX_MIME_DEPTH} deep")
LIMIT_PARTS = Evidence("LIMIT_PARTS", _ABSURD, f"over {MAX_PARTS} MIME parts; both ends were read")
LIMIT_HEADER = Evidence("LIMIT_HEADER", 2.0, f"a header of over {MAX_HEADER_BYTES} bytes")
LIMIT_HTML = Evidence("LIMIT_HTML", _ABSURD, "absurdly nested HTML; read without its styles")
LIMIT_MARKUP = Evidence("LIMIT_MARKUP", 0.0, "very large HTML; read without its styles")
LIMIT_TEXT = Evidence("LIMIT_TEXT", 0.0, "very long text; its start and end were read")
LIMIT_ATTACHMENTS = Evidence(
    "LIMIT_ATTACHMENTS", 0.0, f"only the {MAX_ATTACHMENTS} largest attachments were kept"
)


def both_ends(data: AnyStr, limit: int) -> AnyStr:
    """At most `limit` items: two thirds from the start, the rest from the end."""
    if len(data) <= limit:
        return data
    head = limit // 3 * 2
    return data[:head] + data[len(data) - (limit - head) :]


def fair_share(sizes: Sequence[int], budget: int) -> int:
    """The largest cap on each size that keeps their sum within `budget`.

    Small parts stay whole, so a huge part cannot push a short advert out of the reading.
    """
    for done, size in enumerate(sorted(sizes)):
        share = budget // (len(sizes) - done)
        if size > share:
            return share
        budget -= size
    return max(sizes, default=0)
