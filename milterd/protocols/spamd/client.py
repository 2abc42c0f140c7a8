"""Sends a user's report to the daemon's report socket, as a spamd TELL.

Dovecot starts one process for each message moved, so this imports nothing heavy.
Errors: InputError naming the socket, when the daemon is away or declines.
"""

import socket
from pathlib import Path

from filters.errors import InputError

TIMEOUT_SECONDS = 60
MAX_REPLY_BYTES = 4096


def send_report(path: Path, raw: bytes, label: str, user: str) -> bool:
    """Returns whether the report changed anything."""
    action = "Remove: local" if label == "forget" else f"Message-class: {label}\r\nSet: local"
    head = f"TELL SPAMC/1.5\r\nContent-length: {len(raw)}\r\nUser: {user}\r\n{action}\r\n\r\n"
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            # With a timeout set, connect would fail at once on a full backlog instead of waiting.
            connection.connect(str(path))
            connection.settimeout(TIMEOUT_SECONDS)
            connection.sendall(head.encode() + raw)
            with connection.makefile("rb") as stream:
                reply = stream.read(MAX_REPLY_BYTES).decode(errors="replace")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None
    status, _, fields = reply.partition("\r\n")
    if status.split()[1:2] != ["0"]:
        raise InputError(f"{path}: the daemon answered {status!r}")
    return "DidSet:" in fields or "DidRemove:" in fields
