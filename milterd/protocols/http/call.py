"""One HTTP request with what its handler needs, and reading its body within the limits.

A body may be compressed with zstd, as rspamc's always is. The limits hold before and after that.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field

from aiohttp import web

from milterd.config import MEGABYTE
from milterd.policy.facts import Envelope
from milterd.protocols.connections import Guard
from milterd.service import Service

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

INFLATE_STEP = 1 << 20


class Refusal(Exception):
    def __init__(self, status: int, text: str, **headers: str) -> None:
        super().__init__(text)
        self.status, self.headers = status, headers


@dataclass(slots=True)
class Call:
    service: Service
    guard: Guard
    request: web.BaseRequest
    envelope: Envelope = field(default_factory=Envelope)

    async def body(self, limit: int | None = None) -> bytes:
        headers = self.request.headers
        named = {headers.get(name, "").lower() for name in ("Compression", "Content-Encoding")}
        if named - {"", "identity", "zstd"}:
            raise Refusal(415, "the only compression supported is zstd")
        limit = limit or self.service.config.limits.message_mb * MEGABYTE
        body = await self._receive(limit)
        if "zstd" not in named:
            return body
        message = bytearray()
        for block in _inflated(body):
            message += block
            self._admit(len(message), limit)
        return bytes(message)

    async def _receive(self, limit: int) -> bytes:
        self._refuse_past(limit, self.request.content_length or 0)
        self.guard.hold(0)
        if self.request.headers.get("Expect", "").lower() == "100-continue":
            self.guard.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        blocks: list[bytes] = []
        size = 0
        while not self.request.content.at_eof():
            blocks.append(await self.request.content.readany())
            size += len(blocks[-1])
            self._admit(size, limit)
        self.guard.working = True
        return b"".join(blocks)

    def _admit(self, size: int, limit: int) -> None:
        self._refuse_past(limit, size)
        self.guard.hold(size)

    def _refuse_past(self, limit: int, size: int) -> None:
        if size > limit:
            self.service.metrics.limits.labels("request_size").inc()
            raise Refusal(413, f"the body is larger than {limit} bytes")


def _inflated(body: bytes) -> Iterator[bytes]:
    """One frame, as every client sends it. Millions of empty frames would stall the daemon."""
    inflater = zstd.ZstdDecompressor()
    try:
        yield inflater.decompress(body, INFLATE_STEP)
        while not (inflater.eof or inflater.needs_input):
            yield inflater.decompress(b"", INFLATE_STEP)
    except zstd.ZstdError:
        raise Refusal(400, "the body is not zstd data") from None
    if not inflater.eof or inflater.unused_data:
        raise Refusal(400, "the body is not one whole zstd frame")
