"""The text of a message that the full reader could not get through.

No MIME tree and no HTML tree are built, and only the two ends of the message are looked at.
"""

import re

from filters.message import Message
from filters.reading import limits
from filters.reading.attachments import kind_of
from filters.reading.body import tidy
from filters.reading.decoding import from_base64, from_quoted_printable, to_text
from filters.reading.direction import in_shown_order
from filters.reading.headers import decode_words, first, read_header
from filters.reading.links import links_in
from filters.reading.markup import strip_tags
from filters.verdict import Evidence

SALVAGED = Evidence("LIMIT_TEXT_ONLY", 0.0, "the message could not be read; its text was judged")
_MAX_BYTES = 200_000
_MAX_BLOCKS = 50  # the longest are read; each may cost a guess at its charset
_BASE64_LINES = re.compile(rb"^(?>[A-Za-z0-9+/]{40,}+=*+\r?\n)++(?:[A-Za-z0-9+/]++=*+\r?$)?", re.M)
_MIME_LINES = re.compile(rb"^(?:--\S++|content-[\w-]++:.*+)\r?$", re.IGNORECASE | re.MULTILINE)


def read_salvage(raw: bytes) -> Message:
    fields, start = read_header(raw)
    data = _MIME_LINES.sub(b"", limits.both_ends(raw[start:], _MAX_BYTES))
    pieces = [from_quoted_printable(_BASE64_LINES.sub(b"", data))]
    blocks = sorted(dict.fromkeys(_BASE64_LINES.findall(data)), key=len, reverse=True)
    pieces += map(from_base64, blocks[:_MAX_BLOCKS])
    texts = [to_text(piece) for piece in pieces if not kind_of(piece) and b"\0" not in piece[:999]]
    text = limits.both_ends(tidy(strip_tags("\n".join(texts))), limits.MAX_TEXT_CHARS)
    subject = tidy(decode_words(first(fields, "subject")))[: limits.MAX_SUBJECT_CHARS]
    subject, text = in_shown_order(subject), in_shown_order(text)
    return Message(subject, text, links=tuple(links_in(text)), findings=(SALVAGED,))
