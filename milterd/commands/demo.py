"""`milterd demo`: sends sample mail through a real daemon to a next hop on loopback, and prints
the X-Spam fields that arrive. It uses the starter model and leaves nothing behind."""

import argparse
import email.policy
import json
import os
import smtplib
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from aiosmtpd.controller import Controller

from filters.errors import InputError
from milterd.config.listeners import LOOPBACK

TIMEOUT_SECONDS = 120


class _Inbox:
    def __init__(self) -> None:
        self.messages: list[bytes] = []

    async def handle_DATA(self, server: object, session: object, envelope: Any) -> str:
        self.messages.append(envelope.content)
        return "250 Ok"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    inbox = _Inbox()
    samples = sorted(files("milterd.samples").iterdir(), key=lambda sample: sample.name)
    with ExitStack() as stack:
        hop = Controller(inbox, hostname=LOOPBACK, port=_free_port(), server_hostname="localhost")
        hop.start()
        stack.callback(hop.stop)
        port = stack.enter_context(_daemon(hop.port))
        print(f"milterd is on {LOOPBACK}:{port}, and its next hop on {LOOPBACK}:{hop.port}.")
        client = stack.enter_context(smtplib.SMTP(LOOPBACK, port, "localhost", TIMEOUT_SECONDS))
        for sample in samples:
            if sample.name.endswith(".eml"):
                raw = sample.read_bytes().replace(b"\n", b"\r\n")
                client.sendmail("sender@example.net", ["user@example.org"], raw)
                _show(sample.name, inbox.messages.pop())
    print("\nThis was the starter model. `milterd train --mailbox` learns from your own mail.")
    return 0


@contextmanager
def _daemon(hop_port: int) -> Iterator[int]:
    port = _free_port()
    with tempfile.TemporaryDirectory(prefix="milterd-demo-") as folder:
        proxy = {"listen": f"{LOOPBACK}:{port}", "next_hop": f"{LOOPBACK}:{hop_port}"}
        config = Path(folder, "milterd.yaml")
        config.write_text(json.dumps({"state_dir": "state", "workers": 1, "proxy": proxy}))
        # -P keeps files in the current folder, such as a filters.py, from hiding our packages.
        command = [sys.executable, "-P", "-m", "milterd", "serve", "-c", str(config)]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=env) as daemon:
            try:
                line = ""
                for line in daemon.stderr or ():
                    if line.split()[1:2] == ["ready"]:
                        break
                else:
                    raise InputError(f"the daemon did not start: {line.strip()}")
                yield port
            finally:
                daemon.terminate()
                daemon.communicate()


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as sock:
        return int(sock.getsockname()[1])


def _show(name: str, raw: bytes) -> None:
    message = email.message_from_bytes(raw, policy=email.policy.default)
    print(f"\n{name}: {message['Subject']}")
    for field, value in message.raw_items():
        if field.startswith("X-Spam-"):
            print(f"  {field}: {value}".replace("\r", ""), flush=True)
