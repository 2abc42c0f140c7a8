"""Joins a milter `Session` to its socket and to the service.

A message that we cannot take is deferred with 451, or passed in a dry run. A peer that breaks the
protocol is dropped, and its MTA then applies its own default action.
"""

import asyncio
import socket
from dataclasses import replace

from milterd.errors import Deferred
from milterd.policy.decision import Action
from milterd.protocols.connections import Guard
from milterd.protocols.milter import codec
from milterd.protocols.milter.codec import END_OF_MESSAGE, QUIT
from milterd.protocols.milter.session import Session
from milterd.protocols.replies import try_later
from milterd.service import Service

# Between commands the MTA is waiting for its own client, who may be sending a large message
# slowly. With the default stall_seconds this is two hours, as in libmilter.
PATIENCE_BETWEEN_COMMANDS = 24
PROGRESS_SECONDS = 3.0  # Sendmail waits 10 s for each packet
_QUICKACK = getattr(socket, "TCP_QUICKACK", None)


class MilterShell(asyncio.Protocol):
    _progress: asyncio.TimerHandle  # runs while a message is judged

    def __init__(self, service: Service, guard: Guard) -> None:
        self._service, self._guard, self._transport = service, guard, guard.transport
        self._decoder, self._session = codec.Decoder(), Session()
        self._judging: asyncio.Task[None] | None = None
        self._fault: Deferred | None = None  # told at the end of the message
        self._blocked = False  # the peer is not reading our replies
        self._tcp = guard.transport.get_extra_info("socket") if guard.peer else None

    def data_received(self, data: bytes) -> None:
        self._decoder.feed(data)
        if self._judging or self._blocked:
            self._transport.pause_reading()
        else:
            self._advance()

    def eof_received(self) -> bool:
        return self._judging is not None

    def connection_lost(self, exc: Exception | None) -> None:
        if self._judging:
            self._judging.cancel()

    def pause_writing(self) -> None:
        self._blocked = True

    def resume_writing(self) -> None:
        self._blocked = False
        if not self._judging:
            self._resume()

    def _resume(self) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading()
            self._advance()

    def _advance(self) -> None:
        session, guard = self._session, self._guard
        try:
            replies = self._take_packets()
        except codec.ProtocolError as error:
            self._service.log.write("dropped", protocol="milter", peer=guard.peer, cause=str(error))
            self._transport.close()
            return
        between = session.version and not (session.in_content or len(self._decoder))
        guard.patience = PATIENCE_BETWEEN_COMMANDS if between else 1
        if self._judging or self._transport.is_closing():
            return
        if replies:
            self._transport.write(replies)
        elif self._tcp and _QUICKACK and session.in_message:
            # With no reply to carry our ACK, the MTA's next small write would wait 40 ms for it.
            self._tcp.setsockopt(socket.IPPROTO_TCP, _QUICKACK, 1)

    def _take_packets(self) -> bytearray:
        session, replies = self._session, bytearray()
        for command, data in self._decoder.packets():
            if command == QUIT:
                self._transport.write(replies)
                self._transport.close()
                break
            replies += session.receive(command, data)
            if command == END_OF_MESSAGE:
                self._account()
                self._transport.write(replies)
                self._judging = asyncio.create_task(self._judge())
                return bytearray()
            if command in (b"A", b"K"):
                self._fault = None
                self._guard.finish_message()
        if session.in_message or session.size:
            self._account()
        return replies

    def _account(self) -> None:
        try:
            if not self._fault:
                self._guard.hold(self._session.size)
        except Deferred as error:
            self._fault = error
        if self._fault:
            self._session.reset()

    def _schedule_progress(self) -> None:
        self._progress = asyncio.get_running_loop().call_later(PROGRESS_SECONDS, self._say_progress)

    def _say_progress(self) -> None:
        if not self._transport.is_closing():
            self._transport.write(codec.PROGRESS)
            self._schedule_progress()

    async def _answer(self, raw: bytes) -> bytes:
        service, session, protocol = self._service, self._session, self._guard.protocol
        envelope, not_held = session.envelope, None
        decision, _ = await service.check(envelope, raw)
        if to_hold := session.can_hold(decision):
            held_envelope = replace(envelope, recipients=to_hold)
            not_held = await service.hold(protocol, held_envelope, decision, raw)
        held = set() if not_held else set(to_hold)
        if decision.action is Action.QUARANTINE:
            decision = decision.as_tag()
        reply = session.conclude(decision, held)
        if held:
            envelope = replace(
                envelope, recipients=[r for r in envelope.recipients if r not in held]
            )
        if envelope.recipients or not held:
            service.record(protocol, envelope, decision, not_held=not_held or "")
        return reply

    async def _judge(self) -> None:
        session, guard = self._session, self._guard
        self._schedule_progress()
        try:
            if self._fault:
                raise self._fault
            guard.working = True
            reply = await self._answer(session.take_message())
        except Exception as error:
            passed = self._service.pass_or_defer(guard.protocol, session.envelope, error)
            reply = session.conclude(passed) if passed else codec.smtp_reply(try_later(error))
        finally:
            self._progress.cancel()
        session.reset()
        guard.finish_message()
        self._judging = self._fault = None
        if not self._transport.is_closing():
            self._transport.write(reply)
            self._resume()
