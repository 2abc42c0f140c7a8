"""One line for each event on stderr, plain or JSON.

A line that cannot be written, as on a full disk, is dropped: mail comes first. Values are
escaped and cut at MAX_VALUE, since envelopes come from strangers. No message text is logged.
"""

import json
import logging
import os
import re
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from filters.errors import InputError

MAX_VALUE = 1000
_STDERR = 2
_NEEDS_NO_QUOTES = re.compile(r"[\w@.:/+,-]+", re.ASCII)


class Log:
    def __init__(self, silent: bool = False) -> None:
        self.as_json = False
        self._silent = silent
        self._torn = False  # only part of the last line was written

    def write(self, event: str, **fields: str | float | Mapping[str, float]) -> None:
        """Empty fields are left out."""
        if self._silent:
            return
        kept = {k: v[:MAX_VALUE] if isinstance(v, str) else v for k, v in fields.items() if v != ""}
        now = _timestamp(int(time.time()))
        if self.as_json:
            line = json.dumps({"time": now, "event": event, **{k: _rounded(kept[k]) for k in kept}})
        else:
            line = " ".join([now, event, *[f"{k}={_plain(v)}" for k, v in kept.items()]])
        data = b"\n" * self._torn + f"{line}\n".encode()
        with suppress(OSError):
            self._torn = os.write(_STDERR, data) < len(data)


@lru_cache(maxsize=1)
def _timestamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))


def _rounded(value: str | float | Mapping[str, float]) -> object:
    return {k: round(v, 2) for k, v in value.items()} if isinstance(value, Mapping) else value


def _plain(value: str | float | Mapping[str, float]) -> str:
    if isinstance(value, str):
        return value if _NEEDS_NO_QUOTES.fullmatch(value) else json.dumps(value)
    if isinstance(value, (int, float)):
        return str(value)
    return ",".join([f"{symbol}={score:+z.1f}" for symbol, score in value.items()]) or "none"


def locate(error: BaseException) -> str:
    """An exception's type and place. Its text is left out, as it may quote a message."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = (f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return " at ".join([type(error).__name__, *places])


def cause_of(error: Exception) -> str:
    """Our own errors and the system's are fit for the log. Of any other, only the place is."""
    return str(error) if isinstance(error, InputError | OSError) else locate(error)


class LibraryLog(logging.Handler):
    """Passes on what is said through `logging`. A library's own words may quote mail, so of its
    errors only the place is kept."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log

    def emit(self, record: logging.LogRecord) -> None:
        if record.name.startswith("milterd"):
            self._log.write(record.levelname.lower(), text=record.getMessage())
        elif record.exc_info and record.exc_info[1]:
            self._log.write("error", source=record.name, cause=locate(record.exc_info[1]))
