"""`milterd demo`: sends sample mail through a real daemon to a next hop on loopback, and prints
the X-Spam fields that arrive. With `--console`, it serves the console of a made-up site instead.

It uses the starter model and leaves nothing behind.
"""

import argparse
import asyncio
import email.policy
import json
import os
import secrets
import smtplib
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from aiosmtpd.controller import Controller

from filters.errors import InputError
from milterd.commands.batch import running_service
from milterd.config import load_config
from milterd.config.listeners import LOOPBACK
from milterd.console.server import serve
from milterd.log import Log
from milterd.samples import week
from milterd.site.admins import Admins
from milterd.site.mailings import Mailings
from milterd.site.store import Store

TIMEOUT_SECONDS = 120
ADMIN = "admin"


class _Inbox:
    def __init__(self) -> None:
        self.messages: list[bytes] = []

    async def handle_DATA(self, server: object, session: object, envelope: Any) -> str:
        self.messages.append(envelope.content)
        return "250 Ok"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--console", action="store_true", help="serve the console, with a week of sample mail"
    )


def run(args: argparse.Namespace) -> int:
    inbox = _Inbox()
    hop = Controller(inbox, hostname=LOOPBACK, port=_free_port(), server_hostname="localhost")
    hop.start()
    try:
        with tempfile.TemporaryDirectory(prefix="milterd-demo-") as folder:
            config = Path(folder, "milterd.yaml")
            if args.console:
                asyncio.run(_serve_console(config, hop.port))
            else:
                _send_samples(config, hop.port, inbox)
    finally:
        hop.stop()
    return 0


async def _serve_console(path: Path, hop_port: int) -> None:
    listen, password = f"{LOOPBACK}:{_free_port()}", secrets.token_urlsafe(12)
    settings = {
        "state_dir": "state",
        "site": {"domains": [week.DOMAIN], "deliver_via": f"{LOOPBACK}:{hop_port}"},
        "policy": {"quarantine_at": week.QUARANTINE_AT},
        "console": {"listen": listen, "url": f"http://{listen}"},
    }
    path.write_text(json.dumps(settings))
    config = load_config(path)
    print("Judging a week of model-written mail...", flush=True)
    with Store(config) as store:
        model = week.save_site_model(path.with_name("model"))
        async with running_service(argparse.Namespace(config=path, model=model)) as service:
            await week.fill(store, service, model)
        Admins(store.database).add(ADMIN, password)
        link = Mailings(store.database).new_link(week.USERS[0])
    welcome = f"""
The console:   http://{listen}/
Name:          {ADMIN}
Password:      {password}
A user's page: http://{listen}/held/{link}/

The password works for this run only. Released mail goes nowhere. Ctrl-C erases it all."""
    await serve(config, Log(silent=True), lambda: print(welcome, flush=True))


def _send_samples(config: Path, hop_port: int, inbox: _Inbox) -> None:
    samples = sorted(files("milterd.samples").iterdir(), key=lambda sample: sample.name)
    with (
        _daemon(config, hop_port) as port,
        smtplib.SMTP(LOOPBACK, port, "localhost", TIMEOUT_SECONDS) as client,
    ):
        print(f"milterd is on {LOOPBACK}:{port}, and its next hop on {LOOPBACK}:{hop_port}.")
        for sample in samples:
            if sample.name.endswith(".eml"):
                raw = sample.read_bytes().replace(b"\n", b"\r\n")
                client.sendmail("sender@example.net", ["user@example.org"], raw)
                _show(sample.name, inbox.messages.pop())
    print("\nThis was the starter model. `milterd train --mailbox` learns from your own mail.")


@contextmanager
def _daemon(config: Path, hop_port: int) -> Iterator[int]:
    port = _free_port()
    proxy = {"listen": f"{LOOPBACK}:{port}", "next_hop": f"{LOOPBACK}:{hop_port}"}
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
