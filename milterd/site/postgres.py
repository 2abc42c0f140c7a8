"""The store as a PostgreSQL database, which several hosts may share.

Errors: StoreError, also when psycopg is not installed.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from filters.errors import InputError
from milterd.site.database import (
    BUSY_SECONDS,
    CORRUPT,
    FROZEN,
    READ_ONLY,
    RETRAINING,
    Database,
    StoreError,
)

CONNECT_SECONDS = 3
# PostgreSQL's advisory locks are named by number; these spell "milt" and a serial.
_WRITE_LOCK, _RETRAIN_LOCK, _HISTORY_LOCK = 0x6D696C74_01, 0x6D696C74_02, 0x6D696C74_03
_CONDITIONS = {"XX001": CORRUPT, "XX002": CORRUPT, "55P03": FROZEN, "25006": READ_ONLY}


class Postgres(Database):
    name = "database"
    _BEGIN_WRITING = ("BEGIN", f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
    _BEGIN_WRITING_HISTORY = ("BEGIN", f"SELECT pg_advisory_xact_lock({_HISTORY_LOCK})")
    _BEGIN_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    ROW_ID, POSITION = "BIGINT", "strpos"

    def __init__(self, url: str, busy_seconds: int = BUSY_SECONDS) -> None:
        try:
            import psycopg
        except ImportError:
            raise StoreError(
                "database: psycopg is missing; pip install 'milterd[postgres]'"
            ) from None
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
        server = self._connection.info
        self.address = f"{server.host} {server.port} {server.dbname}"
        self.run(f"SET lock_timeout = '{busy_seconds}s'")
        # Else a host that died in mid-write would hold the write lock until TCP noticed.
        self.run(f"SET idle_in_transaction_session_timeout = '{BUSY_SECONDS}s'")

    def verify(self, bulky: Sequence[str] = ()) -> None:
        """The server checks its own pages, as they are read."""

    def keep_uncompressed(self, table: str, column: str) -> None:
        self.run(f"ALTER TABLE {table} ALTER {column} SET STORAGE EXTERNAL")

    @contextmanager
    def retraining(self) -> Iterator[None]:
        if not self.value("SELECT pg_try_advisory_lock(?)", _RETRAIN_LOCK):
            raise InputError(RETRAINING)
        try:
            yield
        finally:
            with suppress(StoreError):  # a lost connection has dropped its locks
                self.run("SELECT pg_advisory_unlock(?)", _RETRAIN_LOCK)

    def tables(self) -> list[str]:
        rows = self.run(
            "SELECT relname FROM pg_class JOIN pg_namespace ON relnamespace = pg_namespace.oid"
            " WHERE relkind = 'r' AND nspname = current_schema() ORDER BY pg_class.oid"
        )
        return [name for (name,) in rows]

    def columns(self, table: str) -> dict[str, str]:
        query = (
            "SELECT column_name, upper(data_type) FROM information_schema.columns"
            " WHERE table_name = ? AND table_schema = current_schema() ORDER BY ordinal_position"
        )
        return dict(self.run(query, table))

    def stream(self, sql: str) -> Iterator[Any]:
        with self._translated():
            yield from self._connection.cursor(binary=True).stream(sql)

    def _condition(self, error: Exception) -> str | None:
        return _CONDITIONS.get(getattr(error, "sqlstate", ""))

    def _dialect(self, sql: str) -> str:
        return sql.replace("?", "%s")
