"""The store as one SQLite file.

It uses a rollback journal: a write-ahead log would keep the text of forgotten mail.

Errors: StoreError from the database; OSError from the disk.
"""

import fcntl
import os
import sqlite3
import stat
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from filters.errors import InputError
from milterd.site.database import (
    BUSY_SECONDS,
    CORRUPT,
    FROZEN,
    READ_ONLY,
    RETRAINING,
    Damaged,
    Database,
    StoreError,
    quoted,
)

SQLITE_NAME = "store.sqlite"
LARGE_BYTES = 128 << 20
_BLOCK_BYTES = 64 << 10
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

    def copy_to(self, path: Path) -> None:
        """Copy the store, as it is at one moment, into an empty file. The caller syncs that.

        SQLite's own backup keeps writers waiting throughout, or starts again after each write. So
        the file is copied while they go on, and they wait only while it is read once more, for the
        parts that have changed. Closing the file ends all of this process's locks on it, so no
        other thread may be using the store.
        """
        if self.value("PRAGMA journal_mode") == "wal":  # an admin's doing; the file is not all
            with self._translated(), closing(sqlite3.connect(path)) as copy:
                self._connection.backup(copy)
            return
        hashes: dict[int, int] = {}
        with self._path.open("rb", buffering=0) as source, path.open("r+b") as target:
            _copy_changes(source, target, hashes)
            with self.reading():
                self.tables()  # takes the lock, and rolls back what a killed writer left
                if self.replaced():
                    raise StoreError(f"{self.name}: was replaced during the backup")
                _copy_changes(source, target, hashes)
            target.truncate(source.tell())

    def copy_rows(self, source: Database, table: str) -> None:
        """From another SQLite file, the rows need not pass through Python."""
        if not isinstance(source, Sqlite):
            super().copy_rows(source, table)
            return
        if not self.run("SELECT 1 FROM pragma_database_list WHERE name = 'source'"):
            self.run("ATTACH ? AS source", f"{source._path.as_uri()}?mode=ro")
        names, table = ", ".join(map(quoted, source.columns(table))), quoted(table)
        self.run(f"INSERT INTO main.{table} ({names}) SELECT {names} FROM source.{table}")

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


def _copy_changes(source: BinaryIO, target: BinaryIO, hashes: dict[int, int]) -> None:
    """`hashes` has, by its offset, the hash of each block that the target already holds."""
    offset = source.seek(0)
    while block := source.read(_BLOCK_BYTES):
        if hashes.get(offset) != hash(block):  # Python's keyed SipHash, of 64 bits
            hashes[offset] = hash(block)
            target.seek(offset)
            target.write(block)
        offset += len(block)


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
