"""Readiness and watchdog notices to systemd (sd_notify(3)). Without systemd they do nothing."""

import os
import socket
from contextlib import suppress


def notify(state: str) -> None:
    path = os.environ.get("NOTIFY_SOCKET")
    if not path:
        return
    with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
        abstract = "\0" + path[1:]
        sender.sendto(state.encode(), socket.MSG_DONTWAIT, abstract if path[0] == "@" else path)


def feed_watchdog() -> None:
    if "WATCHDOG_USEC" in os.environ:
        notify("WATCHDOG=1")
