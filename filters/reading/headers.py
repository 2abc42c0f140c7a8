"""Header fields (RFC 5322), encoded words (RFC 2047) and parameters (RFC 2231).

Only the fields that a sender writes and a reader needs are kept. Date, Received, X-Spam-* and
the like are never picked up, so no filter can learn a label from them.
"""

import binascii
import re
from itertools import islice
from urllib.parse import unquote_to_bytes

from filters.reading.decoding import from_base64, to_text
from filters.reading.limits import MAX_ADDRESSES, MAX_FIELD_BYTES, both_ends

Fields = dict[str, list[bytes]]

_MAX_FIELDS = 5_000
_HEADER = re.compile(rb"(?>(?!--)[!-9;-~]++[ \t]*+:.*+\n?(?>[ \t].*+\n?)*+)*+(?:\r?\n)?")
_WANTED = re.compile(
    rb"\n(subject|from|to|cc|reply-to|in-reply-to|references|list-id|list-unsubscribe|precedence"
    rb"|message-id|x-mailer|user-agent|x-priority|authentication-results"
    rb"|content-(?:type|transfer-encoding|disposition))[ \t]*:(.*+(?>\n[ \t].*+)*+)",
    re.IGNORECASE,
)
_ENCODED_WORD = re.compile(rb"=\?([\w.:*-]{1,40})\?([bq])\?([^?]*+)\?=", re.IGNORECASE)
_PARAMETER = re.compile(
    rb';\s*+([\w-]++)(?:\*(\d{1,3}))?(\*)?\s*+=\s*+(?:"((?>[^"\\]|\\.)*+)"?|([^;]*+))'
)
_QUOTED_OR_COMMENT = re.compile(rb'"(?>[^"\\]|\\.)*+"?|\([^()]*+\)')
_ADDRESS = rb'[^\s<>@,;:"()]++@[^\s<>@,;:"()]++'
_ANGLED_ADDRESS = re.compile(rb"<\s*+(%b)\s*+>" % _ADDRESS)
_BARE_ADDRESS = re.compile(rb'(?<![^\s<>@,;:"()])%b' % _ADDRESS)


def read_header(data: bytes, start: int = 0) -> tuple[Fields, int]:
    """The wanted fields of the header at `start`, unfolded, and where its body begins.

    As in Postfix, a line that is no field begins the body, blank line or not.
    """
    header = _HEADER.match(data, start)
    assert header is not None  # the pattern matches an empty header too
    fields: Fields = {}
    for field in islice(_WANTED.finditer(b"\n" + header[0]), _MAX_FIELDS):
        value = both_ends(field[2].strip(), MAX_FIELD_BYTES).replace(b"\r", b"").replace(b"\n", b"")
        fields.setdefault(field[1].lower().decode(), []).append(value)
    return fields, header.end()


def first(fields: Fields, name: str) -> bytes:
    return fields[name][0] if name in fields else b""


def token(value: bytes) -> str:
    """The leading word of a field, such as the media type before its parameters."""
    words = value.partition(b";")[0].partition(b"(")[0].split(None, 1)
    return words[0][:80].strip(b'"').decode("latin-1").lower() if words else ""


def decode_words(value: bytes, raw_charset: str = "") -> str:
    """The text of a field. Neighbouring words are joined as bytes: one may end mid-character."""
    if b"=?" not in value:
        return to_text(value, raw_charset) if value else ""
    runs: list[tuple[str | None, bytearray]] = []
    position = 0
    for word in _ENCODED_WORD.finditer(value):
        between = value[position : word.start()]
        if between.strip():
            runs.append((None, bytearray(between)))
        charset = word[1].decode().partition("*")[0].lower()
        is_base64 = word[2] in b"bB"
        data = from_base64(word[3]) if is_base64 else binascii.a2b_qp(word[3], header=True)
        if not runs or runs[-1][0] != charset:
            runs.append((charset, bytearray()))
        runs[-1][1].extend(data)
        position = word.end()
    if value[position:]:
        runs.append((None, bytearray(value[position:])))
    return "".join(
        to_text(bytes(data), raw_charset if label is None else label) for label, data in runs
    )


def parameters(value: bytes) -> dict[str, bytes]:
    """A field's parameters, continuations joined. One that names its charset comes as UTF-8."""
    if b"*" not in value:  # the first of each name counts
        found = reversed(_PARAMETER.findall(value))
        return {
            name.decode().lower(): quoted or plain.strip() for name, _, _, quoted, plain in found
        }
    pieces: dict[str, dict[int, bytes]] = {}
    charsets: dict[str, str] = {}
    for raw_name, number, extended, quoted, plain in _PARAMETER.findall(value):
        name, index, piece = raw_name.decode().lower(), int(number or 0), quoted or plain.strip()
        if extended and index == 0 and piece.count(b"'") >= 2:
            charset, _language, piece = piece.split(b"'", 2)
            charsets[name] = token(charset)
        piece = unquote_to_bytes(piece) if extended else piece
        pieces.setdefault(name, {}).setdefault(index, piece)
    joined = {name: b"".join(p[i] for i in sorted(p)) for name, p in pieces.items()}
    return joined | {name: to_text(joined[name], cs).encode() for name, cs in charsets.items()}


def addresses(values: list[bytes]) -> list[str]:
    """The addresses in the fields, in lower case. One in a display name is not an address."""
    mailboxes = _QUOTED_OR_COMMENT.sub(b" ", both_ends(b",".join(values), MAX_FIELD_BYTES))
    found = [
        address
        for mailbox in mailboxes.split(b",", MAX_ADDRESSES)[:MAX_ADDRESSES]
        for address in _ANGLED_ADDRESS.findall(mailbox) or _BARE_ADDRESS.findall(mailbox)
    ]
    return [address.decode(errors="replace").lower() for address in found[:MAX_ADDRESSES]]


def display_name(value: bytes, raw_charset: str) -> str:
    return decode_words(value.rpartition(b"<")[0], raw_charset).strip(' \t"')
