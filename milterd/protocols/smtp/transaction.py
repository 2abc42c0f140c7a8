"""One message's way from the proxy to the next hop: its envelope, its verdict and its copies.

Errors: Deferred if the next hop fails, or refuses a message that some recipients already have,
since that refusal would bounce it for them all.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from time import monotonic

from milterd.config.addresses import Address
from milterd.errors import Deferred
from milterd.headers import stamp
from milterd.policy.decision import Action
from milterd.policy.facts import Envelope
from milterd.protocols.replies import REJECT_SPAM
from milterd.protocols.smtp.client import Client
from milterd.protocols.smtp.copies import Copy, Delivered, Recipient, identify, split
from milterd.protocols.smtp.next_hop import NextHop, NextHops, Reply
from milterd.service import Service

KEEPALIVE_SECONDS = 60.0  # well inside the 5 minutes that an SMTP server waits for a command
_ALREADY_DELIVERED = b"250 2.0.0 Ok: delivered at an earlier attempt"
_HELD = b"250 2.0.0 Ok"  # a sender is not told that its mail is held
_QUEUED_AS = re.compile(rb"queued as (\w+)")
_NO_XCLIENT = (
    "the next hop is not set up for XCLIENT, so any milter there takes all mail for local: "
    "copy the reinjection service from before-queue.master.cf again"
)


class Relay:
    """What all of the proxy's sessions share."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.hops = NextHops()
        self.delivered = Delivered()
        self.warned_of: set[Address] = set()

    @property
    def timeout(self) -> float:
        return self.service.config.limits.stall_seconds


class Transaction:
    def __init__(
        self, relay: Relay, address: Address, envelope: Envelope, mail: bytes, client: Client
    ) -> None:
        """`mail` is the MAIL line, as it came."""
        self._relay, self._address, self._envelope = relay, address, envelope
        self._mail, self._client = mail, client
        self._recipients: list[Recipient] = []
        self._open_hop: NextHop | None = None

    async def begin(self) -> Reply:
        relay, address = self._relay, self._address
        hop, reply = await relay.hops.begin(address, relay.timeout, self._mail, self._client)
        self._open_hop = hop
        if self._client.impersonate and address not in relay.warned_of and not hop.impersonates:
            relay.warned_of.add(address)
            relay.service.log.write("warning", text=_NO_XCLIENT)
        return reply

    async def add(self, recipient: Recipient) -> Reply:
        if (reply := await self._hop.command(recipient.command)).ok:
            self._recipients.append(recipient)
            self._envelope.recipients.append(recipient.address)
        return reply

    async def keep_alive(self) -> None:
        if monotonic() - self._hop.used_at > KEEPALIVE_SECONDS:
            await self._hop.command(b"NOOP")

    async def finish(self, message: bytes, before_queue: bool) -> bytes:
        """Judge the message and hand it on. Returns the answer to the end of data."""
        decision, _ = await self._relay.service.check(
            self._envelope, message, can_reject=before_queue
        )
        whole = Copy(self._recipients, decision)
        if decision.action is Action.REJECT:
            self._record(whole, REJECT_SPAM.encode())
            return REJECT_SPAM.encode()
        is_split = not before_queue and (decision.by_recipient or self._relay.delivered)
        if is_split or decision.held_for(self._envelope.recipients):
            return await self._send_copies(message, whole, before_queue)
        message = stamp(message, decision)  # the unstamped bytes need not stay in memory
        return (await self._send(message, whole)).text

    async def _send_copies(self, message: bytes, whole: Copy, before_queue: bool) -> bytes:
        delivered, identity = self._relay.delivered, identify(self._envelope, message)
        service = self._relay.service
        remaining = delivered.remaining(identity, whole.recipients)
        some_have_it, answer = len(remaining) < len(whole.recipients), _ALREADY_DELIVERED
        for copy in split(remaining, whole.decision, before_queue):
            not_held = None
            if copy.decision.holds:
                envelope, queued = self._envelope_of(copy), not before_queue
                not_held = await service.hold("proxy", envelope, copy.decision, message, queued)
                if not not_held:  # it is the last copy, so nothing can fail after it
                    answer = answer if some_have_it else _HELD
                    break
                copy = copy._replace(decision=copy.decision.as_tag())
            if len(copy.recipients) < len(whole.recipients):
                await self._begin_again(copy.recipients)
            reply = await self._send(stamp(message, copy.decision), copy, not_held)
            if not reply.ok:
                if some_have_it:
                    raise Deferred("next_hop", f"answered one copy with {reply.code}")
                return reply.text
            delivered.remember(identity, copy.recipients)
            some_have_it, answer = True, reply.text
        delivered.forget(identity, whole.recipients)
        return answer

    async def _begin_again(self, recipients: Sequence[Recipient]) -> None:
        self.close()
        reply = await self.begin()
        for recipient in recipients:
            if reply.ok:
                reply = await self._hop.command(recipient.command)
        if not reply.ok:
            raise Deferred("next_hop", f"answered the envelope of one copy with {reply.code}")

    async def _send(self, stamped: bytes, copy: Copy, not_held: str | None = None) -> Reply:
        hop = self._hop
        if (reply := await hop.data(stamped)).ok:
            self._open_hop = None
            self._relay.hops.keep(hop)
        self._record(copy, reply.text, not_held)
        return reply

    def _record(self, copy: Copy, answer: bytes, not_held: str | None = None) -> None:
        queued = _QUEUED_AS.search(answer)
        outcome = {"reply": answer[:3].decode(), "queued_as": queued[1].decode() if queued else ""}
        outcome["not_held"] = not_held or ""
        self._relay.service.record("proxy", self._envelope_of(copy), copy.decision, **outcome)

    def _envelope_of(self, copy: Copy) -> Envelope:
        if len(copy.recipients) == len(self._recipients):
            return self._envelope
        return replace(self._envelope, recipients=[one.address for one in copy.recipients])

    @property
    def _hop(self) -> NextHop:
        if not self._open_hop:
            raise Deferred("next_hop", "connection lost")
        return self._open_hop

    def close(self) -> None:
        """Give up whatever the next hop has not yet accepted."""
        if self._open_hop:
            self._open_hop.close()
            self._open_hop = None
