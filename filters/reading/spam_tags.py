"""What spam filters put on a message: X-Spam fields, a Subject prefix, or a report around it.

A sender may forge these, and in training they would give the label away, so they are removed.
A field is known in any letter case, folded, or with a space before its colon.
"""

import re
from dataclasses import replace

from filters.message import Message

_HEADER_END = re.compile(rb"\n\r?\n")
# A field's name, its colon and first line, and then each line that begins with a blank.
_SPAM_FIELD = re.compile(rb"(?im)^(x-spam-[!-9;-~]*+)[ \t]*+:.*+\n?(?>[ \t].*+\n?)*+")
_TAGGED = re.compile(rb"(?im)^X-Spam-(?:Flag|Status):[ \t]*yes")
_WRAPPED_ORIGINAL = re.compile(
    rb"\nContent-Type: message/rfc822; x-spam-type=original\r?\n(?:.+\n){0,8}?\r?\n"
)
_CHECKER = re.compile(rb"(?im)^X-Spam-Checker-Version: SpamAssassin")
_WRAPPING_HOP = re.compile(rb"(?m)^Received: from localhost by \S+\s+with SpamAssassin ")
_RECEIVED = re.compile(rb"(?im)^received:.*+\n?(?>[ \t].*+\n?)*+")
# A client's address in a Received field, unless it is the loopback's.
_OTHER_HOST = re.compile(
    rb"(?i)[\[(](?>(?:IPv6:)?)(?!127\.|::1[\])])"
    rb"(?:\d+\.\d+\.\d+\.\d+|[\da-f]*:[\da-f]*:[\da-f:.]*)[\])]"
)
_FROM = re.compile(rb"(?im)^from:.*+\n?(?>[ \t].*+\n?)*+")


def header_length(raw: bytes) -> int:
    """The offset of the empty line that ends the header, or of the end of the message."""
    if raw.startswith((b"\n", b"\r\n")):
        return 0
    end = _HEADER_END.search(raw)
    return end.start() + 1 if end else len(raw)


def without_spam_fields(header: bytes, only: tuple[bytes, ...] = ()) -> bytes:
    """Remove every X-Spam field, or `only` those with these lower-case names."""
    if b"x-spam-" not in header.lower():
        return header
    if not only:
        return _SPAM_FIELD.sub(b"", header)
    return _SPAM_FIELD.sub(lambda field: b"" if field[1].lower() in only else field[0], header)


def is_tagged(raw: bytes) -> bool:
    return bool(_TAGGED.search(raw, 0, header_length(raw)))


def unwrap_report(raw: bytes) -> bytes:
    """The original within a SpamAssassin report, whose own text would give the label away.

    A sender could enclose any message in that form, and so choose what a report teaches. So the
    wrapper must have been made on this host: it has SpamAssassin's fields, it was not received
    from another host since, and it has the From of the original, which SpamAssassin copies.
    """
    wrapped = _WRAPPED_ORIGINAL.search(raw) if b"x-spam-type=original" in raw else None
    if not wrapped:
        return raw
    header, original = raw[: header_length(raw)], raw[wrapped.end() : raw.rfind(b"\n--")]
    hop = _WRAPPING_HOP.search(header)
    if not (hop and _CHECKER.search(header) and is_tagged(header)):
        return raw
    if any(map(_OTHER_HOST.search, _RECEIVED.findall(header, 0, hop.start()))):
        return raw
    return original if _sender(header) == _sender(original) else raw


def _sender(raw: bytes) -> list[bytes]:
    return b" ".join(_FROM.findall(raw, 0, header_length(raw))).lower().split()


def without_prefix(message: Message, prefix: str | None) -> Message:
    """Remove our Subject prefix. Replies carry it further in, so it goes wherever it stands."""
    prefix = (prefix or "").strip()
    if not prefix or prefix not in message.subject:
        return message
    return replace(message, subject=" ".join(message.subject.replace(prefix, " ").split()))
