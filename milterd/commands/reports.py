"""`milterd reports`: lists the stored reports, or erases a user's or those on one message."""

import argparse
import json
from datetime import UTC, datetime
from pathlib import Path

from filters.errors import InputError
from filters.reading import read_message
from filters.reading.spam_tags import header_length
from milterd.config import load_config
from milterd.escaping import printable
from milterd.policy.names import checked_user
from milterd.policy.reporters import ADMIN, names_of
from milterd.site.erasure import erase_person
from milterd.site.reports import Reports
from milterd.site.store import Store, has_store

ID_LENGTH = 12
SUBJECT_WIDTH = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    actions = parser.add_subparsers(dest="action", required=True)
    listing = actions.add_parser("list", help="show the reports, newest first")
    listing.add_argument("--user", metavar="ADDRESS", help="only this user's")
    listing.add_argument("--json", action="store_true", help="one object a line")
    forget = actions.add_parser("forget", help="erase reports, and the mail that they hold")
    which = forget.add_mutually_exclusive_group(required=True)
    which.add_argument(
        "--user", metavar="ADDRESS", help="all that is stored of this user, held mail included"
    )
    which.add_argument("id", nargs="?", metavar="ID", help="everyone's on this message")
    for action in (listing, forget):
        action.add_argument("-c", "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    names = None if args.user is None else names_of(checked_user(args.user))
    if args.action == "list" and not has_store(config):
        return 0
    with Store(config) as store:
        if args.action == "list":
            _list(store.reports, names, args.json)
        elif names:
            reported = sum(map(store.reports.forget_user, names))
            filed = store.remembered.forget_user(checked_user(args.user))
            taught = store.forget_teachings(checked_user(args.user))
            erased = erase_person(store.database, checked_user(args.user))
            others = {
                "kept from Junk": filed,
                "facts about people": taught,
                "from the history": erased.messages,
                "of those from the quarantine": erased.held,
                "list entries": erased.list_entries,
            }
            more = "".join(f", and {count} {what}" for what, count in others.items() if count)
            print(f"{reported} forgotten{more}")
        else:
            print(f"{store.forget([_digest(store.reports, args.id)], ADMIN)} forgotten")
    return 0


def _list(reports: Reports, names: set[str] | None, as_json: bool) -> None:
    for report in reversed(reports.all()):
        if names and report.reporter not in names:
            continue
        raw = reports.raw(report.digest) or b""
        message = read_message(raw[: header_length(raw)])
        row = {
            "id": report.digest[:ID_LENGTH],
            "time": datetime.fromtimestamp(report.reported, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "label": "spam" if report.spam else "ham",
            "user": report.reporter or None,
            "from": message.sender,
            "subject": message.subject if raw else "(damaged)",
        }
        print(printable(json.dumps(row, ensure_ascii=False) if as_json else _as_text(row)))


def _as_text(row: dict[str, str | None]) -> str:
    shown = row | {"user": row["user"] or "(admin)", "from": row["from"] or "-"}
    return "{id}  {time}  {label:4}  {user}  {from}  {subject:.{0}}".format(SUBJECT_WIDTH, **shown)


def _digest(reports: Reports, id: str) -> str:
    found = reports.digests_from(id.lower()) if len(id) >= ID_LENGTH else []
    if len(found) != 1:
        raise InputError(f"{id!r}: is not the id of one message; `milterd reports list` shows them")
    return found[0]
