"""`milterd admins`: adds, removes and lists the people who may log in to the console."""

import argparse
import getpass
import os
import sys
import time
from pathlib import Path

from filters.errors import InputError
from milterd.config import load_config
from milterd.site.admins import MAX_PASSWORD, Admins, check_name
from milterd.site.audit import Audit
from milterd.site.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    actions = parser.add_subparsers(dest="action", required=True)
    add = actions.add_parser("add", help="add an admin, or give one a new password")
    remove = actions.add_parser("remove", help="remove an admin, and end their sessions")
    listing = actions.add_parser("list", help="show each admin's last login")
    for action in (add, remove):
        action.add_argument("name")
    for action in (add, remove, listing):
        action.add_argument("-c", "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    with Store(load_config(args.config)) as store:
        admins = Admins(store.database)
        if args.action == "list":
            for name, login in admins.all():
                when = time.strftime("%Y-%m-%d %H:%M", time.localtime(login)) if login else "never"
                print(f"{name}  last login: {when}")
            return 0
        check_name(args.name)
        if args.action == "remove":
            admins.remove(args.name)
            event, outcome = "remove_admin", "removed"
        elif admins.add(args.name, _read_password()):
            event, outcome = "add_admin", "added"
        else:
            event, outcome = "new_password", "has a new password"
        actor = os.environ.get("SUDO_USER") or f"uid {os.getuid()}"
        Audit(store.database).write(actor, "", event, detail=args.name)
    print(f"{args.name}: {outcome}")
    return 0


def _read_password() -> str:
    try:
        if not sys.stdin.isatty():
            return sys.stdin.readline(MAX_PASSWORD + 2).rstrip("\r\n")
        password = getpass.getpass("Password: ")
        if getpass.getpass("The same again: ") != password:
            raise InputError("the two passwords differ")
    except (EOFError, UnicodeDecodeError):
        raise InputError("no password could be read") from None
    return password
