"""One SMTP session, relayed to the next hop in lockstep (RFC 5321, on aiosmtpd).

MAIL and RCPT are forwarded byte for byte, and answered with the next hop's own reply. So is the
end of data: 250 is said only after the next hop has said it, or the quarantine has the message.
Every fault of ours is a 451. After the queue, recipients with different actions get their own copy.

Limits: a command line of MAX_COMMAND bytes; MAX_RECIPIENTS; those of `Guard`.
"""

from asyncio import get_running_loop
from collections import defaultdict
from contextlib import suppress
from time import monotonic
from typing import cast

from aiosmtpd.smtp import SMTP

from milterd.config.listeners import Proxy
from milterd.errors import Deferred
from milterd.policy.facts import Envelope
from milterd.policy.names import bare_address
from milterd.protocols.connections import Guard
from milterd.protocols.replies import TRY_LATER, try_later
from milterd.protocols.smtp.client import Client
from milterd.protocols.smtp.copies import Recipient
from milterd.protocols.smtp.data import DataReader
from milterd.protocols.smtp.transaction import Relay, Transaction

BUSY = b"421 4.3.2 Service not available, try again later\r\n"
MAX_COMMAND = 8192
MAX_RECIPIENTS = 10_000
_ALL_BUFFERED = 1 << 30
_NEVER = 1e8  # Guard times stalls; aiosmtpd's own timer would run on through a slow DATA
_OK = "250 2.0.0 Ok"
_BAD_SEQUENCE = "503 5.5.1 Bad sequence of commands"
_BAD_SYNTAX = "501 5.5.4 Syntax error"
_PASSED_ON = ("SIZE", "8BITMIME", "SMTPUTF8", "DSN")  # offered only if the next hop has them
_XFORWARD = ("NAME", "ADDR", "PORT", "PROTO", "HELO", "IDENT", "SOURCE")
_COMMANDS = ("HELO", "EHLO", "XFORWARD", "MAIL", "RCPT", "DATA", "RSET", "NOOP", "VRFY", "QUIT")


