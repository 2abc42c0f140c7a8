"""Joins the spamd protocol to its socket and to the service: one request a connection.

Overload and faults of ours are EX_TEMPFAIL. Most clients deliver such mail unfiltered, so theirs
waits for a worker as long as it can. TELL is refused unless the client is listed in
`spamd.learn_clients`. It speaks for its User, or for the admin if that is root or absent.
"""

import asyncio
import os
from typing import cast

from filters.errors import InputError
from milterd.config import MEGABYTE
from milterd.config.addresses import within
from milterd.config.listeners import LOOPBACK, Spamd
from milterd.errors import Deferred, Held
from milterd.policy.facts import Envelope
from milterd.policy.names import bare_address
from milterd.policy.reporters import Label
from milterd.protocols.connections import Guard
from milterd.protocols.spamd import response
from milterd.protocols.spamd.request import Refusal, Request, RequestReader
from milterd.service import Service

BUSY = response.status(os.EX_TEMPFAIL, "EX_TEMPFAIL")
# Each is a little less than the client waits.
SPAMC_WAIT_SECONDS, EXIM_WAIT_SECONDS = 540.0, 110.0
_EXIM_VERSION = (1, 2)
_ADMIN_LOGINS = ("root", "")  # without -u, spamc sends the Unix login of whoever runs it


class SpamdShell(asyncio.Protocol):
    def __init__(self, service: Service, guard: Guard) -> None:
        self._service, self._guard, self._transport = service, guard, guard.transport
        self._reader: RequestReader | None = RequestReader(guard.hold)  # None once it has read
        self._answering: asyncio.Task[None] | None = None

    def data_received(self, data: bytes) -> None:
        if self._reader:
            self._read(self._reader, data)

    def eof_received(self) -> bool:
        if self._reader:
            self._read(self._reader, None)
        return self._answering is not None

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answering:
            self._answering.cancel()

    def _read(self, reader: RequestReader, data: bytes | None) -> None:
        try:
            request = reader.feed_end() if data is None else reader.feed(data)
            if reader.declared_length > self._service.config.limits.message_mb * MEGABYTE:
                self._guard.hold(reader.declared_length)
        except (Refusal, Deferred) as error:
            # Closing on a client that is still sending would reset the line and lose the reply.
            self._reader = None
            self._guard.finish_message()
            self._transport.write(self._explain(error, reader.request))
            self._transport.write_eof()
            return
        if request:
            self._reader = None
            self._answering = asyncio.create_task(self._respond(request))

    async def _respond(self, request: Request) -> None:
        self._guard.working = True
        try:
            reply = await self._answer(request)
        except Exception as error:
            reply = self._explain(error, request)
        self._guard.working, self._answering = False, None
        if not self._transport.is_closing():
            self._transport.write(reply)
            self._transport.close()

    def _explain(self, error: Exception, request: Request | None) -> bytes:
        if isinstance(error, Refusal):
            return response.status(error.status, str(error))
        if isinstance(error, InputError):
            return response.status(os.EX_DATAERR, str(error))
        envelope = _envelope(request) if request else Envelope()
        if isinstance(error, Held):
            self._service.defer(self._guard.protocol, envelope, error)
            return response.soft_reject(error.detail)
        if request and request.command in response.BODIES.keys() - response.RETURN_MAIL:
            passed = self._service.pass_or_defer(self._guard.protocol, envelope, error)
            return response.verdict(request, passed) if passed else BUSY
        self._service.defer(self._guard.protocol, envelope, error)
        return BUSY

    async def _answer(self, request: Request) -> bytes:
        if request.command == "PING":
            return response.PONG
        if request.command == "TELL":
            allowed = cast(Spamd, self._guard.endpoint.listener).learn_clients
            if not within(self._guard.peer or LOOPBACK, allowed):
                raise Refusal("TELL is off for this client: see spamd.learn_clients", os.EX_NOPERM)
            user = request.header("user")
            return await self._tell(request, None if user in _ADMIN_LOGINS else user)
        if request.command not in response.BODIES:
            raise Refusal("Unknown command")
        envelope = _envelope(request)
        is_exim = request.rspamc or request.version <= _EXIM_VERSION
        seconds = EXIM_WAIT_SECONDS if is_exim else SPAMC_WAIT_SECONDS
        decision, _ = await self._service.check(
            envelope, request.message, can_defer=False, wait_seconds=seconds
        )
        self._service.record(self._guard.protocol, envelope, decision)
        return response.verdict(request, decision)

    async def _tell(self, request: Request, user: str | None) -> bytes:
        kind = request.header("message-class").lower()
        setting, removing = "local" in request.header("set"), "local" in request.header("remove")
        if setting == removing or (setting and kind not in ("spam", "ham")):
            raise Refusal("TELL needs Set: local with a Message-class, or Remove: local")
        label = cast(Label, kind if setting else "forget")
        changed = await self._service.learn(self._guard.protocol, request.message, label, user)
        return response.told(("DidSet" if setting else "DidRemove") if changed else None)


class ReportShell(SpamdShell):
    """The socket for users' reports. It takes TELL alone, and never speaks for the admin."""

    async def _answer(self, request: Request) -> bytes:
        if request.command != "TELL" or not request.header("user"):
            raise Refusal("Only TELL with a User is taken here", os.EX_NOPERM)
        return await self._tell(request, request.header("user"))


def _envelope(request: Request) -> Envelope:
    """To spamd, User is the recipient. To Rspamd, it is the sender's login."""
    user = request.header("user")
    if not request.rspamc:
        return Envelope(recipients=[user] if user else [])
    return Envelope(
        queue_id=request.header("queue-id"),
        client=request.header("ip"),
        user=user,
        sender=bare_address(request.header("from")),
        recipients=[bare_address(path) for path in request.headers.get("rcpt", ())],
    )
