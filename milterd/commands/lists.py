"""`milterd lists`: shows or changes the allow and block lists that are in the store."""

import argparse
import json
import sys
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config, load_config
from milterd.escaping import printable
from milterd.policy.lists import is_network, parse_entry
from milterd.site.list_files import read_list_file
from milterd.site.lists import Kind
from milterd.site.operations import Operations
from milterd.site.store import Store, has_store

_ENTRY = "an address, a domain, a pattern with * and ?, or a client's network"
_UNVERIFIED = (
    "milterd: without policy.authserv_ids nothing proves a sender, so an allowed one gets only"
    " 5 points off"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    jobs = parser.add_subparsers(dest="job", required=True)
    show = jobs.add_parser("show", help="print the entries, in a form that import takes")
    show.add_argument("--json", action="store_true", help="one object a line")
    for job, summary in (
        ("allow", "let these senders through"),
        ("block", "treat these senders' mail as spam"),
        ("remove", "take these off both lists"),
    ):
        change = jobs.add_parser(job, help=summary)
        change.add_argument("entries", nargs="+", metavar="ENTRY", help=_ENTRY)
    take = jobs.add_parser("import", help="take SpamAssassin's lines, a map or a plain list")
    take.add_argument("file", type=Path, metavar="FILE")
    kinds = take.add_mutually_exclusive_group()
    for kind in ("allow", "block"):
        summary = f"put a map or a plain list on the {kind} list, whatever its name"
        kinds.add_argument(f"--{kind}", dest="kind", action="store_const", const=kind, help=summary)
    for place in (parser, *jobs.choices.values()):
        default = None if place is parser else argparse.SUPPRESS
        place.add_argument("-c", "--config", type=Path, metavar="FILE", default=default)
        place.add_argument(
            "--user", metavar="ADDRESS", default=default, help="this user's lists, not the site's"
        )


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if args.job == "show":
        if has_store(config):
            _show(config, args.user, args.json)
        return 0
    kinds = _from_file(args) if args.job == "import" else _from_arguments(args)
    with Store(config) as store:
        changed = Operations(store).put_each(kinds, args.user).changed
    counts = {
        name: sum(kinds[entry] == kind for entry in changed)
        for kind, name in (("allow", "allowed"), ("block", "blocked"), (None, "removed"))
    }
    done = [f"{count} {name}" for name, count in counts.items() if count]
    print(", ".join([*done, f"{len(kinds) - len(changed)} unchanged"]))
    policy = config.policy
    allows_sender = any(kinds[entry] == "allow" and not is_network(entry) for entry in changed)
    if allows_sender and not (policy.authserv_ids or policy.allow.unverified):
        print(_UNVERIFIED, file=sys.stderr)
    if args.job == "remove" and args.user is None:
        for entry in kinds.keys() & (policy.allow.names | policy.block.names):
            raise InputError(f"{entry}: is listed in the config file, so remove it there")
    return 0


def _show(config: Config, user: str | None, as_json: bool) -> None:
    with Store(config) as store:
        entries = Operations(store).lists(user)
    for owner, entry, kind, _ in entries:
        row = {"list": kind, "entry": entry, "user": owner or None}
        line = f"{kind} {entry}".replace("#", "\\#")
        print(printable(json.dumps(row, ensure_ascii=False) if as_json else line))


def _from_arguments(args: argparse.Namespace) -> dict[str, Kind | None]:
    return {parse_entry(text): None if args.job == "remove" else args.job for text in args.entries}


def _from_file(args: argparse.Namespace) -> dict[str, Kind | None]:
    kinds, faults = read_list_file(args.file, args.kind, takes_networks=args.user is None)
    for fault in faults:
        print(printable(f"milterd: {fault}"), file=sys.stderr)
    if not kinds:
        raise InputError(f"{args.file}: holds no entry that could be taken")
    return kinds
