"""Read raw messages from a file, an mbox, a folder, a Maildir or standard input.

A folder is read with all below it, in name order. Hidden files, a Maildir's `tmp` and the index
files of a mail server are passed over. Any other file there that is no mail, or is damaged, is
named in a warning and left out. Texts with no header are mail only in a folder made up of them.

Errors: InputError naming the path.
Limits: MAX_NAMED files are named for a folder, and the rest are counted.
"""

import logging
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from filters.errors import InputError
from training.mailboxes.packing import Unreadable
from training.mailboxes.saved import PlainText, messages_in

MAX_NAMED = 20
_SAMPLE_FILES = 200
_TEXT_FOLDER_SHARE = 0.9
_NOT_MAIL = re.compile(
    r"\..*|dovecot.*|courier.*|cyrus\..*|maildirfolder|maildirsize|subscriptions|.*\.msf"
    r"|Thumbs\.db|desktop\.ini|Info\.plist|table_of_contents"
)
_DATA_SUFFIX = re.compile(r"(?i)\.(?:[ct]sv|jsonl?|ya?ml|toml|ini|conf|log|md|html?|xml|py|js|sh)")

log = logging.getLogger("milterd.mailboxes")


class Mail(NamedTuple):
    source: str
    raw: bytes


def read_messages(path: Path, texts: bool = True) -> Iterator[Mail]:
    """With `texts`, a short text that is named by itself counts as a message."""
    if str(path) != "-" and path.is_dir():
        yield from _in_folder(path)
        return
    try:
        yield from (mail for mail in _in_file(path, lambda: texts) if mail.raw)
    except (Unreadable, OSError) as error:
        raise InputError(fault(path, error)) from error


def is_maildir(folder: Path) -> bool:
    return (folder / "cur").is_dir() or (folder / "new").is_dir()


def files_in(folder: Path) -> Iterator[Path]:
    """The mail files at any depth. A Maildir's other folders, such as .Junk, are not part of it."""
    entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    skipped = "tmp" if is_maildir(folder) else None
    for entry in entries:
        if is_bookkeeping(entry.name) or entry.name == skipped:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from files_in(Path(entry.path))
        elif entry.is_file():
            yield Path(entry.path)


def is_bookkeeping(name: str) -> bool:
    return bool(_NOT_MAIL.fullmatch(name))


def read_listed(file: Path) -> Iterator[Mail]:
    """Read a file found in a folder. One that gives no mail is named in a warning."""
    return _in_listed(file, lambda: False, _warn)


def fault(path: Path | str, error: Exception) -> str:
    return f"{shown(path)}: {getattr(error, 'strerror', None) or error}"


def shown(path: Path | str) -> str:
    """A user may have chosen the name, so control codes are escaped."""
    return str(path) if str(path).isprintable() else repr(str(path))


def _warn(cause: str) -> None:
    log.warning("%s (left out)", cause)


def _in_folder(folder: Path) -> Iterator[Mail]:
    takes_texts = cache(lambda: _holds_texts(folder))
    faults = 0

    def on_fault(cause: str) -> None:
        nonlocal faults
        faults += 1
        if faults <= MAX_NAMED:
            _warn(cause)

    for file in files_in(folder):
        yield from _in_listed(file, takes_texts, on_fault)
    if faults > MAX_NAMED:
        _warn(f"{folder}: {faults - MAX_NAMED} more files give no mail")


def _holds_texts(folder: Path) -> bool:
    has_header = []
    for file in islice(files_in(folder), _SAMPLE_FILES):
        with suppress(Unreadable, OSError), file.open("rb") as stream:
            try:
                has_header.append(bool(next(messages_in(stream))))
            except PlainText:
                has_header.append(False)
    return has_header.count(False) > _TEXT_FOLDER_SHARE * len(has_header)


def _in_listed(
    file: Path, takes_texts: Callable[[], bool], on_fault: Callable[[str], None]
) -> Iterator[Mail]:
    try:
        yield from _in_file(file, takes_texts)
    except FileNotFoundError:  # a live Maildir renames its files
        return
    except (Unreadable, OSError) as error:
        on_fault(fault(file, error))


def _in_file(file: Path, takes_texts: Callable[[], bool]) -> Iterator[Mail]:
    name = str(file)
    with nullcontext(sys.stdin.buffer) if name == "-" else file.open("rb") as stream:
        try:
            messages = messages_in(stream, single=":2," in file.name)
            first, second = next(messages), next(messages, None)
        except PlainText as plain:
            if _DATA_SUFFIX.fullmatch(file.suffix) or not takes_texts():
                raise
            first, second = plain.text, None
        if second is None:
            yield Mail(name, first)
            return
        for number, raw in enumerate(chain([first, second], messages), 1):
            yield Mail(f"{name}:{number}", raw)
