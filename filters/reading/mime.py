"""Split a message into its leaf parts (RFC 2046), in one pass and without recursion.

A missing closing delimiter ends the part with its parent. A multipart in which no delimiter
occurs is read as plain text, as clients show it. Past MAX_PARTS the scan jumps to the end of the
message, so the first and the last parts are both read.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from filters.reading import limits
from filters.reading.decoding import from_transfer_encoding
from filters.reading.headers import Fields, decode_words, first, parameters, read_header, token
from filters.verdict import Evidence

_TAIL_BYTES = 65_536
_MAX_FORWARDED_BYTES = 32 << 20
_DASH_LINE = re.compile(rb"\n--(.{0,1000})")
_PREAMBLE = re.compile(rb"(?:\xef\xbb\xbf)?(?:From .*\n)?")


class Part(NamedTuple):
    media_type: str
    data: bytes
    charset: str = ""
    encoding: str = ""
    file_name: str = ""
    alternative: bool = False  # lies within a multipart/alternative


@dataclass
class Structure:
    fields: Fields
    parts: list[Part] = field(default_factory=list)
    containers: set[str] = field(default_factory=set)
    findings: set[Evidence] = field(default_factory=set)
    headers: int = 0
    dash_lines: int = 0
    forwarded_bytes: int = 0


def split(raw: bytes) -> Structure:
    preamble = _PREAMBLE.match(raw)
    start = preamble.end() if preamble else 0
    fields, body = read_header(raw, start)
    structure = Structure(fields)
    if body - start > limits.MAX_HEADER_BYTES:
        structure.findings.add(limits.LIMIT_HEADER)
    _Splitter(raw, structure).run(fields, body)
    return structure


class _Splitter:
    def __init__(self, raw: bytes, structure: Structure, forwards: int = 0) -> None:
        self._raw = raw
        self._structure = structure
        self._forwards = forwards
        # Open boundaries, outermost first, each with whether it lies in an alternative.
        self._open: dict[bytes, bool] = {}
        self._alternative = False

    def run(self, fields: Fields, body: int) -> None:
        position = self._entity(fields, body)
        while (delimiter := self._next_delimiter(position)) is not None:
            _, position, boundary, closing = delimiter
            while next(reversed(self._open)) != boundary:
                self._open.popitem()
            self._alternative = self._open[boundary]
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
        for _ in range(limits.MAX_MIME_DEPTH):
            self._structure.headers += 1
            content_type = first(fields, "content-type")
            encoding = token(first(fields, "content-transfer-encoding"))
            media_type = token(content_type)
            if not _is_message(media_type) or encoding in ("base64", "quoted-printable"):
                break
            fields, body = read_header(self._raw, body)
            self._add_forwarded_subject(fields)
        else:
            self._structure.findings.add(limits.LIMIT_DEPTH)
        named = parameters(content_type)
        if media_type.startswith("multipart/") and self._opens(media_type, named, body):
            return body
        delimiter = self._next_delimiter(body)
        end = max(delimiter[0], body) if delimiter else len(self._raw)
        data = from_transfer_encoding(self._raw[body:end], encoding)
        if "/" not in media_type or media_type.startswith("multipart/"):
            media_type = "text/plain"
        name = parameters(first(fields, "content-disposition")).get("filename") or named.get("name")
        charset = token(named.get("charset", b"")).strip("'")
        file_name = decode_words(name) if name else ""
        self._add(Part(media_type, data, charset, encoding, file_name, self._alternative))
        return end

    def _opens(self, media_type: str, named: dict[str, bytes], body: int) -> bool:
        boundary = named.get("boundary", b"").rstrip()
        if not boundary:
            return False
        if boundary in self._open:
            return True  # a reused boundary: the parts follow as the parent's
        self._open[boundary] = self._alternative or media_type == "multipart/alternative"
        delimiter = self._next_delimiter(body)
        if delimiter is None or delimiter[2:] != (boundary, False):
            del self._open[boundary]
            return False
        self._structure.containers.add(media_type)
        if len(self._open) > limits.MAX_MIME_DEPTH:
            self._structure.findings.add(limits.LIMIT_DEPTH)
        return True

    def _add(self, part: Part) -> None:
        if not (_is_message(part.media_type) or part.file_name.lower().endswith(".eml")):
            self._structure.parts.append(part)
            return
        self._structure.forwarded_bytes += len(part.data)
        if self._forwards >= limits.MAX_ENCODED_FORWARDS or self._is_spent():
            self._structure.findings.add(limits.LIMIT_TEXT)
            self._structure.parts.append(Part("text/plain", part.data))
            return
        fields, body = read_header(part.data)
        self._add_forwarded_subject(fields)
        _Splitter(part.data, self._structure, self._forwards + 1).run(fields, body)

    def _is_spent(self) -> bool:
        return self._has_too_many() or self._structure.forwarded_bytes > _MAX_FORWARDED_BYTES

    def _add_forwarded_subject(self, fields: Fields) -> None:
        self._structure.containers.add("message/rfc822")
        if subject := first(fields, "subject")[: limits.MAX_SUBJECT_CHARS]:
            self._structure.parts.append(
                Part("text/plain", decode_words(subject).encode(), "utf-8")
            )


def _is_message(media_type: str) -> bool:
    return media_type in ("message/rfc822", "message/global")
