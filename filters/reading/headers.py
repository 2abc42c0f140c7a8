"""Header fields (RFC 5322), encoded words (RFC 2047) and parameters (RFC 2231).

Only the fields that a sender writes and a reader needs are kept. Date, Received, X-Spam-* and
the like are never picked up, so no filter can learn a label from them.
"""

import binascii
import re
from functools import lru_cache
from itertools import islice
from urllib.parse import unquote_to_bytes

from filters.reading.decoding import from_base64, to_text
from filters.reading.limits import MAX_ADDRESSES, MAX_CHARSET_CHANGES, MAX_FIELD_BYTES, both_ends

Fields = dict[str, list[bytes]]

_MAX_FIELDS = 5_000
_HEADER = re.compile(rb"(?>(?!--)[!-9;-~]++[ \t]*+:.*+\n?(?>[ \t].*+\n?)*+)*+(?:\r?\n)?")
_WANTED = re.compile(
    rb"\n(subject|from|to|cc|reply-to|in-reply-to|references|list-id|list-unsubscribe|precedence"
    rb"|message-id|date|x-mailer|user-agent|x-priority|authentication-results"
    rb"|sender|auto-submitted|x-autoreply|x-autorespond"
    rb"|content-(?:type|transfer-encoding|disposition))[ \t]*:(.*+(?>\n[ \t].*+)*+)"
)
_ENCODED_WORD = re.compile(
    rb"=\?([\w.:*-]{0,40})\?([bq])\?((?>[^?]++|(?<!=)\?(?!=))*+)\?=", re.IGNORECASE
)
_NEEDS_NO_CHARSET = re.compile(rb"[\t -<>-}]*+")  # RFC 5322's own, without "=" and HZ's "~"
_QUOTED_TEXT = rb'(?>[^"\\]++|\\.)*+'
_QUOTED = re.compile(rb'"(%b)"?' % _QUOTED_TEXT)
_PARAMETER = re.compile(
    rb'[;\s]([\w-]++)(?:(\*)(\d{1,3})?(\*)?)?\s*+=\s*+(?:"(%b)"?|([^;]*+))' % _QUOTED_TEXT
)
# In raw Big5 and GBK a backslash may be the second byte of a character.
_QUOTED_PAIR = re.compile(rb'\\(?:(?<![\x80-\xff]\\)|(?=["\\]))(.)')
# Brackets are no comment in quotes, nor in a name that lacks them, such as `name=plan (2).pdf`.
_UP_TO_COMMENT = re.compile(
    rb'(?>name=[^;"=.]{0,255}+\.|[^"(n]++|n|"%b"?)*+\(' % _QUOTED_TEXT, re.IGNORECASE
)
_COMMENT_MARK = re.compile(rb"\\.|[()]")
_TOKEN = re.compile(rb'[\s"]*+([^\s;("/]*+)(?:\s*+(/)\s*+([^\s;("]*+))?')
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
    lines = b"\n" + header[0]
    for field in islice(_WANTED.finditer(lines.lower()), _MAX_FIELDS):
        value = both_ends(lines[field.start(2) : field.end()].strip(), MAX_FIELD_BYTES)
        fields.setdefault(field[1].decode(), []).append(value.translate(None, b"\r\n"))
    return fields, header.end()


def first(fields: Fields, name: str) -> bytes:
    return fields[name][0] if name in fields else b""


def without_comments(value: bytes) -> bytes:
    """Put a blank for each comment. Comments nest, and one that is never closed is text."""
    if b"(" not in value:
        return value
    kept, position = [], 0
    while before := _UP_TO_COMMENT.match(value, position):
        depth = 1
        for mark in _COMMENT_MARK.finditer(value, before.end()):
            depth += (mark[0] == b"(") - (mark[0] == b")")
            if not depth:
                break
        else:
            break
        kept.append(before[0][:-1])
        position = mark.end()
    return b" ".join([*kept, value[position:]])


