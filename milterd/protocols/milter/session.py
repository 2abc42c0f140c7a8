"""The state of one milter connection: commands in, replies out. No I/O.

A message is only collected until its end, where all our answers are given. An abort ends the
message, not the connection. Errors: ProtocolError. Limits: MAX_FIELD_VISITS.
"""

from collections.abc import Callable, Set
from itertools import islice

from milterd.headers import is_replaced, prefixed_subject, spam_fields
from milterd.policy.decision import Action, Decision
from milterd.policy.facts import Envelope
from milterd.policy.names import bare_address
from milterd.protocols.milter import codec
from milterd.protocols.milter.codec import END_OF_MESSAGE, ProtocolError
from milterd.protocols.replies import REJECT_SPAM

# Postfix walks the header once for each deletion. This allows 5,000 among 5,000 fields.
MAX_FIELD_VISITS = 25_000_000
_ITEM_COST = 64  # what Python spends on keeping one more recipient or field name
_ACTIONS = codec.ADD_HEADERS | codec.CHANGE_HEADERS | codec.DELETE_RECIPIENTS
_FLAGS = sum(codec.NO_REPLY.values()) | codec.LEADING_SPACE


class Session:
    def __init__(self) -> None:
        self.version = 0  # until negotiated
        self._actions = 0
        self._answered: set[bytes] = set()  # the commands for whose reply the MTA waits
        self._client = ""
        self._local = False  # the message was handed to `sendmail`
        self._space = b""  # what we must put after a field's colon
        self.reset()

    def reset(self) -> None:
        """Forget the message."""
        self.envelope = Envelope(client=self._client, local=self._local)
        self._paths: list[bytes] = []  # each recipient, as it came
        self.in_message = False
        self._overhead = self._fields = 0
        self._header, self._body = bytearray(), bytearray()
        self._verdict_fields: dict[bytes, int] = {}  # how many there are of each name
        self._subject: bytes | None = None

    @property
    def size(self) -> int:
        return len(self._header) + len(self._body) + self._overhead

    @property
    def in_content(self) -> bool:
        return bool(self._header or self._body)

    def take_message(self) -> bytes:
        header = self._header.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        message = b"".join((header, b"\r\n", self._body))
        self._header, self._body = bytearray(), bytearray()
        return message

    def receive(self, command: bytes, data: bytes) -> bytes:
        """Take one command and return its reply. END_OF_MESSAGE is answered by `conclude`."""
        if command in _HANDLERS and self.version:
            _HANDLERS[command](self, data)
            return codec.CONTINUE if command in self._answered else b""
        if command == b"O":
            return self._negotiate(data)
        raise ProtocolError("unexpected command")

    def _negotiate(self, data: bytes) -> bytes:
        if len(data) < codec.OPTIONS.size:
            raise ProtocolError("short negotiation")
        version, actions, flags = codec.OPTIONS.unpack_from(data)
        if version < codec.OLDEST_VERSION:
            raise ProtocolError(f"protocol version {version}")
        self.version = min(version, codec.VERSION)
        self._actions, flags = actions & _ACTIONS, flags & _FLAGS
        self._answered = {command for command, flag in codec.NO_REPLY.items() if not flags & flag}
        self._space = b" " if flags & codec.LEADING_SPACE else b""
        return codec.packet(b"O", codec.OPTIONS.pack(self.version, self._actions, flags))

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
        # For local mail, Postfix makes up a client on port 0.
        self.envelope.local = self._local = address == "127.0.0.1" and peer[1:3] == b"\0\0"

    def _mail(self, data: bytes) -> None:
        self.in_message = True
        self.envelope.sender = bare_address(_text(data))

    def _recipient(self, data: bytes) -> None:
        self._overhead += 2 * (len(data) + _ITEM_COST)
        self._paths.append(data.partition(b"\0")[0])
        self.envelope.recipients.append(bare_address(_text(data)))

    def _field(self, data: bytes) -> None:
        name, _, value = data.removesuffix(b"\0").partition(b"\0")
        self._fields += 1
        if name[:1] in b"XxSs":
            self._note_field(name.rstrip().lower(), value)
        self._header += name + (b":" if self._space else b": ") + value + b"\n"

    def _note_field(self, name: bytes, value: bytes) -> None:
        if name.startswith(b"x-spam-"):
            self._overhead += _ITEM_COST
            self._verdict_fields[name] = self._verdict_fields.get(name, 0) + 1
        elif name == b"subject" and self._subject is None:
            self._subject = value.lstrip()

    def _chunk(self, data: bytes) -> None:
        self._body += data

    def _abort(self, data: bytes) -> None:
        self.reset()

    def _next_client(self, data: bytes) -> None:
        self._client, self._local = "", False
        self.reset()

    def _ignore(self, data: bytes) -> None:
        pass

    def can_hold(self, decision: Decision) -> list[str]:
        """The recipients from whom the MTA will let us take the message."""
        held, can_delete = (
            decision.held_for(self.envelope.recipients),
            self._actions & codec.DELETE_RECIPIENTS,
        )
        return held if can_delete or held == self.envelope.recipients else []

    def conclude(self, decision: Decision, held: Set[str] = frozenset()) -> bytes:
        """The answer to END_OF_MESSAGE. The quarantine has the message for those in `held`."""
        if held and held >= set(self.envelope.recipients):
            return codec.DISCARD
        if decision.action is Action.REJECT:
            return codec.smtp_reply(REJECT_SPAM)
        replies = self._changes(decision) if self._actions & codec.CHANGE_HEADERS else []
        if self._actions & codec.ADD_HEADERS:
            add = codec.insert_header if self.version > codec.OLDEST_VERSION else codec.add_header
            for name, value in reversed(spam_fields(decision)):
                replies.append(add(name.encode(), self._space + value.encode()))
        for name, path in zip(self.envelope.recipients, self._paths, strict=True) if held else ():
            if name in held:
                replies.append(codec.delete_recipient(path))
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
