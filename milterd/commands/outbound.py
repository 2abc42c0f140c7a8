"""`milterd outbound`: lists the logins whose mail is held, or lifts the hold on one."""

import argparse
import json
import time
from datetime import UTC, datetime
from pathlib import Path

from filters.errors import InputError
from milterd.config import load_config
from milterd.escaping import printable
from milterd.policy.names import checked_user
from milterd.policy.outbound import Hold
from milterd.site.store import Store, has_store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    actions = parser.add_subparsers(dest="action", required=True)
    listing = actions.add_parser("list", help="show the logins that are held, oldest first")
    listing.add_argument("--json", action="store_true", help="one object a line")
    lift = actions.add_parser("lift", help="let a login send again")
    lift.add_argument("login", metavar="LOGIN")
    for action in (listing, lift):
        action.add_argument("-c", "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    holds: dict[str, Hold] = {}
    if has_store(config):
        with Store(config) as store:
            holds = store.logins.holds()
    if args.action == "list":
        for login, hold in holds.items():
            if hold.is_in_force(config.outbound, time.time()):
                print(printable(_line(login, hold, args.json)))
        return 0
    login = checked_user(args.login)
    if login not in holds:
        raise InputError(f"{login!r}: is not held; `milterd outbound list` shows those that are")
    with Store(config) as store:
        store.logins.lift(login)
    print(f"{login} may send again")
    return 0


def _line(login: str, hold: Hold, as_json: bool) -> str:
    since = datetime.fromtimestamp(hold.since, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    if as_json:
        return json.dumps({"login": login, **hold._asdict(), "since": since}, ensure_ascii=False)
    what = "spam" if hold.reason == "spam" else "mail"
    return f"{login}  held since {since}  {what} to {hold.recipients} recipients in an hour"
