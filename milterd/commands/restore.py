"""`milterd restore`: replaces all that the store holds by a backup. The daemon may be running."""

import argparse
from pathlib import Path

from milterd.config import load_config
from milterd.site.backups import restore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `milterd backup`")


def run(args: argparse.Namespace) -> int:
    print(f"restored from {args.file}; {restore(load_config(args.config), args.file)}")
    return 0
