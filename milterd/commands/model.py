"""`milterd model`: lists the model versions, or chooses the one that serves."""

import argparse
import sys
from pathlib import Path

from milterd.config import load_config
from milterd.site.store import Store
from milterd.site.versions import STARTER, Version

LATEST = "latest"
_HEADINGS = ("", "id", "made (UTC)", "ham", "spam", "ham flagged", "spam caught")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    actions = parser.add_subparsers(dest="action", required=True)
    listing = actions.add_parser("list", help="show each version's data and measured rates")
    use = actions.add_parser("use", help="serve a version, and hold it against retrains")
    use.add_argument("id", help=f"a version, {STARTER}, or {LATEST} to release the hold")
    rollback = actions.add_parser("rollback", help="serve and hold the version before this one")
    for action in (listing, use, rollback):
        action.add_argument("-c", "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    with Store(config) as store:
        versions = store.versions
        if args.action == "list":
            _print_table(versions.all(), versions.serving())
        elif args.action == "rollback":
            versions.rollback()
        elif args.id == LATEST:
            versions.use_latest()
        else:
            versions.use(args.id)
        hold = ", held until `milterd model use latest`" if versions.held() else ""
        print(f"serving {versions.serving()}{hold}")
    if config.model:
        print(f"milterd: but the config fixes the model at {config.model}", file=sys.stderr)
    return 0


def _print_table(versions: list[Version], serving: str) -> None:
    rows = [*map(_row, reversed(versions)), (STARTER, "built in", *"----")]
    table = [_HEADINGS, *(("*" if row[0] == serving else "", *row) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _row(version: Version) -> tuple[str, ...]:
    trained, result = version.summary["trained"], version.summary["candidate"]
    return (
        version.id,
        version.summary["created"],
        *(str(trained[kind]) for kind in ("ham", "spam")),
        _rate(result["ham_flagged"], result["ham"]),
        _rate(result["spam_caught"], result["spam"]),
    )


def _rate(count: int, total: int) -> str:
    return f"{count / total:.1%} ({count}/{total})"
