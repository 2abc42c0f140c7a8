"""An SMTP server that keeps what it is sent and fails on request, and a relay that can be cut."""

import email
import re
import select
import socket
import socketserver
import threading
from contextlib import suppress
from dataclasses import dataclass

from harness.loopback import HOST, free_port, wait_for

DROP, STALL = "drop", "stall"
STEPS = ("CONNECT", "EHLO", "XFORWARD", "MAIL", "RCPT", "DATA", ".")
_END_OF_DATA = re.compile(rb"\n\.\r?\n")


@dataclass
class Delivery:
    commands: list  # XCLIENT, XFORWARD, MAIL and accepted RCPT lines, as they came
    data: bytes

    @property
    def sender(self):
        return self._paths(b"MAIL")[0]

    @property
    def recipients(self):
        return self._paths(b"RCPT")

    @property
    def headers(self):
        return email.message_from_bytes(self.data.partition(b"\r\n\r\n")[0])

    def _paths(self, verb):
        lines = (line.decode() for line in self.commands if line.startswith(verb))
        return [line.partition("<")[2].partition(">")[0] for line in lines]


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 1024


class _Service:
    """Can be stopped, which also cuts its connections, and started again on the same port."""

    def __init__(self):
        self.port = free_port()
        self.connections = 0
        self._server, self._open = None, set()

    def start(self):
        self._server = _Server((HOST, self.port), self._handle)
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def _handle(self, connection, *_):
        self.connections += 1
        self._open.add(connection)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            self._converse(connection)
        self._open.discard(connection)

    def cut(self):
        for connection in list(self._open):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        self.cut()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


class Sink(_Service):
    """`faults` maps one of STEPS, or a whole command line, to a reply, DROP or STALL.

    The last RCPT line with "." after it stands for the end of that message's data.
    """

    def __init__(self):
        super().__init__()
        self.deliveries = []
        self.faults = {}
        self.extensions = ["PIPELINING", "SIZE", "8BITMIME", "SMTPUTF8", "DSN"]
        self.extensions.append("XFORWARD NAME ADDR PROTO HELO IDENT")

    def wait(self, count):
        wait_for(lambda: len(self.deliveries) >= count, f"{count} deliveries")
        return self.deliveries

    def _converse(self, connection):
        def answer(step, usual, line=None):
            reply = self.faults.get(line) or self.faults.get(step, usual)
            if reply == STALL:
                stream.read()
            if reply in (DROP, STALL):
                raise ConnectionAbortedError
            connection.sendall(reply.encode() + b"\r\n")
            return reply == usual

        with connection.makefile("rb", 1 << 16) as stream:
            answer("CONNECT", "220 sink.example ESMTP")
            commands = []
            while line := stream.readline().rstrip(b"\r\n"):
                verb = line.split()[0].decode().upper()
                if verb == "EHLO":
                    lines = ["sink.example", *self.extensions]
                    answer(verb, "".join(f"250-{text}\r\n" for text in lines) + "250 HELP")
                elif verb == "XCLIENT":
                    answer(verb, "220 sink.example ESMTP")
                    commands = [line]
                elif verb == "QUIT":
                    answer(verb, "221 Bye")
                    return
                elif verb == "DATA":
                    if answer(verb, "354 Go on"):
                        data = _read_data(stream)
                        last = commands[-1] + b"." if commands else None
                        if "." not in self.faults and last not in self.faults:
                            self.deliveries.append(Delivery(commands, data))
                        answer(".", f"250 2.0.0 Ok: queued as SINK{len(self.deliveries)}", last)
                    commands = []
                elif answer(verb, "250 Ok", line):
                    commands = [] if verb == "RSET" else [*commands, line]


def _read_data(stream):
    """Lax about line endings, as some servers are, so that smuggling would show."""
    data = bytearray(b"\n")
    while block := stream.peek():
        taken = len(data)
        data += block
        if end := _END_OF_DATA.search(data, max(0, taken - 3)):
            stream.read(end.end() - taken)
            return bytes(data[: end.start() + 1]).replace(b"\n.", b"\n")[1:]
        stream.read(len(block))
    raise ConnectionAbortedError


class Relay(_Service):
    """Stands before a real SMTP server. Set `cut_at` to one of STEPS to drop connections there."""

    def __init__(self, target_port):
        super().__init__()
        self.cut_at = None
        self._target_port = target_port

    def _converse(self, connection):
        if self.cut_at == "CONNECT":
            return
        with socket.create_connection((HOST, self._target_port)) as target:
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([connection, target], [], [])[0][0]
                block, step = source.recv(1 << 16), self.cut_at
                reached = step and source is connection and b"\n" + step.encode() in b"\n" + block
                if not block or reached:
                    return
                (target if source is connection else connection).sendall(block)
