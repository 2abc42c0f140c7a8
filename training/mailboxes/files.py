"""Read raw messages from a file, an mbox, a folder, a Maildir or standard input.

A folder is read with all below it, in name order. Hidden files, a Maildir's `tmp` and the index
files of a mail server are passed over. Errors: InputError naming the path.
"""

import gzip
import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from filters.errors import InputError

MAX_MESSAGE_BYTES = 256 << 20
_BLOCK_BYTES = 1 << 16
_GZIP = b"\x1f\x8b"
_FIELD = re.compile(rb"[!-9;-~]+:")
_ESCAPED_FROM = re.compile(rb">+From ")
_NOT_MAIL = re.compile(
    r"\..*|dovecot.*|courier.*|cyrus\..*|maildirfolder|maildirsize|subscriptions|.*\.msf"
    r"|Thumbs\.db|desktop\.ini"
)


class Mail(NamedTuple):
    source: str
    raw: bytes


def read_messages(path: Path) -> Iterator[Mail]:
    if str(path) == "-":
        yield from _in_stream("-", sys.stdin.buffer)
    elif path.is_dir():
        for file in files_in(path):
            yield from read_listed(file)
    else:
        yield from _in_file(path)


def is_maildir(folder: Path) -> bool:
    return (folder / "cur").is_dir() or (folder / "new").is_dir()


def files_in(folder: Path) -> Iterator[Path]:
    """The mail files at any depth. A Maildir's other folders, such as .Junk, are not part of it."""
    entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    skipped = "tmp" if is_maildir(folder) else None
    for entry in entries:
        if _NOT_MAIL.fullmatch(entry.name) or entry.name == skipped:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from files_in(Path(entry.path))
        elif entry.is_file():
            yield Path(entry.path)


def read_listed(file: Path) -> Iterator[Mail]:
    """Read a file found in a folder. In a live Maildir it may have been renamed since."""
    try:
        yield from _in_file(file)
    except FileNotFoundError:
        return
    except InputError:
        if file.exists():
            raise


def _in_file(file: Path) -> Iterator[Mail]:
    try:
        with file.open("rb") as stream:
            # Dovecot's zlib plugin stores mail compressed, under its usual name.
            packed = stream.peek(2)[:2] == _GZIP
            yield from _in_stream(str(file), gzip.GzipFile(fileobj=stream) if packed else stream)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{file}: {getattr(error, 'strerror', None) or error}") from error


def _in_stream(name: str, stream: IO[bytes] | BufferedIOBase) -> Iterator[Mail]:
    opening = stream.readline(MAX_MESSAGE_BYTES)
    if not opening.removeprefix(b"\xef\xbb\xbf").startswith(b"From "):
        whole = bytearray(opening)
        while block := stream.read(_BLOCK_BYTES):
            whole += block
            _check_size(name, len(whole))
        yield Mail(name, bytes(whole))
        return
    messages = _split_mbox(name, iter(lambda: stream.readline(MAX_MESSAGE_BYTES), b""))
    first, second = next(messages), next(messages, None)
    if second is None:
        yield Mail(name, first)
        return
    for number, raw in enumerate(chain([first, second], messages), 1):
        yield Mail(f"{name}:{number}", raw)


def _split_mbox(name: str, lines: Iterable[bytes]) -> Iterator[bytes]:
    """A "From " line parts two messages only after a blank line and before a header field."""
    message: list[bytes] = []
    size = 0
    at_separator = False
    for line in lines:
        if at_separator and _FIELD.match(line):
            yield b"".join(message[:-2])
            message, size = [], 0
        at_separator = line.startswith(b"From ") and message[-1:] in ([b"\n"], [b"\r\n"])
        message.append(line[1:] if _ESCAPED_FROM.match(line) else line)
        size += len(line)
        _check_size(name, size)
    yield b"".join(message)


def _check_size(name: str, size: int) -> None:
    if size > MAX_MESSAGE_BYTES:
        raise InputError(f"{name}: a message is larger than {MAX_MESSAGE_BYTES >> 20} MB")
