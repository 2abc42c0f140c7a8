"""`milterd backup`: copies the store to one private file. The daemon may be running."""

import argparse
from pathlib import Path

from milterd.config import load_config
from milterd.site.backups import back_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument("file", type=Path, metavar="FILE", help="it is replaced if it exists")


def run(args: argparse.Namespace) -> int:
    print(f"backed up to {args.file}; {back_up(load_config(args.config), args.file)}")
    return 0
