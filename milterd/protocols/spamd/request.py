"""Reads one spamd request (SpamAssassin's spamd/PROTOCOL), or Exim's RSPAMC variant. No I/O.

Errors: Refusal, carrying a status of sysexits.h. Limits: MAX_HEAD; the caller bounds the body,
also step by step while it is inflated.
"""

import os
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field

MAX_HEAD = 128 * 1024
INFLATE_STEP = 1 << 20
_FIRST_LINE = re.compile(r"([A-Z_]+) (R?SPAMC)/(\d{1,3})\.(\d{1,3})")
_LENGTH = re.compile(r"[0-9]{1,18}")
_END_OF_HEAD = re.compile(rb"\n\r?\n")


class Refusal(Exception):
    def __init__(self, text: str, status: int = os.EX_PROTOCOL) -> None:
        super().__init__(text)
        self.status = status


@dataclass
class Request:
    command: str
    rspamc: bool
    version: tuple[int, int]
    headers: dict[str, list[str]] = field(default_factory=dict)
    message: bytes = b""

    def header(self, name: str) -> str:
        return self.headers.get(name, [""])[0]


class RequestReader:
    """`hold` is told each size that the message reaches, and may raise to stop it."""

    def __init__(self, hold: Callable[[int], None]) -> None:
        self._hold = hold
        self._buffer = bytearray()
        self.request: Request | None = None  # once its head has been read
        self._length: int | None = None

    def feed(self, data: bytes) -> Request | None:
        searched = max(0, len(self._buffer) - 2)
        self._buffer += data
        if self.request is None:
            end = _END_OF_HEAD.search(self._buffer, searched, MAX_HEAD)
            if not end:
                if len(self._buffer) >= MAX_HEAD:
                    raise Refusal("Request header too long")
                return None
            self.request = self._read_head(self._buffer[: end.start()].decode(errors="replace"))
            del self._buffer[: end.end()]
        self._hold(len(self._buffer))
        if self._length is None or len(self._buffer) < self._length:
            return None
        del self._buffer[self._length :]
        return self._finish(self.request)

    def feed_end(self) -> Request:
        """Without a Content-length, the message ends when the client stops sending."""
        if self.request is None or self._length is not None:
            raise Refusal("Request cut short")
        return self._finish(self.request)

    def _read_head(self, head: str) -> Request:
        first, *lines = head.split("\n")
        if not (match := _FIRST_LINE.fullmatch(first.strip())):
            raise Refusal("Bad request line")
        request = Request(match[1], match[2] == "RSPAMC", (int(match[3]), int(match[4])))
        for line in lines:
            name, colon, value = line.partition(":")
            if not colon:
                raise Refusal("Bad header line")
            request.headers.setdefault(name.strip().lower(), []).append(value.strip())
        if request.command == "PING":
            self._length = 0
        elif "content-length" in request.headers:
            if not _LENGTH.fullmatch(request.header("content-length")):
                raise Refusal("Bad Content-length")
            self._length = int(request.header("content-length"))
        return request

    @property
    def declared_length(self) -> int:
        return self._length or 0

    def _finish(self, request: Request) -> Request:
        body, self._buffer = bytes(self._buffer), bytearray()
        compression = request.header("compress")
        if compression not in ("", "zlib"):
            raise Refusal("Unknown compression")
        request.message = self._inflate(body) if compression else body
        return request

    def _inflate(self, data: bytes) -> bytes:
        inflater, message = zlib.decompressobj(), bytearray()
        try:
            while not inflater.eof:
                step = inflater.decompress(data, max(INFLATE_STEP, len(data)))
                if not (step or inflater.eof):
                    raise zlib.error
                message += step
                self._hold(len(message))
                data = inflater.unconsumed_tail
        except zlib.error:
            raise Refusal("Bad zlib data", os.EX_DATAERR) from None
        return bytes(message)
