"""The state of one milter connection: commands in, replies out. No I/O.

A message is only collected until its end, where all our answers are given. An abort ends the
message, not the connection. Errors: ProtocolError. Limits: MAX_FIELD_VISITS.
"""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from milterd.headers import is_replaced, prefixed_subject, spam_fields
from milterd.policy.decision import Action, Decision
from milterd.policy.facts import Envelope
from milterd.policy.names import bare_address
from milterd.protocols.milter import codec
from milterd.protocols.milter.codec import ProtocolError
from milterd.protocols.replies import REJECT_SPAM

END_OF_MESSAGE = b"E"
QUIT = b"Q"
# Postfix walks the header once for each deletion. This allows 5,000 among 5,000 fields.
MAX_FIELD_VISITS = 25_000_000
_ITEM_COST = 64  # what Python spends on keeping one more recipient or field name
_ACTIONS = codec.ADD_HEADERS | codec.CHANGE_HEADERS | codec.QUARANTINE
_FLAGS = sum(codec.NO_REPLY.values()) | codec.LEADING_SPACE


class Session:
    def __init__(self) -> None:
        self.version = 0  # until negotiated
        self._actions = self._flags = 0
        self._client = ""
        self._space = b""  # what we must put after a field's colon
        self.reset()

    def reset(self) -> None:
        """Forget the message."""
        self.envelope = Envelope(client=self._client)
        self.in_message = False
        self._overhead = self._fields = 0
        self._header, self._body = bytearray(), bytearray()
        self._verdict_fields: Counter[bytes] = Counter()
        self._subject: bytes | None = None

    @property
    def size(self) -> int:
        return len(self._header) + len(self._body) + self._overhead

    @property
    def in_content(self) -> bool:
        return bool(self._header or self._body)

    def take_message(self) -> bytes:
        message = b"".join((self._header, b"\r\n", self._body))
        self._header, self._body = bytearray(), bytearray()
        return message

    def receive(self, command: bytes, data: bytes) -> bytes:
        """Take one command and return its reply. END_OF_MESSAGE is answered by `conclude`."""
        if command == b"O":
            return self._negotiate(data)
        if not self.version or command not in _HANDLERS:
            raise ProtocolError("unexpected command")
        _HANDLERS[command](self, data)
        no_reply = codec.NO_REPLY.get(command)
        return codec.CONTINUE if no_reply and not self._flags & no_reply else b""

    def _negotiate(self, data: bytes) -> bytes:
        if len(data) < codec.OPTIONS.size:
            raise ProtocolError("short negotiation")
        version, actions, flags = codec.OPTIONS.unpack_from(data)
        if version < codec.OLDEST_VERSION:
            raise ProtocolError(f"protocol version {version}")
        self.version = min(version, codec.VERSION)
        self._actions, self._flags = actions & _ACTIONS, flags & _FLAGS
        self._space = b" " if self._flags & codec.LEADING_SPACE else b""
        return codec.packet(b"O", codec.OPTIONS.pack(self.version, self._actions, self._flags))

    def _macros(self, data: bytes) -> None:
        if data[:1] == b"L":  # Postfix repeats them before every header field
            return
        words = data[1:].split(b"\0")
        for name, value in zip(words[::2], words[1::2], strict=False):
            if name in (b"i", b"{i}"):
                self.envelope.queue_id = _text(value)
            elif name == b"{auth_authen}":
                self.envelope.user = _text(value)

    def _connect(self, data: bytes) -> None:
        """The data is a host name, a family letter, a 16-bit port and an address."""
        peer = data.partition(b"\0")[2]
        address = _text(peer[3:]) if peer[:1] in (b"4", b"6") else ""
        self.envelope.client = self._client = address.lower().removeprefix("ipv6:")

    def _mail(self, data: bytes) -> None:
        self.in_message = True
        self.envelope.sender = bare_address(_text(data))

    def _recipient(self, data: bytes) -> None:
        self._overhead += len(data) + _ITEM_COST
        self.envelope.recipients.append(bare_address(_text(data)))

    def _field(self, data: bytes) -> None:
        name, _, value = data.removesuffix(b"\0").partition(b"\0")
        self._fields += 1
        known_as = name.rstrip().lower()
        if known_as.startswith(b"x-spam-"):
            self._overhead += _ITEM_COST
            self._verdict_fields[known_as] += 1
        elif known_as == b"subject" and self._subject is None:
            self._subject = value.lstrip()
        if b"\n" in value:
            value = value.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        self._header += b"%b:%b%b\r\n" % (name, b"" if self._space else b" ", value)

    def _chunk(self, data: bytes) -> None:
        self._body += data

    def _abort(self, data: bytes) -> None:
        self.reset()

    def _next_client(self, data: bytes) -> None:
        self._client = ""
        self.reset()

    def _ignore(self, data: bytes) -> None:
        pass

    def conclude(self, decision: Decision) -> bytes:
        """The answer to END_OF_MESSAGE."""
        if decision.action is Action.REJECT:
            return codec.smtp_reply(REJECT_SPAM)
        replies = self._changes(decision) if self._actions & codec.CHANGE_HEADERS else []
        if self._actions & codec.ADD_HEADERS:
            add = codec.insert_header if self.version > codec.OLDEST_VERSION else codec.add_header
            for name, value in reversed(spam_fields(decision)):
                replies.append(add(name.encode(), self._space + value.encode()))
        if decision.action is Action.QUARANTINE and self._actions & codec.QUARANTINE:
            replies.append(codec.quarantine("spam"))
        return b"".join(replies) + codec.CONTINUE

    def _changes(self, decision: Decision) -> list[bytes]:
        deletions = (
            codec.change_header(name, index, b"")
            for name, count in self._verdict_fields.items()
            if is_replaced(name, decision)
            for index in range(count, 0, -1)  # a deletion renumbers the fields below it
        )
        replies = list(islice(deletions, MAX_FIELD_VISITS // max(1, self._fields)))
        if decision.subject_prefix:  # the MTA adds a field that it is asked to change and lacks
            subject = prefixed_subject(self._subject or b"", decision.subject_prefix)
            replies.append(codec.change_header(b"Subject", 1, self._space + subject))
        return replies


_HANDLERS: dict[bytes, Callable[[Session, bytes], None]] = {
    b"D": Session._macros,
    b"C": Session._connect,
    b"H": Session._ignore,
    b"M": Session._mail,
    b"R": Session._recipient,
    b"T": Session._ignore,
    b"U": Session._ignore,
    b"L": Session._field,
    b"N": Session._ignore,
    b"B": Session._chunk,
    END_OF_MESSAGE: Session._chunk,  # it may carry the last of the body
    b"A": Session._abort,
    b"K": Session._next_client,
}


def _text(data: bytes) -> str:
    return data.partition(b"\0")[0].decode("utf-8", "replace")
