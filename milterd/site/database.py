"""One connection to the store, which is SQLite in the state folder or a PostgreSQL database.

All that differs between the two is in this file. Writers take turns, and a transaction is on
disk when it returns. A connection that fails is not mended: open another.

Errors: StoreError when the database is unreachable, full or damaged.
Its text never holds the database's URL, which may hold a password.
"""

import fcntl
import os
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from filters.errors import InputError

SQLITE_NAME = "store.sqlite"
BUSY_SECONDS = 30
CONNECT_SECONDS = 3
# PostgreSQL's advisory locks are named by number; these spell "milt" and a serial.
_WRITE_LOCK, _RETRAIN_LOCK = 0x6D696C74_01, 0x6D696C74_02
_RETRAINING = "another retrain is running"


class StoreError(InputError):
    """The store cannot be used now. Trying later may work."""


class Database(ABC):
    name: str
    _connection: Any
    _errors: type[Exception]

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, with ? for each value, and return its rows."""
        with self._translated():
            cursor = self._connection.execute(self._dialect(sql), values)
            return list(cursor.fetchall()) if cursor.description else []

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(sql, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction, during which nobody else writes."""
        try:
            self._begin()
            yield
            self.run("COMMIT")
        except BaseException:
            with suppress(StoreError):  # a full disk or a lost link has rolled back already
                self.run("ROLLBACK")
            raise

    def close(self) -> None:
        self._connection.close()

    def replaced(self) -> bool:
        """Whether another store has taken the place of the one that this connection reads."""
        return False

    @abstractmethod
    def retraining(self) -> AbstractContextManager[None]:
        """Hold the site's one retrain lock, which ends with the process, or raise InputError."""

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def has_schema(self) -> bool: ...

    def _dialect(self, sql: str) -> str:
        return sql

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except self._errors as error:
            cause = str(error).partition("\n")[0]
            raise StoreError(f"{self.name}: {cause}") from None


class Sqlite(Database):
    """Uses a rollback journal: a write-ahead log would keep the text of forgotten mail."""

    _errors = sqlite3.Error

    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir.absolute() / SQLITE_NAME
        self.name = str(self._path)
        self._create_file()
        self._file = self._path.stat()
        with self._translated():
            self._connection = sqlite3.connect(
                f"{self._path.as_uri()}?mode=rw",
                uri=True,
                timeout=BUSY_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
        self.run("PRAGMA secure_delete = ON")
        if not self.has_schema():
            self.run("PRAGMA auto_vacuum = FULL")

    def replaced(self) -> bool:
        return not (self._path.exists() and os.path.samestat(self._file, self._path.stat()))

    def _create_file(self) -> None:
        """Make the file private to the folder's owner. SQLite makes its journal to match."""
        try:
            descriptor = os.open(self._path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        except FileExistsError:
            return
        try:
            if os.geteuid() == 0:
                folder = self._path.parent.stat()
                os.fchown(descriptor, folder.st_uid, folder.st_gid)
        finally:
            os.close(descriptor)

    @contextmanager
    def retraining(self) -> Iterator[None]:
        folder = os.open(self._path.parent, os.O_RDONLY)
        try:
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(_RETRAINING) from None
            yield
        finally:
            os.close(folder)

    def _begin(self) -> None:
        self.run("BEGIN IMMEDIATE")

    def has_schema(self) -> bool:
        return bool(self.run("SELECT 1 FROM sqlite_master WHERE name = 'state'"))


class Postgres(Database):
    name = "database"

    def __init__(self, url: str) -> None:
        try:
            import psycopg
        except ImportError:
            raise StoreError("database: needs pip install 'milterd[postgres]'") from None
        self._errors = psycopg.Error
        try:
            given = psycopg.conninfo.conninfo_to_dict(url)
        except psycopg.Error:  # its text would quote the URL
            raise StoreError("database: is not a PostgreSQL URL") from None
        defaults = {
            "connect_timeout": CONNECT_SECONDS,
            "keepalives_idle": BUSY_SECONDS,
            "tcp_user_timeout": BUSY_SECONDS * 1000,
            "client_encoding": "utf8",
        }
        settings: dict[str, Any] = defaults | given
        with self._translated():
            self._connection = psycopg.connect(autocommit=True, **settings)
        self.run(f"SET lock_timeout = '{BUSY_SECONDS}s'")
        # Else a host that died in mid-write would hold the write lock until TCP noticed.
        self.run(f"SET idle_in_transaction_session_timeout = '{BUSY_SECONDS}s'")

    @contextmanager
    def retraining(self) -> Iterator[None]:
        if not self.value("SELECT pg_try_advisory_lock(?)", _RETRAIN_LOCK):
            raise InputError(_RETRAINING)
        try:
            yield
        finally:
            with suppress(StoreError):  # a lost connection has dropped its locks
                self.run("SELECT pg_advisory_unlock(?)", _RETRAIN_LOCK)

    def _begin(self) -> None:
        self.run("BEGIN")
        self.run("SELECT pg_advisory_xact_lock(?)", _WRITE_LOCK)

    def has_schema(self) -> bool:
        return bool(
            self.run(
                "SELECT 1 FROM pg_tables"
                " WHERE tablename = 'state' AND schemaname = current_schema()"
            )
        )

    def _dialect(self, sql: str) -> str:
        return sql.replace("?", "%s")


def connect(state_dir: Path, url: str | None) -> Database:
    """Makes the state folder if it is missing, but no table. The caller closes."""
    try:
        state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return Postgres(url) if url else Sqlite(state_dir)
    except OSError as error:
        raise StoreError(f"{error.filename or state_dir}: {error.strerror}") from None
