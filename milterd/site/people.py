"""The store's table of who is who. Each fact belongs to the user whose mail taught it.

A new row gets the next serial number, so a daemon reads only what is new. Erasing anything raises
the generation instead, and each daemon then reads the table afresh, while its old copy serves.

Errors: StoreError from the database.
Limits: a Message-ID is kept for ID_DAYS and any other fact for KEEP_DAYS after it was last seen.
Past MAX_ROWS, or MAX_ROWS_EACH for one user, Message-IDs go first, and then the oldest facts.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import inf
from typing import TYPE_CHECKING

from milterd.config import Config
from milterd.policy.people_facts import Fact, Kind
from milterd.site.clock import read_clock
from milterd.site.database import Database
from milterd.site.reports import FILL_AFTER_EVICTION, SECONDS_A_DAY

if TYPE_CHECKING:
    from milterd.policy.people import People

KEEP_DAYS = 400
ID_DAYS = 60
MAX_ROWS = 2_000_000
MAX_ROWS_EACH = 200_000
PAGE_ROWS = 2000

Lesson = tuple[str, float, Fact]  # who taught it, and when


def create_tables(database: Database, config: Config) -> None:
    """`added` and `seen` are in steady time: see `clock.py`."""
    database.run(
        "CREATE TABLE people (owner TEXT NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL,"
        " value TEXT NOT NULL, added DOUBLE PRECISION NOT NULL, seen DOUBLE PRECISION NOT NULL,"
        " serial BIGINT NOT NULL UNIQUE, PRIMARY KEY (owner, kind, key, value))"
    )
    for column in ("people_serial", "people_generation"):
        database.run(f"ALTER TABLE state ADD COLUMN {column} BIGINT NOT NULL DEFAULT 0")


class PeopleTable:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._serving: People | None = None
        self._generation: int | None = None  # of the copy that is loading
        self._serial = 0

    def learn(self, lessons: Iterable[Lesson]) -> None:
        """Add these facts, or renew them."""
        now, jumped = read_clock(self._db)
        fresh = (
            (owner, *fact, *[min(when, now) - jumped] * 2)
            for owner, when, fact in lessons
            if now - when < (ID_DAYS if fact.kind == Kind.SENT else KEEP_DAYS) * SECONDS_A_DAY
        )
        while page := list(islice(fresh, PAGE_ROWS)):
            with self._db.writing():
                last = self._db.value("SELECT people_serial FROM state")
                self._db.run_many(
                    "INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?)"
                    " ON CONFLICT (owner, kind, key, value)"
                    " DO UPDATE SET seen = excluded.seen WHERE excluded.seen > people.seen",
                    [(*row, serial) for serial, row in enumerate(page, last + 1)],
                )
                self._db.run("UPDATE state SET people_serial = ?", last + len(page))

    def current(self, max_rows: float = inf) -> "People":
        """Read about `max_rows` more at most. A fresh copy serves only once it is whole."""
        from milterd.policy.people import People

        generation, last = self._db.run("SELECT people_generation, people_serial FROM state")[0]
        if generation != self._generation:
            self._loading, self._generation, self._serial = People(), generation, 0
        query = (
            "SELECT serial, kind, key, value FROM people WHERE serial > ? ORDER BY serial LIMIT ?"
        )
        while self._serial < last and max_rows > 0:
            rows = self._db.run(query, self._serial, PAGE_ROWS)
            self._loading.add(row[1:] for row in rows)
            self._serial = rows[-1][0] if rows else last
            max_rows -= PAGE_ROWS
        if self._serial >= last:
            self._serving = self._loading
        return self._serving or People()

    def read_afresh(self) -> None:
        self._generation = None

    def owners(self) -> list[str]:
        return [owner for (owner,) in self._db.run("SELECT DISTINCT owner FROM people")]

    def forget_user(self, owner: str) -> int:
        return self._erase("owner = ?", owner)

    def forget_since(self, owner: str, when: float) -> None:
        """Erase what a login has taught since it may have been stolen."""
        self._erase("owner = ? AND added >= ?", owner, when - read_clock(self._db)[1])

    def forget_rescues(self, owner: str, senders: Iterable[str]) -> None:
        for sender in senders:
            self._erase("owner = ? AND kind = ? AND key = ?", owner, Kind.RESCUED.value, sender)

    def forget_messages(self, digests: Sequence[str], owner: str | None) -> None:
        """Erase one user's rescues of these messages, or with None everyone's."""
        wanted = set(digests)
        query = "SELECT serial, owner, value FROM people WHERE kind = ?"
        for serial, rescuer, digest in self._db.run(query, Kind.RESCUED.value):
            if digest in wanted and owner in (None, rescuer):
                self._erase("serial = ?", serial)

    def expire(self) -> None:
        """Erasing makes daemons read afresh, so it waits until something is a day overdue."""
        now, jumped = read_clock(self._db)
        days = f"CASE kind WHEN 'sent' THEN {ID_DAYS} ELSE {KEEP_DAYS} END"
        old = f"seen < ? - {SECONDS_A_DAY} * {days}"
        if self._db.run(f"SELECT 1 FROM people WHERE {old} LIMIT 1", now - jumped - SECONDS_A_DAY):
            self._erase(old, now - jumped)
        counts = dict(self._db.run("SELECT owner, count(*) FROM people GROUP BY owner"))
        for owner, count in counts.items():
            counts[owner] -= self._trim(count, MAX_ROWS_EACH, "owner = ?", owner)
        self._trim(sum(counts.values()), MAX_ROWS, "1 = 1")

    def _trim(self, count: int, limit: int, among: str, *values: object) -> int:
        if count <= limit:
            return 0
        first = f"SELECT serial FROM people WHERE {among} ORDER BY kind <> 'sent', seen LIMIT ?"
        return self._erase(
            f"serial IN ({first})", *values, count - int(limit * FILL_AFTER_EVICTION)
        )

    def _erase(self, condition: str, *values: object) -> int:
        count = int(self._db.value(f"SELECT count(*) FROM people WHERE {condition}", *values))
        if count:
            with self._db.writing():
                self._db.run(f"DELETE FROM people WHERE {condition}", *values)
                self._db.run("UPDATE state SET people_generation = people_generation + 1")
        return count