class ProxySession(SMTP):
    line_length_limit = 64 * 1024  # also sets how much is read ahead
    command_size_limit = MAX_COMMAND
    command_size_limits = defaultdict(lambda: MAX_COMMAND)  # noqa: RUF012

    def __init__(self, relay: Relay, guard: Guard) -> None:
        super().__init__(
            self,
            enable_SMTPUTF8=True,
            hostname="milterd",
            ident="ESMTP",
            timeout=_NEVER,
            loop=get_running_loop(),
        )
        self._smtp_methods = {name: getattr(self, f"smtp_{name}") for name in _COMMANDS}
        self._service, self._relay, self._guard = relay.service, relay, guard
        self._client: dict[str, str] = {}
        self._mail = Envelope()
        self._transaction: Transaction | None = None
        self._broken = False  # the transaction failed on our side, so all the rest of it is 451

    def __dir__(self) -> list[str]:
        """aiosmtpd finds commands and hooks by inspecting every attribute, at each connection."""
        return []

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._reset()

    async def _handle_client(self) -> None:
        with suppress(ConnectionError):
            await super()._handle_client()

    async def push(self, status: str | bytes) -> None:
        transport = self._guard.transport
        if transport.is_closing():
            raise ConnectionResetError
        self._guard.working = False
        self._guard.active_at = monotonic()
        transport.write((status if isinstance(status, bytes) else status.encode()) + b"\r\n")
        if transport.get_write_buffer_size():
            await self._writer.drain()

    async def handle_exception(self, error: Exception) -> str:
        if self.transport is not None:
            self._service.defer(self._guard.protocol, self._mail, error)
        self._reset()
        self._broken = True
        return try_later(error)

    def _reset_timeout(self, duration: float | None = None) -> None:
        if self._timeout_handle is None:
            super()._reset_timeout(duration)

    def _set_rset_state(self) -> None:
        self._reset()

    def _reset(self) -> None:
        if self._transaction:
            self._transaction.close()
        self._transaction, self._broken = None, False
        self._client, self._mail = {}, Envelope()
        self._guard.finish_message()

    async def smtp_EHLO(self, hostname: str) -> None:
        self._reset()
        self._guard.working = True
        offered = list(_PASSED_ON)
        with suppress(Deferred):  # MAIL will say so
            known = await self._relay.hops.extensions(self._settings.next_hop, self._relay.timeout)
            offered = [name for name in offered if name in known]
        lines = ["milterd", "PIPELINING", *offered, "XFORWARD " + " ".join(_XFORWARD)]
        await self.push("".join(f"250-{line}\r\n" for line in lines) + "250 ENHANCEDSTATUSCODES")

    async def smtp_XFORWARD(self, arg: str | None) -> None:
        if self._transaction:
            return await self.push(_BAD_SEQUENCE)
        for pair in (arg or "").split():
            name, _, value = pair.partition("=")
            if name.upper() in _XFORWARD:
                self._client[name.upper()] = value
        return await self.push(_OK)

    async def smtp_MAIL(self, arg: str | None) -> None:
        if self._transaction:
            return await self.push(_BAD_SEQUENCE)
        if not (command := _command("MAIL", "FROM:", arg)):
            return await self.push(_BAD_SYNTAX)
        self._broken = False
        self._guard.in_message = self._guard.working = True
        self._mail = Envelope(
            queue_id=self._forwarded("IDENT"),
            client=self._forwarded("ADDR").lower().removeprefix("ipv6:"),
            sender=_address(arg),
            login_unknown=True,
        )
        # Before the queue, the site's other milters run at the next hop.
        client = Client(self._client, impersonate=self._before_queue)
        self._transaction = Transaction(
            self._relay, self._settings.next_hop, self._mail, command, client
        )
        reply = await self._transaction.begin()
        if not reply.ok:
            self._reset()
            self._broken = reply.code < 500
        return await self.push(reply.text)

    async def smtp_RCPT(self, arg: str | None) -> None:
        if not self._transaction:
            return await self.push(TRY_LATER if self._broken else _BAD_SEQUENCE)
        if not (command := _command("RCPT", "TO:", arg)):
            return await self.push(_BAD_SYNTAX)
        if len(self._mail.recipients) >= MAX_RECIPIENTS:
            return await self.push("452 4.5.3 Too many recipients")
        self._guard.working = True
        reply = await self._transaction.add(Recipient(_address(arg), command))
        return await self.push(reply.text)

    async def smtp_DATA(self, arg: str | None) -> None:
        transaction = self._transaction
        if not (transaction and self._mail.recipients):
            return await self.push(TRY_LATER if self._broken else _BAD_SEQUENCE)
        await self.push("354 End data with <CR><LF>.<CR><LF>")
        answer = await transaction.finish(await self._read_data(transaction), self._before_queue)
        self._reset()
        return await self.push(answer)

    async def _read_data(self, transaction: Transaction) -> bytes:
        """Read to the end of data whatever goes wrong, or the rest would be taken for commands."""
        data, rest = DataReader(), None
        fault: Deferred | None = None
        try:
            while rest is None:
                if not (block := await self._reader.read(_ALL_BUFFERED)):
                    raise ConnectionResetError
                if rest := data.feed(block):
                    self._reader.feed_data(rest)
                try:
                    if not fault:
                        self._guard.hold(len(data))
                        await transaction.keep_alive()
                except Deferred as error:
                    fault = error
                if fault:
                    data.discard()
            if fault:
                raise fault
            self._guard.working = True
            return data.take()
        except MemoryError:  # the end of data can no longer be found
            raise ConnectionResetError from None

    def _forwarded(self, name: str) -> str:
        value = self._client.get(name, "")
        return "" if value.startswith("[") else value  # [UNAVAILABLE]

    @property
    def _settings(self) -> Proxy:
        return cast(Proxy, self._guard.endpoint.listener)

    @property
    def _before_queue(self) -> bool:
        return self._settings.mode == "before-queue"


def _command(verb: str, keyword: str, arg: str | None) -> bytes | None:
    if not arg or not arg.upper().startswith(keyword) or "\r" in arg or "\0" in arg:
        return None
    return f"{verb} {arg}".encode("utf-8", "surrogateescape")


def _address(arg: str | None) -> str:
    return bare_address((arg or "").partition(":")[2])
