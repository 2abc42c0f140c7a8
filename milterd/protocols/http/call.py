"""One HTTP request with what its handler needs, and reading its body within the limits."""

from dataclasses import dataclass, field

from aiohttp import web

from milterd.config import MEGABYTE
from milterd.policy.facts import Envelope
from milterd.protocols.connections import Guard
from milterd.service import Service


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
        headers, content = self.request.headers, self.request.content
        if "Compression" in headers or headers.get("Content-Encoding", "identity") != "identity":
            raise Refusal(415, "compressed requests are not supported")
        limit = limit or self.service.config.limits.message_mb * MEGABYTE
        blocks: list[bytes] = []
        size = 0
        self.guard.in_message = True
        while max(size, self.request.content_length or 0) <= limit:
            if content.at_eof():
                self.guard.working = True
                return b"".join(blocks)
            if not blocks and headers.get("Expect", "").lower() == "100-continue":
                self.guard.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            blocks.append(await content.readany())
            size += len(blocks[-1])
            self.guard.hold(min(size, limit))
        self.service.metrics.limits.labels("request_size").inc()
        raise Refusal(413, f"the body is larger than {limit} bytes")
