"""Small clients for each protocol, for dialogues that the real clients will not hold.

They share no code with the daemon, so a mistake there is not repeated here.
"""

import http.client
import json
import re
import struct

from harness.loopback import HOST, PATIENCE, Wire, crlf

SENDER, RECIPIENT = "sender@example.net", "user@example.org"
REJECT_SPAM = b"550 5.7.1 Message refused as spam"
TRY_LATER = b"451 4.3.0 Temporary failure, try again later"


class Smtp(Wire):
    def reply(self):
        lines = [self.stream.readline()]
        while lines[-1][3:4] == b"-":
            lines.append(self.stream.readline())
        return b"".join(lines).rstrip()

    def say(self, line):
        self.send((line if isinstance(line, bytes) else line.encode()) + b"\r\n")
        return self.reply()

    def hello(self):
        self.greeting = self.reply()
        self.extensions = self.say("EHLO client.example.net")
        return self

    def begin(self, sender=SENDER, recipients=(RECIPIENT,), options=""):
        """Up to DATA. Returns 354, or the first refusal."""
        commands = [f"MAIL FROM:<{sender}>{options}", *(f"RCPT TO:<{r}>" for r in recipients)]
        for command in commands:
            if not (reply := self.say(command)).startswith(b"250"):
                return reply
        return self.say("DATA")

    def mail(self, raw, **envelope):
        """The last reply of a whole transaction."""
        if not (reply := self.begin(**envelope)).startswith(b"354"):
            return reply
        stuffed = re.sub(rb"(?m)^\.", b"..", crlf(raw))
        return self.say(stuffed + b"\r\n" * (not stuffed.endswith(b"\n")) + b".")


def send_mail(port, raw, **envelope):
    with Smtp(port) as client:
        return client.hello().mail(raw, **envelope)


def milter_packet(command, *strings, data=b""):
    body = command + data + b"".join(string + b"\0" for string in strings)
    return struct.pack("!I", len(body)) + body


class Milter(Wire):
    """Plays an MTA that offers every flag of version 6."""

    def negotiate(self, client="192.0.2.1"):
        self.send(milter_packet(b"O", data=struct.pack("!III", 6, 0x1FF, 0x1FFFFF)))
        _, data = self.packet()
        self.flags = struct.unpack("!III", data[:12])[2]
        self.send(self._step(0x1000, b"C", client.encode(), data=b"client\0004\0\x19"))
        return self

    def packet(self):
        body = self.stream.read(struct.unpack("!I", self.stream.read(4))[0])
        return body[:1], body[1:]

    def _step(self, no_reply, *packet, data=b""):
        """Bytes to send with the next ones, unless the filter wants to answer this step."""
        whole = milter_packet(*packet, data=data)
        if self.flags & no_reply:
            return whole
        self.send(self._unsent + whole)
        self._unsent = b""
        assert self.packet()[0] == b"c"
        return b""

    _unsent = b""

    def mail(self, raw, *envelope, **named):
        self.send_mail(raw, *envelope, **named)
        return self.answer()

    def send_mail(self, raw, sender=SENDER, recipients=(RECIPIENT,), macros=()):
        head, _, body = crlf(raw).partition(b"\r\n\r\n")
        steps = [(0x4000, b"M", f"<{sender}>".encode())]
        steps += [(0x8000, b"R", f"<{r}>".encode()) for r in recipients]
        for field in re.split(rb"\r\n(?![ \t])", head):
            name, _, value = field.replace(b"\r\n", b"\n").partition(b":")
            steps.append((0x80, b"L", name, value if self.flags & 0x100000 else value.lstrip()))
        self._unsent = milter_packet(b"D", *macros, data=b"M")
        for step in [*steps, (0x40000, b"N")]:
            unsent = self._step(*step)
            self._unsent += unsent
        for start in range(0, len(body), 65535):
            unsent = self._step(0x80000, b"B", data=body[start : start + 65535])
            self.send(self._unsent + unsent)
            self._unsent = b""
        self.send(self._unsent + milter_packet(b"E"))
        self._unsent = b""

    def answer(self):
        """The packets that answer the end of the message, but for those that tell of progress."""
        packets = [self.packet()]
        while packets[-1][0] not in b"acdrty":
            packets.append(self.packet())
        self.send(milter_packet(b"A"))
        return [packet for packet in packets if packet[0] != b"p"]


def inserted_fields(packets):
    pairs = (data[4:].decode().split("\0")[:2] for command, data in packets if command == b"i")
    return {name: value.strip() for name, value in pairs}


def spamd(where, command, raw, headers="", version="1.5", **wire):
    with Wire(where, **wire) as client:
        head = f"{command} SPAMC/{version}\r\n{headers}Content-length: {len(raw)}\r\n\r\n"
        client.send(head.encode() + raw)
        return client.rest()


def web(port, path, body=None, headers=None):
    """The status and the body, parsed if it is JSON."""
    connection = http.client.HTTPConnection(HOST, port, timeout=PATIENCE)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        is_json = "json" in response.headers.get("Content-Type", "")
        return response.status, json.load(response) if is_json else response.read().decode()
    finally:
        connection.close()
