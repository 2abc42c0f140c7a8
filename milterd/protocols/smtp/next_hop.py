"""The SMTP client that hands mail to the next hop (RFC 5321).

A connection is used again only after a message that was accepted, and only for IDLE_SECONDS. If
it turns out to be dead at MAIL, when nothing is yet at stake, a new one is opened.

Errors: Deferred, whenever the next hop is down, silent, leaving or not speaking SMTP. Its real
replies, good or bad, are returned as they came.
"""

import asyncio
import re
from collections.abc import Mapping, Sequence
from time import monotonic
from typing import NamedTuple, cast

from milterd.config.addresses import Address
from milterd.errors import Deferred
from milterd.protocols.smtp.client import Client
from milterd.protocols.smtp.data import framed

CONNECT_SECONDS = 30.0
IDLE_SECONDS = 2.0
MAX_IDLE = 32
MAX_REPLY = 64 * 1024
_REPLY = re.compile(rb"(?>\d{3}-.*\n)*+([2-5]\d\d)(?: .*|\r?)\n")


class Reply(NamedTuple):
    code: int
    text: bytes  # every line, with its code, less the last line ending

    @property
    def ok(self) -> bool:
        return self.code < 300


class NextHop(asyncio.Protocol):
    """One connection."""

    _transport: asyncio.Transport

    def __init__(self, address: Address, timeout: float) -> None:
        self.address = address
        self.extensions: dict[str, list[str]] = {}
        self.used_at = monotonic()
        self.impersonates = False  # XCLIENT has been sent
        self._timeout = timeout
        self._buffer = b""
        self._arrival: asyncio.Future[None] | None = None
        self._deadline = 0.0  # for the arrival
        self._timer: asyncio.TimerHandle | None = None  # one serves many replies

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        if len(self._buffer) > MAX_REPLY:
            self._transport.abort()
        self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._wake()

    def _wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def _watch(self) -> None:
        self._timer = None
        if self._arrival and not self._arrival.done():
            if (left := self._deadline - monotonic()) > 0:
                self._timer = self._arrival.get_loop().call_later(left, self._watch)
            else:
                self._transport.abort()

    @property
    def reusable(self) -> bool:
        fresh = monotonic() - self.used_at < IDLE_SECONDS
        bound_to_client = self.impersonates and "XCLIENT" not in self.extensions
        return fresh and not (bound_to_client or self._buffer or self._transport.is_closing())

    async def greet(self) -> None:
        if not (reply := await self._reply()).ok:
            raise Deferred("next_hop", f"greeted with {reply.code}")
        await self._hello(b"localhost")

    async def _hello(self, name: bytes) -> None:
        if (reply := await self.command(b"EHLO " + name)).ok:
            lines = (line[4:].split() for line in reply.text.decode("latin-1").upper().split("\n"))
            self.extensions = {words[0]: words[1:] for words in list(lines)[1:] if words}
        elif not (await self.command(b"HELO " + name)).ok:
            raise Deferred("next_hop", "refused HELO")

    async def mail(self, command: bytes, client: Client) -> Reply:
        """XFORWARD only informs, so a refusal of it does not stop the mail. One of XCLIENT does."""
        # A next hop that offers XFORWARD too may have XCLIENT only from main.cf. It would then
        # take the real client for a stranger who wants to relay, and refuse all mail.
        wants_xclient = "XCLIENT" in self.extensions and "XFORWARD" not in self.extensions
        if client.impersonate and (wants_xclient or self.impersonates):
            self.impersonates = True
            greeting = await self.command(client.xclient(self.extensions["XCLIENT"]))
            if greeting.code == 554:  # a milter turned this client away
                return greeting
            if not greeting.ok:
                raise Deferred("next_hop", f"answered XCLIENT with {greeting.code}")
            await self._hello(client.helo)
        lines = [*client.xforward(self.extensions.get("XFORWARD", ())), command]
        if "PIPELINING" not in self.extensions:
            return [await self.command(line) for line in lines][-1]
        self._send([b"\r\n".join(lines), b"\r\n"])
        return [await self._reply() for _ in lines][-1]

    async def command(self, line: bytes) -> Reply:
        self._send([line, b"\r\n"])
        return await self._reply()

    async def data(self, message: bytes) -> Reply:
        reply = await self.command(b"DATA")
        if reply.code == 354:
            self._send(framed(message))
            reply = await self._reply()
            if reply.ok:
                return reply
        if reply.code < 400:
            raise Deferred("next_hop", f"answered {reply.code} out of turn")
        return reply

    def _send(self, pieces: Sequence[bytes]) -> None:
        if self._buffer or self._transport.is_closing():  # an unasked reply must not pass for ours
            raise Deferred("next_hop", "connection lost")
        self._transport.writelines(pieces)

    async def _reply(self) -> Reply:
        while not (match := _REPLY.match(self._buffer)):
            if self._transport.is_closing():
                raise Deferred("next_hop", "connection lost or timed out")
            if self._buffer.endswith(b"\n") and self._buffer.splitlines()[-1][3:4] != b"-":
                raise Deferred("next_hop", "not an SMTP reply")
            self._arrival, self._deadline = asyncio.Future(), monotonic() + self._timeout
            if not self._timer:
                self._watch()
            await self._arrival
        self._buffer = self._buffer[match.end() :]
        self.used_at = monotonic()
        if match[1] == b"421":
            raise Deferred("next_hop", "closed with 421")
        return Reply(int(match[1]), b"\r\n".join(match[0].splitlines()))

    def close(self) -> None:
        """Between commands say QUIT. In the midst of one, cut the line, which voids a message."""
        if self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._transport.abort()
        else:
            self._transport.write(b"QUIT\r\n")
            self._transport.close()


