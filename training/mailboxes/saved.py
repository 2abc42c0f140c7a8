"""Gives the messages in one file as they were sent, however the file was saved.

A file is one message, an Apple .emlx or an mbox, perhaps packed, and perhaps after a byte order
mark or blank lines. A short plain text with no header is a message only where the caller says so.

Errors: Unreadable, saying what the file is instead.
Limits: MAX_MESSAGE_BYTES for a message, once unpacked. An mbox may be of any size.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO

from training.mailboxes.packing import (
    BLOCK_BYTES,
    Unreadable,
    in_own_charset,
    stream_of,
    unpacked,
)

MAX_MESSAGE_BYTES = 256 << 20
MAX_TEXT_BYTES = BLOCK_BYTES // 2
_PART_HEADER_LINES = 6

_OTHER_FILES = {
    rb"CRYPTED\x03\x07": "is encrypted by Dovecot; read that mailbox through `training.imap`",
    rb"\d M[0-9a-f]+ C[0-9a-f]+\n": "is a Dovecot dbox file; read it through `training.imap`",
    rb"\xd0\xcf\x11\xe0": "is an Outlook .msg or an Office file; save the message as .eml",
    rb"!BDN": "is an Outlook data file; export its mail as an mbox",
    rb"PK[\x03\x05]": "is a zip archive or an Office file, not mail",
    rb"Rar!\x1a|7z\xbc\xaf|(?s:.{257})ustar[\0 ]": "is an archive, not mail; unpack it",
    rb"%PDF-|\{\\rtf": "is a document, not mail",
}
_OTHER_FILE = re.compile(b"|".join(b"(%b)" % magic for magic in _OTHER_FILES))
_LEAD = re.compile(rb"(?:\xef\xbb\xbf)*(?:[ \t\r\n]*[\r\n])?")
_EMLX_LENGTH = re.compile(rb"(\d{1,10}) *\r?\n(?=[!-9;-~]+:)")
_FIELD = re.compile(rb"[!-9;-~]+[ \t]*:")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_MAIL_FIELD = re.compile(
    rb"(?im)^(?:from|to|cc|subject|date|received|return-path|delivered-to|message-id|reply-to"
    rb"|sender|mime-version|content-[\w-]+|dkim-signature|authentication-results|x-[\w-]+)[ \t]*:"
)
_CONTROL = re.compile(rb"[\0-\x08\x10-\x19\x1c-\x1f]")
_MARKUP = re.compile(rb'(?i)\s*(?:<[!?]|<html|<svg|\[?\s*\{\s*"|#!/|BEGIN:V|-----BEGIN )')
_FROM_LINE = re.compile(rb"From (?![ \t]*:)")
_DATED_FROM_LINE = re.compile(rb"From \S+ +\w{3},? .{0,20}\d:\d\d")
_ESCAPED_FROM = re.compile(rb">+From ")
_ENCLOSURE = re.compile(rb"(?i)content-type:\s*message/rfc822")


class PlainText(Unreadable):
    """The file is a short text with no mail header."""

    def __init__(self, text: bytes) -> None:
        super().__init__("is a text with no mail header")
        self.text = text


def messages_in(stream: IO[bytes], single: bool = False) -> Iterator[bytes]:
    """With `single`, as for a Maildir's file, no line in the body can begin another message."""
    head, rest, was_wide = unpacked(stream)
    if other := _OTHER_FILE.match(head):
        raise Unreadable(list(_OTHER_FILES.values())[(other.lastindex or 1) - 1])
    head = _LEAD.sub(b"", head, count=1)
    if b"\n" not in head and b"\r" in head:  # the line ends of old Macs
        head, rest = head.replace(b"\r", b"\n"), (block.replace(b"\r", b"\n") for block in rest)
    messages = _split(head, rest, single)
    return map(in_own_charset, messages) if was_wide else messages


def _split(head: bytes, rest: Iterator[bytes], single: bool) -> Iterator[bytes]:
    if head and not _has_header(head):
        if _CONTROL.search(head) or _MARKUP.match(head):
            raise Unreadable("is not mail")
        if len(head) > MAX_TEXT_BYTES:
            raise Unreadable("has no mail header, and is too long for a short text")
        raise PlainText(head)
    if emlx := _EMLX_LENGTH.match(head):
        yield _whole(head, rest)[emlx.end() :][: int(emlx[1])]
    elif _FROM_LINE.match(head):
        stream = stream_of(chain([head], rest))
        stream.readline()
        yield from _split_mbox(iter(partial(stream.readline, MAX_MESSAGE_BYTES), b""), single)
    else:
        yield _whole(head, rest)


def _has_header(head: bytes) -> bool:
    """One field of mail will do in a header that begins well, and two after a damaged line."""
    header = _BLANK_LINE.split(head, maxsplit=1)[0]
    fields = _MAIL_FIELD.finditer(header)
    first = next(fields, None)
    if first is None or b"\0" in header[: first.start()]:
        return False
    begins_well = _FIELD.match(head) or _FROM_LINE.match(head) or _EMLX_LENGTH.match(head)
    return bool(begins_well or next(fields, None))


def _whole(head: bytes, rest: Iterator[bytes]) -> bytes:
    blocks, size = [], 0
    for block in chain([head], rest):
        blocks.append(block)
        size = _checked(size + len(block))
    return b"".join(blocks)


def _split_mbox(lines: Iterable[bytes], single: bool) -> Iterator[bytes]:
    message: list[bytes] = []
    size = 0
    at_separator = False
    for line in lines:
        if at_separator and _FIELD.match(line):
            yield b"".join(message[: -2 if _is_blank(message[-2]) else -1])
            message, size = [], 0
        at_separator = line.startswith(b"From ") and not single and _separates(line, message)
        message.append(line[1:] if _ESCAPED_FROM.match(line) else line)
        size = _checked(size + len(line))
    yield b"".join(message)


def _separates(line: bytes, before: list[bytes]) -> bool:
    """Whether a "From " line begins a message, provided that a header field follows it."""
    if not before or not _FROM_LINE.match(line):
        return False
    if not _is_blank(before[-1]):
        return bool(_DATED_FROM_LINE.match(line))
    for earlier in reversed(before[-_PART_HEADER_LINES - 1 : -1]):
        if _is_blank(earlier):
            break
        if _ENCLOSURE.match(earlier):  # a forwarded message may bring its own "From " line
            return False
    return True


def _is_blank(line: bytes) -> bool:
    return line in (b"\n", b"\r\n")


def _checked(size: int) -> int:
    if size > MAX_MESSAGE_BYTES:
        raise Unreadable(f"a message is larger than {MAX_MESSAGE_BYTES >> 20} MB")
    return size
