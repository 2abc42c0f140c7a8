"""Ports, waiting and raw conversations on loopback. Like its neighbours, it needs no pytest."""

import random
import socket
import time

HOST = "127.0.0.1"
PATIENCE = 90
_handed_out = set()


def free_port():
    """From below the ephemeral range, so that no outgoing connection takes it meanwhile."""
    while True:
        port = random.SystemRandom().randrange(15000, 32000)
        with socket.socket() as probe:
            try:
                probe.bind((HOST, port))
            except OSError:
                continue
        if port not in _handed_out:
            _handed_out.add(port)
            return port


def wait_for(condition, what="the condition", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def crlf(raw):
    return raw.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")


class Wire:
    """A connection to a port or a Unix socket that writes `chunk` bytes at a time."""

    def __init__(self, where, chunk=None, source=HOST):
        if isinstance(where, int):
            self.socket = socket.create_connection((HOST, where), PATIENCE, (source, 0))
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        else:
            self.socket = socket.socket(socket.AF_UNIX)
            self.socket.settimeout(PATIENCE)
            self.socket.connect(str(where))
        self.stream = self.socket.makefile("rb")
        self._chunk = chunk

    def send(self, data):
        if not self._chunk:
            self.socket.sendall(data)
            return
        for start in range(0, len(data), self._chunk):
            self.socket.sendall(data[start : start + self._chunk])
            time.sleep(0.0002)  # or the pieces would arrive as one

    def rest(self):
        """Everything until the other side closes."""
        try:
            return self.stream.read()
        except ConnectionResetError:
            return b""

    def close(self):
        self.stream.close()
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
