"""`milterd learn`: reports messages as spam or ham, or takes reports back.

The admin's reports go straight to the store. A user's go through the daemon's report socket
when the store is closed to the caller. Dovecot runs that way once for each message moved, so
the reader and the store are imported only when needed.
"""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config, load_config
from milterd.policy.names import checked_user
from milterd.policy.reporters import ADMIN
from milterd.protocols.spamd.client import send_report
from training.mailboxes.files import Mail, read_messages
from training.progress import progress

# Each batch is one transaction, short enough that other writers hardly wait.
BATCH_MESSAGES = 200
BATCH_BYTES = 16 << 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument("--user", metavar="ADDRESS", help="speak for a user, not for the admin")
    parser.add_argument(
        "--socket", type=Path, metavar="PATH", help="use this report socket, and read no config"
    )
    labels = parser.add_mutually_exclusive_group(required=True)
    for label, summary in (
        ("spam", "these are spam"),
        ("ham", "these are good"),
        ("forget", "erase these from the store"),
    ):
        labels.add_argument(
            f"--{label}", dest="label", action="store_const", const=label, help=summary
        )
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a message, folder, Maildir, mbox or -"
    )


def run(args: argparse.Namespace) -> int:
    user = None if args.user is None else checked_user(args.user)
    if args.socket and user is None:
        raise InputError("--socket needs --user: the report socket never speaks for the admin")
    for path in args.paths:
        if str(path) != "-":
            path.stat()  # a mistyped last path must not leave the job half done
    config = Config() if args.socket else load_config(args.config)
    socket = args.socket or _socket_if_locked_out(config)
    if socket and user:
        changes = [send_report(socket, mail.raw, args.label, user) for mail in _mail(args.paths)]
        total, changed = len(changes), sum(changes)
    else:
        total, changed = _store(config, args, user)
    done = "forgotten" if args.label == "forget" else f"learned as {args.label}"
    print(f"{changed} {done}, {total - changed} unchanged")
    return 0


def _socket_if_locked_out(config: Config) -> Path | None:
    socket = config.learning.socket
    if socket and not os.access(config.state_dir, os.W_OK) and os.geteuid() != 0:
        return socket
    return None


def _mail(paths: list[Path]) -> Iterator[Mail]:
    for path in paths:
        found = False
        for mail in progress(read_messages(path, texts=False), str(path)):
            found = True
            yield mail
        if not found:
            raise InputError(f"{path}: holds no messages")


def _store(config: Config, args: argparse.Namespace, user: str | None) -> tuple[int, int]:
    """A message that cannot be stored raises, but only after all the others have been taken."""
    from milterd.site.entries import prepare
    from milterd.site.store import Store

    total = changed = 0
    batch, faults = [], []
    with Store(config) as store:
        for mail in _mail(args.paths):
            try:
                batch.append(prepare(config, mail.raw))
            except InputError as error:
                faults.append(f"{mail.source}: {error}")
            total += 1
            if len(batch) >= BATCH_MESSAGES or sum(len(e.packed) for e in batch) >= BATCH_BYTES:
                changed += store.apply(batch, args.label, user or ADMIN)
                batch = []
        changed += store.apply(batch, args.label, user or ADMIN)
        store.reports.expire()
    if faults:
        more = f" (and {len(faults) - 1} more)" if faults[1:] else ""
        raise InputError(f"{faults[0]}{more}; any other messages were taken")
    return total, changed
