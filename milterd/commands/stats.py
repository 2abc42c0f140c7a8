"""`milterd stats`: what was done with the mail of the last days."""

import argparse
import json
import sys
from pathlib import Path

from milterd.config import load_config
from milterd.site.operations import Operations
from milterd.site.stats import summary
from milterd.site.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument("--days", type=int, default=7, metavar="N", help="with today; by default 7")
    parser.add_argument("--json", action="store_true", help="one object")


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if config.history is None:
        print("milterd: history is off in the config, so only held mail counts", file=sys.stderr)
    with Store(config) as store:
        stats = Operations(store).stats(args.days)
    if args.json:
        days = [{"day": str(day), **counts} for day, counts in stats.days.items()]
        now = {"held": stats.held, "held_bytes": stats.held_bytes}
        print(json.dumps({**stats.totals, **now, "days": days}))
    else:
        print(summary(stats))
    return 0
