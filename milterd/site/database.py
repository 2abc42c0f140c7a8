"""One connection to the store, which is SQLite in the state folder or a PostgreSQL database.

All that differs between the two is in `sqlite.py` and `postgres.py`. Writers take turns, and a
transaction is on disk when it returns. A connection that fails is not mended: open another.

Errors: StoreError when the database is unreachable, full or damaged.
Its text never holds the database's URL, which may hold a password.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from filters.errors import InputError

BUSY_SECONDS = 30
CORRUPT, FROZEN, READ_ONLY = "is corrupt", "is frozen by another process", "is read-only"
RETRAINING = "another retrain is running"


class StoreError(InputError):
    """The store cannot be used now. Trying later may work."""


class Damaged(StoreError):
    """What was asked for is damaged on disk. The rest of the store may still be read."""


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Database(ABC):
    name: str  # for error messages
    address: str  # tells this store from any other that the host has used
    _connection: Any
    _errors: type[Exception]
    _BEGIN_WRITING: tuple[str, ...]
    _BEGIN_WRITING_HISTORY: tuple[str, ...]
    _BEGIN_READING: str
    ROW_ID: str  # the type of a 64-bit key in whose order the rows are cheapest to read
    POSITION: str  # the function that finds its second text within its first

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, with ? for each value, and return its rows."""
        with self._translated():
            cursor = self._connection.execute(self._dialect(sql), values)
            return list(cursor.fetchall()) if cursor.description else []

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(sql, *values)
        return rows[0][0] if rows else None

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self._translated():
            self._connection.cursor().executemany(self._dialect(sql), rows)

    def writing(self) -> AbstractContextManager[None]:
        """A transaction, during which nobody else writes anything but history."""
        return self._transaction(self._BEGIN_WRITING, "COMMIT")

    def writing_history(self) -> AbstractContextManager[None]:
        """Likewise for history and held mail. On PostgreSQL, neither kind waits for the other."""
        return self._transaction(self._BEGIN_WRITING_HISTORY, "COMMIT")

    def writing_everything(self) -> AbstractContextManager[None]:
        both = dict.fromkeys(self._BEGIN_WRITING + self._BEGIN_WRITING_HISTORY)
        return self._transaction(list(both), "COMMIT")

    def trying(self) -> AbstractContextManager[None]:
        """Like `writing`, but nothing is kept."""
        return self._transaction(self._BEGIN_WRITING, "ROLLBACK")

    def reading(self) -> AbstractContextManager[None]:
        """A transaction that sees the store as it was at one moment."""
        return self._transaction([self._BEGIN_READING], "ROLLBACK")

    def drop(self, tables: Sequence[str]) -> None:
        for table in reversed(tables):  # a later table may refer to an earlier one
            self.run(f"DROP TABLE {quoted(table)}")

    def copy_rows(self, source: "Database", table: str) -> None:
        """Add all the rows that the source has in its table of this name."""
        columns = source.columns(table)
        names = ", ".join(map(quoted, columns))
        # SQLite gives 0 and 1 for a boolean, and PostgreSQL will not take those.
        slots = ("? <> 0" if kind == "BOOLEAN" else "?" for kind in columns.values())
        self.run_many(
            f"INSERT INTO {quoted(table)} ({names}) VALUES ({', '.join(slots)})",
            (
                [int(value) if isinstance(value, bool) else value for value in row]
                for row in source.stream(f"SELECT {names} FROM {quoted(table)}")
            ),
        )

    def has_schema(self) -> bool:
        return "state" in self.tables()

    def close(self) -> None:
        self._connection.close()

    def replaced(self) -> bool:
        """Whether another store has taken the place of the one that this connection reads."""
        return False

    @abstractmethod
    def verify(self, bulky: Sequence[str] = ()) -> None:
        """Raise Damaged if the store's structure is broken. This may read all of it.

        Writers may have to wait meanwhile, so in a large store the `bulky` tables are left out.
        """

    @abstractmethod
    def keep_uncompressed(self, table: str, column: str) -> None:
        """For long texts that each search reads."""

    @abstractmethod
    def retraining(self) -> AbstractContextManager[None]:
        """Hold the site's one retrain lock, which ends with the process, or raise InputError."""

    @abstractmethod
    def tables(self) -> list[str]:
        """Their names, in the order in which they were made."""

    @abstractmethod
    def columns(self, table: str) -> dict[str, str]:
        """The type of each column, in upper case, by its name."""

    @abstractmethod
    def stream(self, sql: str) -> Iterator[Any]:
        """The rows of a query, with few in memory at a time."""

    @abstractmethod
    def _condition(self, error: Exception) -> str | None:
        """CORRUPT, FROZEN or READ_ONLY, if the error's code means one of them."""

    def _dialect(self, sql: str) -> str:
        return sql

    @contextmanager
    def _transaction(self, begin: Sequence[str], end: str) -> Iterator[None]:
        try:
            for statement in begin:
                self.run(statement)
            yield
            self.run(end)
        except BaseException:
            with suppress(StoreError):  # a full disk or a lost link has rolled back already
                self.run("ROLLBACK")
            raise

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except self._errors as error:
            cause = str(error).partition("\n")[0]
            condition = self._condition(error)
            kind = Damaged if condition == CORRUPT else StoreError
            raise kind(": ".join(filter(None, (self.name, condition, cause)))) from None
