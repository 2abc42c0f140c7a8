"""What every connection gets, whatever its protocol: admission, a stall timer, a share of memory.

A `Guard` stands between the socket and the protocol's own `asyncio.Protocol`. Stalls are found
by one periodic sweep, so a message costs no timers.

Limits: `limits.connections`, `stall_seconds`, `message_mb` and `in_flight_mb`. The first
FREE_BYTES of each message are not counted, so stalled large mail cannot shut out ordinary mail.
SPARE_CONNECTIONS more are let in past the limit, only to have their messages turned away.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import cast

from milterd.config import MEGABYTE, Limits
from milterd.config.listeners import Listener
from milterd.errors import Deferred
from milterd.metrics import Metrics

FREE_BYTES = 128 * 1024
SPARE_CONNECTIONS = 100
# The right way to turn these away depends on the request, and on whether this is a dry run.
_WITH_SPARES = ("http", "milter", "spamd")


@dataclass(frozen=True)
class Endpoint:
    """A protocol as it is served at one address."""

    name: str
    listener: Listener
    session: Callable[["Guard"], asyncio.Protocol]
    busy_reply: bytes  # tells a peer to come back later
    farewell: bytes = b""  # said to a peer that we drop


class Connections:
    def __init__(self, limits: Limits, metrics: Metrics) -> None:
        self.limits = limits
        self.metrics = metrics
        self.open: set[Guard] = set()
        self.counts: Counter[str] = Counter()
        self.held = 0
        metrics.in_flight.set_function(lambda: self.held)

    def drop_stalled(self) -> None:
        now = monotonic()
        for guard in list(self.open):
            patience = self.limits.stall_seconds * guard.patience
            if not guard.working and now - guard.active_at > patience:
                self.metrics.limits.labels("stall_seconds").inc()
                guard.dismiss()

    def drop_idle(self) -> None:
        """For shutdown: leave only those with a message under way or a reply still to send."""
        for guard in list(self.open):
            if not (guard.in_message or guard.transport.get_write_buffer_size()):
                guard.dismiss()


class Guard(asyncio.Protocol):
    """The protocol keeps `in_message`, `patience` and `working` up to date."""

    transport: asyncio.Transport

    def __init__(self, connections: Connections, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.peer = ""
        self.spare = False  # it came past the limit of connections
        self.in_message = False
        self.patience = 1.0  # multiples of stall_seconds
        self.working = False  # the peer waits for us, so its silence is no stall
        self.active_at = monotonic()
        self._connections = connections
        self._inner = asyncio.Protocol()
        self._held = 0

    @property
    def protocol(self) -> str:
        """Its name, for the log and the metrics."""
        return self.endpoint.name

    def hold(self, size: int) -> None:
        """Account for a message that has reached `size` bytes. Raises Deferred past a limit."""
        self.in_message = True
        if self.spare:
            raise Deferred("connections")
        if size <= FREE_BYTES:
            return
        connections, limits = self._connections, self._connections.limits
        growth = size - FREE_BYTES - self._held
        if size > limits.message_mb * MEGABYTE:
            limit = "message_mb"
        elif connections.held + growth > limits.in_flight_mb * MEGABYTE:
            limit = "in_flight_mb"
        else:
            self._held += growth
            connections.held += growth
            return
        self._return_memory()
        connections.metrics.limits.labels(limit).inc()
        raise Deferred(limit)

    def finish_message(self) -> None:
        self._return_memory()
        self.in_message = self.working = False
        self.active_at = monotonic()

    def _return_memory(self) -> None:
        self._connections.held -= self._held
        self._held = 0

    def dismiss(self) -> None:
        if not (self.transport.is_closing() or self.transport.get_write_buffer_size()):
            self.transport.write(self.endpoint.farewell)
            self.transport.close()
        else:
            self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        connections, endpoint = self._connections, self.endpoint
        if not endpoint.listener.listen.path:
            self.peer = (transport.get_extra_info("peername") or ("",))[0]
        excess = connections.counts[endpoint.name] - connections.limits.connections
        if not endpoint.listener.admits(self.peer):
            self._refuse("allow_clients")
        elif excess >= (SPARE_CONNECTIONS if endpoint.name in _WITH_SPARES else 0):
            self._refuse("connections")
        else:
            self.spare = excess >= 0
            connections.open.add(self)
            connections.counts[endpoint.name] += 1
            self._inner = endpoint.session(self)
            self._inner.connection_made(transport)

    def _refuse(self, limit: str) -> None:
        self._connections.metrics.deferrals.labels(self.endpoint.name, limit).inc()
        self.transport.write(self.endpoint.busy_reply)
        self.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self._connections.open:
            self._connections.open.remove(self)
            self._connections.counts[self.endpoint.name] -= 1
        self._return_memory()
        inner, self._inner = self._inner, asyncio.Protocol()  # no cycle keeps a message alive
        inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.active_at = monotonic()
        self._inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self.active_at = monotonic()
        self._inner.resume_writing()
