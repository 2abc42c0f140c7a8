"""The store as one SQLite file.

It uses a rollback journal: a write-ahead log would keep the text of forgotten mail.

Errors: StoreError from the database; OSError from the disk.
"""

import fcntl
import os
import sqlite3
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filters.errors import InputError
from milterd.site.database import (
    BUSY_SECONDS,
    CORRUPT,
    FROZEN,
    READ_ONLY,
    RETRAINING,
    Damaged,
    Database,
    quoted,
)

SQLITE_NAME = "store.sqlite"
LARGE_BYTES = 128 << 20
_CONDITIONS = {
    sqlite3.SQLITE_CORRUPT: CORRUPT,
    sqlite3.SQLITE_NOTADB: CORRUPT,
    sqlite3.SQLITE_BUSY: FROZEN,
    sqlite3.SQLITE_READONLY: READ_ONLY,
}


class Sqlite(Database):
    address = SQLITE_NAME
    _errors = sqlite3.Error
    _BEGIN_WRITING = _BEGIN_WRITING_HISTORY = ("BEGIN IMMEDIATE",)
    _BEGIN_READING = "BEGIN"
    ROW_ID, POSITION = "INTEGER", "instr"

    def __init__(self, path: Path, busy_seconds: int = BUSY_SECONDS) -> None:
        """The file must exist, but may be empty."""
        self._path = path.absolute()
        self.name = str(self._path)
        self._file = self._path.stat()
        with self._translated():
            self._connection = sqlite3.connect(
                f"{self._path.as_uri()}?mode=rw",
                uri=True,
                timeout=busy_seconds,
                isolation_level=None,
                check_same_thread=False,
            )
        self.run("PRAGMA secure_delete = ON")

    def prepare_empty(self) -> None:
        """Have a new file give space back as mail is erased. This cannot be chosen later."""
        if not self.tables():
            self.run("PRAGMA auto_vacuum = FULL")

    def replaced(self) -> bool:
        return not (self._path.exists() and os.path.samestat(self._file, self._path.stat()))

    def verify(self, bulky: Sequence[str] = ()) -> None:
        parts = ["1"]  # all tables, up to the first fault
        if bulky and self._file.st_size > LARGE_BYTES:
            parts = [quoted(table) for table in self.tables() if table not in bulky]
        for part in parts:
            finding = self.value(f"PRAGMA quick_check({part})")
            if finding != "ok":
                raise Damaged(f"{self.name}: {CORRUPT}: {finding.splitlines()[-1]}")

    def keep_uncompressed(self, table: str, column: str) -> None:
        """SQLite compresses nothing."""

    def copy_pages_to(self, empty: "Sqlite") -> None:
        """Writers wait meanwhile, but far less than for a copy of rows. The caller syncs it."""
        empty.run("PRAGMA synchronous = OFF")
        with self.reading(), empty._translated():
            self.tables()  # takes the lock, or raises; the copy would wait for it for ever
            self._connection.backup(empty._connection)

    @contextmanager
    def retraining(self) -> Iterator[None]:
        folder = os.open(self._path.parent, os.O_RDONLY)
        try:
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(RETRAINING) from None
            yield
        finally:
            os.close(folder)

    def tables(self) -> list[str]:
        rows = self.run("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        return [name for (name,) in rows if not name.startswith("sqlite_")]

    def columns(self, table: str) -> dict[str, str]:
        return dict(self.run("SELECT name, upper(type) FROM pragma_table_info(?)", table))

    def stream(self, sql: str) -> Iterator[Any]:
        with self._translated():
            yield from self._connection.execute(sql)

    def _condition(self, error: Exception) -> str | None:
        # An extended result code holds the primary one in its low byte.
        return _CONDITIONS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def create_file(path: Path) -> None:
    """Make the file private to the folder's owner. SQLite makes its journal to match."""
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        return
    try:
        if os.geteuid() == 0:
            folder = path.parent.stat()
            os.fchown(descriptor, folder.st_uid, folder.st_gid)
    finally:
        os.close(descriptor)


def why_closed_to_owner(path: Path) -> str | None:
    """Why the folder's owner cannot write the file. Root would not find out by trying."""
    file, folder = path.stat(), path.parent.stat()
    if not file.st_mode & folder.st_mode & stat.S_IWUSR:
        return "is read-only, or its folder is"
    if folder.st_uid not in (0, file.st_uid) and not file.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        return f"is read-only for the service: user {file.st_uid} owns it, not {folder.st_uid}"
    return None
