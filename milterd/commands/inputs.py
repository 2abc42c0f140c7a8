"""The options by which `train` and `eval` are given labelled mail."""

import argparse
from pathlib import Path

from filters.errors import InputError

_OPTIONS = {
    "--ham": ("PATH", "good mail: a message, a folder, a Maildir, an mbox, or -"),
    "--spam": ("PATH", "spam, likewise"),
    "--labelled": ("FILE", "short texts, as label<TAB>text lines or CSV"),
    "--mailbox": ("DIR", "a user's Maildir, labelled by folder"),
}


def add_inputs(parser: argparse.ArgumentParser) -> None:
    for option, (metavar, summary) in _OPTIONS.items():
        parser.add_argument(
            option, metavar=metavar, help=summary, type=Path, nargs="+", action="extend", default=[]
        )


def inputs(args: argparse.Namespace) -> tuple[list[Path], list[Path], list[Path], list[Path]]:
    given = (args.ham, args.spam, args.labelled, args.mailbox)
    if not any(given):
        raise InputError("name some mail with --ham, --spam, --labelled or --mailbox")
    if both := {path.resolve() for path in args.ham} & {path.resolve() for path in args.spam}:
        raise InputError(f"{min(both)}: is named as both ham and spam")
    return given
