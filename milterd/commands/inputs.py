"""The options by which `train` and `eval` are given mail, and the account of reading it."""

import argparse
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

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


@contextmanager
def account_of_reading(each_folder: bool = True) -> Iterator[None]:
    """Shows what was left out on standard error, and what each folder gave on standard output."""
    log, handler = logging.getLogger("milterd.mailboxes"), _BesideProgress()
    log.addHandler(handler)
    log.setLevel(logging.INFO if each_folder else logging.WARNING)
    log.propagate = False
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)
        log.propagate = True


class _BesideProgress(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        is_warning = record.levelno >= logging.WARNING
        stream = sys.stderr if is_warning else sys.stdout
        line = "milterd: " * is_warning + record.getMessage()
        codec = stream.encoding or "utf-8"
        tqdm.write(line.encode(codec, "backslashreplace").decode(codec), stream)
