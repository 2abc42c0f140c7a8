"""Stands between the proxy and its next hop, and cuts connections at a chosen step."""

import selectors
import socket
import threading

from harness.loopback import HOST
from harness.sink import Relay

COMMANDS = ("EHLO", "XFORWARD", "MAIL", "RCPT", "DATA")
GREETING, BODY, DOT, ACCEPTANCE = "the greeting", "half the body", "the final dot", "its last 250"
STEPS = (GREETING, *COMMANDS, BODY, DOT, ACCEPTANCE)
_END = b"\r\n.\r\n"


class Breaker(Relay):
    def __init__(self, target_port):
        super().__init__(target_port)
        self.cuts_left = 0
        self._lock = threading.Lock()

    def arm(self, step, cuts):
        self.cut_at, self.cuts_left = step, cuts
        if step in (GREETING, "EHLO"):
            self.cut()  # a connection that is kept open is past these

    def _converse(self, proxy):
        with (
            socket.create_connection((HOST, self._target_port)) as hop,
            selectors.PollSelector() as selector,  # select() cannot take so many descriptors
        ):
            hop.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            selector.register(proxy, selectors.EVENT_READ, hop)
            selector.register(hop, selectors.EVENT_READ, proxy)
            in_body = False
            while True:
                ready = selector.select()[0][0]
                source, target = ready.fileobj, ready.data
                if not (block := source.recv(1 << 16)):
                    return
                if source is hop:
                    in_body = block.startswith(b"354")
                passed = _before(self.cut_at, block, source is hop, in_body)
                if passed is not None and self._take_cut():
                    target.sendall(passed)
                    return
                target.sendall(block)

    def _take_cut(self):
        with self._lock:
            available = self.cuts_left > 0
            self.cuts_left -= available
        return available


def _before(step, block, is_reply, in_body):
    """What of this block comes before the step, or None if the step is not in it."""
    if is_reply:
        mark = {GREETING: b"220 ", ACCEPTANCE: b"queued as"}.get(step)
        return b"" if mark and mark in block else None
    if in_body:
        if step == DOT and block.endswith(_END):
            return block.removesuffix(b".\r\n")
        return block[: len(block) // 2] if step == BODY else None
    if step == "XFORWARD" and block.startswith(b"XCLIENT"):  # its twin before the queue
        return b""
    start = (b"\n" + block).find(b"\n" + step.encode()) if step in COMMANDS else -1
    return block[:start] if start >= 0 else None
