"""Hands one message to an SMTP service with no filter: a release, a digest or an alert.

It goes to all of its recipients or to none. The call blocks, so the daemon runs it in a thread.

Errors: NotDelivered if the service certainly does not have the message, and Unconfirmed if it may.
Limits: TIMEOUT_SECONDS for each step.
"""

import re
import smtplib
import socket
from collections.abc import Callable, Sequence
from contextlib import closing, suppress

from filters.errors import InputError
from milterd.config.addresses import Address
from milterd.escaping import printable

TIMEOUT_SECONDS = 60.0
_LINE_END = re.compile(rb"\r?\n")


class NotDelivered(InputError):
    """Nothing was sent, so it is safe to try again."""


class Unconfirmed(InputError):
    """The whole message was sent, but no answer came."""


def deliver(
    address: Address,
    sender: str,
    recipients: Sequence[str],
    raw: bytes,
    client: str | None = None,
    before_data: Callable[[], None] = lambda: None,
) -> str:
    """Returns the service's reply. `sender` is empty for a message that must not bounce.

    `client` marks a stranger's mail: it is the IP address that the mail came from, or "" if that
    is unknown. Milters behind the service are shown it, or they would sign the mail as ours.
    `before_data` is called once the envelope is accepted, and may raise to send nothing.
    """
    where = f"site.deliver_via: {address}"
    # A bare LF could end the data early at a lax server (SMTP smuggling).
    data = _LINE_END.sub(b"\r\n", raw if raw.endswith(b"\n") else raw + b"\n")
    data = (b"\n" + data).replace(b"\n.", b"\n..")[1:] + b".\r\n"
    with closing(smtplib.SMTP(local_hostname="localhost")) as smtp:
        try:
            _greet(smtp, address, client)
            _send_envelope(smtp, sender, recipients, raw)
            before_data()
            _command(smtp, "DATA", 354)
            smtp.send(data)
        except OSError as error:  # smtplib's errors are among these
            raise NotDelivered(f"{where}: {error.strerror or error}") from None
        try:
            code, text = smtp.getreply()
        except OSError:
            raise Unconfirmed(f"{where}: took the message, but did not answer") from None
        with suppress(OSError):
            smtp.putcmd("QUIT")
    if code != 250:
        raise NotDelivered(f"{where}: answered the message with {_shown(code, text)}")
    return _shown(code, text)


def _greet(smtp: smtplib.SMTP, address: Address, client: str | None) -> None:
    if address.path:
        smtp.sock = socket.socket(socket.AF_UNIX)
        smtp.sock.settimeout(TIMEOUT_SECONDS)
        smtp.sock.connect(address.path)
    else:
        smtp.sock = socket.create_connection((address.host, address.port), TIMEOUT_SECONDS)
    _expect(smtp.getreply(), "the connection", 220)
    _expect(smtp.ehlo(), "EHLO", 250)
    if client is not None and smtp.has_extn("xclient"):
        ip = f"IPv6:{client}" if ":" in client else client or "[UNAVAILABLE]"
        _command(smtp, f"XCLIENT NAME=[UNAVAILABLE] ADDR={ip}", 220)
        _expect(smtp.ehlo("unknown"), "EHLO", 250)


def _send_envelope(smtp: smtplib.SMTP, sender: str, recipients: Sequence[str], raw: bytes) -> None:
    """smtplib's own commands would parse each address again, and change the unusual ones."""
    options = " BODY=8BITMIME" * (not raw.isascii() and smtp.has_extn("8bitmime"))
    if not "".join([sender, *recipients]).isascii() and smtp.has_extn("smtputf8"):
        options += " SMTPUTF8"
    _command(smtp, f"MAIL FROM:<{sender}>{options}", 250)
    for recipient in recipients:
        _command(smtp, f"RCPT TO:<{recipient}>", 250, 251)


def _command(smtp: smtplib.SMTP, line: str, *wanted: int) -> None:
    if "\r" in line or "\n" in line:
        raise smtplib.SMTPException(f"cannot be sent {printable(line)}")
    smtp.send(line.encode("utf-8", "surrogateescape") + b"\r\n")
    _expect(smtp.getreply(), line, *wanted)


def _expect(reply: tuple[int, bytes], step: str, *wanted: int) -> None:
    if reply[0] not in wanted:
        raise smtplib.SMTPException(f"answered {printable(step)} with {_shown(*reply)}")


def _shown(code: int, text: bytes) -> str:
    return printable(f"{code} {text.decode(errors='replace')}")