@lru_cache(maxsize=128)  # most messages have the same few types and encodings
def token(value: bytes) -> str:
    """The leading word of a field, such as the media type before its parameters."""
    word = _TOKEN.match(without_comments(value))
    assert word is not None  # the pattern matches an empty field too
    return b"".join(word.groups(b""))[:80].decode("latin-1").lower()


def decode_words(value: bytes, raw_charset: str = "") -> str:
    """The text of a field. Neighbouring words are joined as bytes: one may end mid-character.

    `raw_charset` is the body's label. Old Chinese mailers write raw headers as they do the body.
    """
    if _NEEDS_NO_CHARSET.fullmatch(value):
        return value.decode()
    if raw_charset.startswith(("utf", "unicode")):  # a body in UTF-7 says nothing of its header
        raw_charset = ""
    if b"=?" not in value:
        return to_text(value, raw_charset)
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
    if len(runs) > MAX_CHARSET_CHANGES:  # each run may cost a guess, so the rest share one
        rest = runs[MAX_CHARSET_CHANGES:]
        label = next(filter(None, (label for label, _ in rest)), None)
        runs[MAX_CHARSET_CHANGES:] = [(label, bytearray().join(data for _, data in rest))]
    return "".join(
        to_text(bytes(data), raw_charset if label is None else label) for label, data in runs
    )


def parameters(value: bytes, literal: bool = False) -> dict[str, bytes]:
    """A field's parameters, continuations joined. A file name with a charset comes as UTF-8.

    The first of each name counts, but RFC 2231's form outranks the plain one that mailers add for
    old readers. With `literal`, brackets and backslashes are ordinary characters.
    """
    if b"=" not in value:
        return {}
    plain: dict[str, bytes] = {}
    pieces: dict[str, dict[int, bytes]] = {}
    charsets: dict[str, str] = {}
    found = _PARAMETER.findall(value if literal else without_comments(value))
    for raw_name, star, number, second_star, quoted, bare in found:
        name, index = raw_name.decode().lower(), int(number or 0)
        piece = (quoted if literal else _unescaped(quoted)) or bare.strip()
        if not star:
            plain.setdefault(name, piece)
            continue
        if second_star or not number:
            if index == 0 and piece.count(b"'") >= 2:
                charset, _language, piece = piece.split(b"'", 2)
                charsets.setdefault(name, token(charset))
            piece = unquote_to_bytes(piece)
        pieces.setdefault(name, {}).setdefault(index, piece)
    for name, numbered in pieces.items():
        joined = b"".join(numbered[index] for index in sorted(numbered))
        is_text = name in charsets and name in ("name", "filename")
        plain[name] = to_text(joined, charsets[name]).encode() if is_text else joined
    return plain


def _unescaped(quoted: bytes) -> bytes:
    return _QUOTED_PAIR.sub(rb"\1", quoted) if b"\\" in quoted else quoted


def addresses(values: list[bytes]) -> list[str]:
    """The addresses in the fields, in lower case. One in a display name is not an address."""
    field = both_ends(b",".join(values), MAX_FIELD_BYTES)
    mailboxes = _QUOTED.sub(b" ", without_comments(field))
    found = [
        address
        for mailbox in mailboxes.split(b",", MAX_ADDRESSES)[:MAX_ADDRESSES]
        for address in _ANGLED_ADDRESS.findall(mailbox) or _BARE_ADDRESS.findall(mailbox)
    ]
    return [address.decode(errors="replace").lower() for address in found[:MAX_ADDRESSES]]


def display_name(value: bytes, raw_charset: str = "") -> str:
    """All of a From field but its address: `Name <a@b>`, the older `a@b (Name)`, or a mere name."""
    before, bracket, rest = value.rpartition(b"<")
    if bracket:
        name = before + rest.partition(b">")[2]
    elif address := _BARE_ADDRESS.search(value):
        name = value.replace(address[0], b"", 1)
    else:
        name = value
    name = _QUOTED.sub(lambda quoted: _unescaped(quoted[1]), name).strip()
    if name.startswith(b"(") and name.endswith(b")"):
        name = name[1:-1]
    return decode_words(name, raw_charset).strip(' \t"')
