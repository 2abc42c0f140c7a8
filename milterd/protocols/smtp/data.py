"""The DATA phase's framing, a block at a time (RFC 5321 4.1.1.4 and 4.5.2). No I/O.

Only CRLF.CRLF ends a message. A bare LF becomes CRLF before dots are stuffed again, so the next
hop cannot see an end of data that we did not (SMTP smuggling).
"""

_CRLF = b"\r\n"
_END = b"\r\n.\r\n"


class DataReader:
    """Collects one message from the blocks that follow 354."""

    def __init__(self) -> None:
        self._buffer = bytearray(_CRLF)  # as if a line had just ended

    def __len__(self) -> int:
        return len(self._buffer)

    def feed(self, block: bytes) -> bytes | None:
        """None while the message goes on; at its end, the bytes that came after it."""
        start = max(0, len(self._buffer) - len(_END) + 1)
        self._buffer += block
        end = self._buffer.find(_END, start)
        if end < 0:
            return None
        rest = bytes(self._buffer[end + len(_END) :])
        del self._buffer[end + len(_CRLF) :]
        return rest

    def discard(self) -> None:
        """Forget the message, but keep what is needed to find its end."""
        self._buffer = self._buffer[-len(_END) :]

    def take(self) -> bytes:
        """The whole message, unstuffed, with every line ended by CRLF."""
        data, self._buffer = self._buffer, bytearray()
        if b"\r\n." in data:
            data = data.replace(b"\r\n.", _CRLF)
        if data.count(b"\n") != data.count(_CRLF):
            data = data.replace(_CRLF, b"\n").replace(b"\n", _CRLF)
        return bytes(memoryview(data)[len(_CRLF) :])


def framed(message: bytes) -> list[bytes]:
    """What to send after 354, for a message whose lines all end in CRLF."""
    return [b"." * message.startswith(b"."), message.replace(b"\n.", b"\n.."), b".\r\n"]
