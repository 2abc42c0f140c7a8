"""Split a message into its leaf parts (RFC 2046), in one pass and without recursion.

A missing closing delimiter ends the part with its parent. A multipart in which no delimiter
occurs is read as plain text, as clients show it. Past MAX_PARTS the scan jumps to the end of the
message, so the first and the last parts are both read.

Forwarded messages are opened, and their Subject and sender's name become text. Uuencoded files
become parts, and enriched text and delivery reports become plain text. Nothing here raises.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from filters.reading import limits
from filters.reading.decoding import from_transfer_encoding
from filters.reading.headers import (
    Fields,
    decode_words,
    display_name,
    first,
    parameters,
    read_header,
    token,
)
from filters.reading.parts import UUENCODINGS, Part, as_shown, join_flowed_lines, split_uuencoded
from filters.verdict import Evidence

__all__ = ["Part", "Structure", "split"]

_TAIL_BYTES = 65_536
_MAX_FORWARDED_BYTES = 32 << 20
_DASH_LINE = re.compile(rb"\n--(.{0,1000})")
_PREAMBLE = re.compile(rb"(?:\xef\xbb\xbf)?(?:>?From (?![ \t]*:).*\n)?")
_ENCODED = ("base64", "quoted-printable")
# These begin with a header. A later piece of a message/partial has none, and is read as text.
_MESSAGES = frozenset(
    f"message/{subtype}" for subtype in ("rfc822", "global", "news", "partial", "external-body")
)


@dataclass
class Structure:
    fields: Fields
    parts: list[Part] = field(default_factory=list)
    file_names: list[str] = field(default_factory=list)  # those of forwarded messages too
    containers: set[str] = field(default_factory=set)
    findings: set[Evidence] = field(default_factory=set)
    headers: int = 0
    dash_lines: int = 0
    forwarded_bytes: int = 0


def split(raw: bytes) -> Structure:
    start = _header_start(raw, 0)
    fields, body = read_header(raw, start)
    structure = Structure(fields)
    if body - start > limits.MAX_HEADER_BYTES:
        structure.findings.add(limits.LIMIT_HEADER)
    _Splitter(raw, structure).run(fields, body)
    return structure


def _header_start(raw: bytes, start: int) -> int:
    """Skip the byte order mark and the mbox line that a saved message may begin with."""
    preamble = _PREAMBLE.match(raw, start)
    return preamble.end() if preamble else start


def _charset(named: dict[str, bytes]) -> str:
    return token(named.get("charset", b"")).strip("'")


class _Multipart(NamedTuple):
    alternative: bool = False  # it is, or lies within, a multipart/alternative
    default_type: str = "text/plain"  # of its parts


class _Splitter:
    def __init__(self, raw: bytes, structure: Structure, forwards: int = 0) -> None:
        self._raw = raw
        self._structure = structure
        self._forwards = forwards
        self._open: dict[bytes, _Multipart] = {}  # by boundary, outermost first
        self._parent = _Multipart()

    def run(self, fields: Fields, body: int) -> None:
        position = self._entity(fields, body)
        while (delimiter := self._next_delimiter(position)) is not None:
            _, position, boundary, closing = delimiter
            while next(reversed(self._open)) != boundary:
                self._open.popitem()
            self._parent = self._open[boundary]
            if closing:
                del self._open[boundary]
            elif self._has_too_many() and position < self._tail():
                self._structure.findings.add(limits.LIMIT_PARTS)
                position = self._entity({}, self._tail())  # the end of whichever part lies there
            else:
                position = self._entity(*read_header(self._raw, position))

    def _has_too_many(self) -> bool:
        structure = self._structure
        return (
            len(structure.parts) > limits.MAX_PARTS or structure.headers > limits.MAX_PART_HEADERS
        )

    def _tail(self) -> int:
        return len(self._raw) - _TAIL_BYTES

    def _next_delimiter(self, position: int) -> tuple[int, int, bytes, bool] | None:
        """The start and end of the next delimiter line, its boundary, and whether it closes."""
        position = max(position - 1, 0)
        while self._open and (line := _DASH_LINE.search(self._raw, position)):
            position = line.end()
            name = line[1].rstrip()
            if name in self._open:
                return line.start(), position + 1, name, False
            if name.endswith(b"--") and name[:-2] in self._open:
                return line.start(), position + 1, name[:-2], True
            self._structure.dash_lines += 1
            if self._structure.dash_lines > limits.MAX_DASH_LINES and position < self._tail():
                self._structure.findings.add(limits.LIMIT_TEXT)
                position = self._tail()
        return None

    def _entity(self, fields: Fields, body: int) -> int:
        """Take in one entity whose header is read, and say where the scan goes on."""
        default_type = self._parent.default_type
        for _ in range(limits.MAX_MIME_DEPTH):
            self._structure.headers += 1
            content_type = first(fields, "content-type")
            encoding = token(first(fields, "content-transfer-encoding"))
            media_type = token(content_type) or default_type
            named = parameters(content_type)
            disposition = parameters(first(fields, "content-disposition"))
            charset = _charset(named)
            file_name = self._file_name(disposition.get("filename") or named.get("name"), charset)
            if media_type not in _MESSAGES or encoding in _ENCODED + UUENCODINGS:
                break
            fields, body = self._forwarded_header(self._raw, body)
            default_type = "text/plain"
        else:
            self._structure.findings.add(limits.LIMIT_DEPTH)
        is_multipart = media_type.startswith("multipart/")
        if is_multipart and (
            self._opens(media_type, named, body)
            or self._opens(media_type, parameters(content_type, literal=True), body)
        ):
            return body
        delimiter = self._next_delimiter(body)
        end = max(delimiter[0], body) if delimiter else len(self._raw)
        # The line end before a delimiter belongs to the delimiter.
        data_end = end - 1 if delimiter and self._raw.endswith(b"\r", body, end) else end
        data = from_transfer_encoding(self._raw[body:data_end], encoding)
        if is_multipart and encoding in _ENCODED:  # RFC 2045 forbids this, but clients open it
            self._split_decoded(b"\n" + data, {"content-type": [content_type]})
            return end
        if is_multipart or "/" not in media_type:
            media_type = "text/plain"
        if named.get("delsp", b"").lower() == b"yes" and b"flowed" in content_type.lower():
            data = join_flowed_lines(data)
        self._add(Part(media_type, data, charset, encoding, file_name, self._parent.alternative))
        return end

    def _file_name(self, name: bytes | None, charset: str) -> str:
        """Decode a file's name, and list it."""
        if not name:
            return ""
        self._structure.file_names.append(decode_words(name, charset))
        return self._structure.file_names[-1]

    def _opens(self, media_type: str, named: dict[str, bytes], body: int) -> bool:
        boundary = named.get("boundary", b"").rstrip()
        if not boundary:
            return False
        if boundary in self._open:
            return True  # a reused boundary: the parts follow as the parent's
        self._open[boundary] = _Multipart(
            self._parent.alternative or media_type == "multipart/alternative",
            "message/rfc822" if media_type == "multipart/digest" else "text/plain",
        )
        delimiter = self._next_delimiter(body)
        if delimiter is None or delimiter[2:] != (boundary, False):
            del self._open[boundary]
            return False
        self._structure.containers.add(media_type)
        if len(self._open) > limits.MAX_MIME_DEPTH:
            self._structure.findings.add(limits.LIMIT_DEPTH)
        return True

    def _add(self, part: Part) -> None:
        pieces, files = ([part], []) if self._has_too_many() else split_uuencoded(part)
        for name, data in files:
            file_name = self._file_name(name, part.charset)
            pieces.append(Part("application/octet-stream", data, file_name=file_name))
        for piece in pieces:
            if piece.media_type in _MESSAGES or piece.file_name.lower().endswith(".eml"):
                self._split_decoded(piece.data)
                continue
            self._structure.parts.append(shown := as_shown(piece))
            if shown.media_type != piece.media_type:  # the type that it came as is still a trait
                self._structure.containers.add(piece.media_type)

    def _split_decoded(self, data: bytes, fields: Fields | None = None) -> None:
        """Split what lay under a transfer encoding: a message, or the body that `fields` head."""
        self._structure.forwarded_bytes += len(data)
        if self._forwards >= limits.MAX_ENCODED_FORWARDS or self._is_spent():
            self._structure.findings.add(limits.LIMIT_TEXT)
            self._structure.parts.append(Part("text/plain", data))
            return
        header = (fields, 0) if fields else self._forwarded_header(data, 0)
        _Splitter(data, self._structure, self._forwards + 1).run(*header)

    def _is_spent(self) -> bool:
        return self._has_too_many() or self._structure.forwarded_bytes > _MAX_FORWARDED_BYTES

    def _forwarded_header(self, raw: bytes, start: int) -> tuple[Fields, int]:
        """Read a forward's header, and add the lines of it that a client shows as a part."""
        fields, body = read_header(raw, _header_start(raw, start))
        self._structure.containers.add("message/rfc822")
        charset = _charset(parameters(first(fields, "content-type")))
        subject = decode_words(first(fields, "subject"), charset)[: limits.MAX_SUBJECT_CHARS]
        name = display_name(first(fields, "from"), charset)[: limits.MAX_NAME_CHARS]
        if subject or name:
            self._structure.parts.append(Part("text/plain", f"{subject}\n{name}".encode(), "utf-8"))
        return fields, body
