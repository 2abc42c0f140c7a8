"""`milterd release`: delivers held mail, and reports it as ham."""

import argparse
import sys
from pathlib import Path

from filters.errors import InputError
from milterd.config import load_config
from milterd.escaping import printable
from milterd.site.operations import Operations
from milterd.site.records import unknown
from milterd.site.store import Store, has_store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-c", "--config", type=Path, metavar="FILE")
    add("--to", action="append", default=[], metavar="ADDRESS", help="only to this recipient")
    add("--again", action="store_true", help="also where an earlier release was cut short")
    add("ids", nargs="+", metavar="ID", help="as `milterd history --held` shows it")


def run(args: argparse.Namespace) -> int:
    """One that fails does not stop the others."""
    config, status = load_config(args.config), 0
    if not has_store(config):
        raise unknown(args.ids[0])
    with Store(config) as store:
        for id in dict.fromkeys(args.ids):
            try:
                done = Operations(store).release(id, args.to, args.again)
            except InputError as error:
                print(printable(f"milterd: {error}"), file=sys.stderr)
                status = 2
            else:
                lesson = "and learned as ham" if done.taught else "but it could not be learned"
                print(printable(f"{id}: released to {', '.join(done.changed)}, {lesson}"))
    return status
