"""The audit log: who read, released and changed what in the console.

It names messages by their id, and holds none of their text.

Errors: StoreError from the database.
Limits: KEEP_DAYS, and MAX_FIELD characters in a field.
"""

import time
from typing import NamedTuple

from milterd.config import Config
from milterd.escaping import printable
from milterd.site.clock import read_clock
from milterd.site.database import Database
from milterd.site.reports import SECONDS_A_DAY

KEEP_DAYS = 400
MAX_FIELD = 700


class Event(NamedTuple):
    number: int
    time: float
    actor: str  # an admin's name, or a user's address
    client: str  # empty on the command line
    action: str
    message: str  # the id in the history, if the event concerns one message
    detail: str


def create_tables(database: Database, config: Config) -> None:
    database.run(
        "CREATE TABLE audit (number BIGINT PRIMARY KEY, happened DOUBLE PRECISION NOT NULL,"
        " actor TEXT NOT NULL, client TEXT NOT NULL, action TEXT NOT NULL, message TEXT NOT NULL,"
        " detail TEXT NOT NULL, jumped DOUBLE PRECISION NOT NULL)"
    )
    database.run("CREATE INDEX audit_by_message ON audit (message)")


class Audit:
    def __init__(self, database: Database) -> None:
        self._db = database

    def write(
        self, actor: str, client: str, action: str, message: str = "", detail: str = ""
    ) -> None:
        fields = [printable(f)[:MAX_FIELD] for f in (actor, client, action, message, detail)]
        with self._db.writing():
            self._db.run(
                "INSERT INTO audit VALUES ((SELECT coalesce(max(number), 0) + 1 FROM audit),"
                " ?, ?, ?, ?, ?, ?, (SELECT jumped FROM state))",
                *(time.time(), *fields),
            )

    def newest(
        self, limit: int, before: int = 0, actor: str = "", message: str = ""
    ) -> list[Event]:
        """Newest first. `before` is an event's number."""
        tests = {"number < ?": before, "actor = ?": actor, "message = ?": message}
        given = {test: value for test, value in tests.items() if value}
        rows = self._db.run(
            "SELECT number, happened, actor, client, action, message, detail FROM audit"
            f" WHERE {' AND '.join(given) or 'TRUE'} ORDER BY number DESC LIMIT ?",
            *(*given.values(), limit),
        )
        return list(map(Event._make, rows))

    def expire(self) -> None:
        now, jumped = read_clock(self._db)
        cutoff = now - jumped - KEEP_DAYS * SECONDS_A_DAY
        self._db.run("DELETE FROM audit WHERE happened - jumped < ?", cutoff)
