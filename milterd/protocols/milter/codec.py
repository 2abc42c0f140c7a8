"""Milter packets: a 32-bit length, a command letter, and its data. No I/O.

The constants are those of libmilter's mfdef.h. Errors: ProtocolError, after which the
connection is of no more use. Limits: MAX_PACKET.
"""

import struct

VERSION = 6
OLDEST_VERSION = 2
MAX_PACKET = 4 << 20  # a body chunk is 1 MB at most; a header field is as long as the MTA allows

END_OF_MESSAGE = b"E"
QUIT = b"Q"

# Actions that a filter may ask leave for.
ADD_HEADERS = 0x01
DELETE_RECIPIENTS = 0x08
CHANGE_HEADERS = 0x10

# Protocol flags. Each NO_REPLY spares the MTA a wait for our answer to one command.
NO_REPLY = {
    b"L": 0x80,  # header
    b"C": 0x1000,  # connect
    b"H": 0x2000,  # HELO
    b"M": 0x4000,  # MAIL
    b"R": 0x8000,  # RCPT
    b"T": 0x10000,  # DATA
    b"U": 0x20000,  # unknown SMTP command
    b"N": 0x40000,  # end of header
    b"B": 0x80000,  # body chunk
}
LEADING_SPACE = 0x100000  # header values come, and must go, with the space after the colon

OPTIONS = struct.Struct("!III")  # version, actions, protocol flags
_NUMBER = struct.Struct("!I")
_LETTERS = [bytes([code]) for code in range(256)]


class ProtocolError(Exception):
    pass


class Decoder:
    def __init__(self) -> None:
        self._buffer = bytearray()

    def __len__(self) -> int:
        return len(self._buffer)

    def feed(self, data: bytes) -> None:
        self._buffer += data

    def packets(self) -> list[tuple[bytes, bytes]]:
        """Each whole packet's command and data, up to the first that ends a message."""
        buffer, packets, command = self._buffer, [], b""
        start = head = _NUMBER.size
        size, number_at = len(buffer), _NUMBER.unpack_from
        while start <= size and command != END_OF_MESSAGE:
            (length,) = number_at(buffer, start - head)
            if not 0 < length <= MAX_PACKET:
                raise ProtocolError(f"packet of {length} bytes")
            if start + length > size:
                break
            command = _LETTERS[buffer[start]]
            packets.append((command, bytes(buffer[start + 1 : start + length])))
            start += length + head
        del buffer[: start - head]
        return packets


def packet(command: bytes, data: bytes = b"") -> bytes:
    return _NUMBER.pack(len(data) + 1) + command + data


CONTINUE = packet(b"c")
DISCARD = packet(b"d")  # the MTA says 250, and drops the message
PROGRESS = packet(b"p")  # restarts the MTA's wait for our answer to the end of a message


def insert_header(name: bytes, value: bytes) -> bytes:
    """Puts the field above all others."""
    return packet(b"i", b"%b%b\0%b\0" % (_NUMBER.pack(0), name, value))


def add_header(name: bytes, value: bytes) -> bytes:
    return packet(b"h", b"%b\0%b\0" % (name, value))


def change_header(name: bytes, index: int, value: bytes) -> bytes:
    """`index` counts the fields of that name from 1. An empty value deletes the field."""
    return packet(b"m", b"%b%b\0%b\0" % (_NUMBER.pack(index), name, value))


def delete_recipient(path: bytes) -> bytes:
    """`path` must be spelled as the MTA gave it."""
    return packet(b"-", path + b"\0")


def smtp_reply(text: str) -> bytes:
    return packet(b"y", text.replace("%", "%%").encode() + b"\0")