class NextHops:
    """Opens connections, and keeps those that are between messages."""

    def __init__(self) -> None:
        self._idle: list[NextHop] = []
        self._extensions: dict[Address, Mapping[str, list[str]]] = {}

    async def extensions(self, address: Address, timeout: float) -> Mapping[str, list[str]]:
        """What the next hop offered when it last answered."""
        if address not in self._extensions:
            self.keep(await self._connect(address, timeout))
        return self._extensions[address]

    async def begin(
        self, address: Address, timeout: float, mail: bytes, client: Client
    ) -> tuple[NextHop, Reply]:
        while True:
            kept = self._idle.pop() if self._idle else None
            if kept and not (kept.reusable and kept.address == address):
                kept.close()
                continue
            hop = kept or await self._connect(address, timeout)
            try:
                reply = await hop.mail(mail, client)
            except BaseException as error:
                hop.close()
                if not (kept and isinstance(error, Deferred)):
                    raise
                self.close_idle(everything=True)
                continue
            if reply.ok or not kept:
                return hop, reply
            hop.close()  # the refusal may be of a second message on one connection

    async def _connect(self, address: Address, timeout: float) -> NextHop:
        loop, hop = asyncio.get_running_loop(), NextHop(address, timeout)
        try:
            async with asyncio.timeout(min(timeout, CONNECT_SECONDS)):
                if address.path:
                    await loop.create_unix_connection(lambda: hop, address.path)
                else:
                    await loop.create_connection(lambda: hop, address.host, address.port)
        except OSError as error:
            raise Deferred("next_hop", f"{address}: {error.strerror or 'timed out'}") from None
        try:
            await hop.greet()
        except BaseException:
            hop.close()
            raise
        self._extensions[address] = hop.extensions
        return hop

    def keep(self, hop: NextHop) -> None:
        self._idle.append(hop)
        if len(self._idle) > MAX_IDLE:
            self._idle.pop(0).close()

    def close_idle(self, everything: bool = False) -> None:
        while self._idle and (everything or not self._idle[0].reusable):
            self._idle.pop(0).close()
