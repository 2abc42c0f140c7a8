"""The store's counts of what each login has sent in the last hour, and the holds on logins.

Each daemon counts under a name of its own, so that it can add the others' counts to those that it
has in memory. A hold is alerted by whichever daemon stores it first.

Errors: StoreError from the database.
"""

import time
from collections.abc import Mapping

from milterd.config import Config
from milterd.policy.outbound import HOUR, Count, Hold, Standing
from milterd.site.database import Database
from milterd.site.people import KEEP_DAYS
from milterd.site.reports import SECONDS_A_DAY


def create_tables(database: Database, config: Config) -> None:
    database.run(
        "CREATE TABLE sending (login TEXT NOT NULL, daemon TEXT NOT NULL, minute BIGINT NOT NULL,"
        " recipients BIGINT NOT NULL, spam BIGINT NOT NULL, PRIMARY KEY (login, daemon, minute))"
    )
    # A login's last hold. It is in force if it was not lifted after it was stored.
    database.run(
        "CREATE TABLE holds (login TEXT PRIMARY KEY, reason TEXT NOT NULL,"
        " since DOUBLE PRECISION NOT NULL, recipients BIGINT NOT NULL, held BOOLEAN NOT NULL,"
        " lifted DOUBLE PRECISION NOT NULL)"
    )


class Logins:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, daemon: str, counts: Mapping[tuple[str, int], Count]) -> None:
        """The keys are a login and a minute."""
        with self._db.writing():
            self._db.run_many(
                "INSERT INTO sending VALUES (?, ?, ?, ?, ?) ON CONFLICT (login, daemon, minute)"
                " DO UPDATE SET recipients = sending.recipients + excluded.recipients,"
                " spam = sending.spam + excluded.spam",
                [(login, daemon, minute, *count) for (login, minute), count in counts.items()],
            )

    def hold(self, login: str, hold: Hold) -> bool:
        """False if the login was held already, as by another host."""
        with self._db.writing():
            stored = self.holds().get(login)
            if stored and (
                stored.reason == "spam"
                or (hold.reason == "volume" and abs(hold.since - stored.since) < HOUR)
            ):
                return False
            self._db.run(
                "INSERT INTO holds VALUES (?, ?, ?, ?, TRUE, 0) ON CONFLICT (login) DO UPDATE SET"
                " reason = excluded.reason, since = excluded.since,"
                " recipients = excluded.recipients, held = TRUE",
                *(login, *hold),
            )
        return True

    def lift(self, login: str) -> None:
        """End the hold, and start the login's counts again."""
        with self._db.writing():
            query = "UPDATE holds SET held = FALSE, lifted = ? WHERE login = ?"
            self._db.run(query, time.time(), login)
            self._db.run("DELETE FROM sending WHERE login = ?", login)

    def holds(self) -> dict[str, Hold]:
        query = "SELECT login, reason, since, recipients FROM holds WHERE held ORDER BY since"
        return {login: Hold(*hold) for login, *hold in self._db.run(query)}

    def caught_spamming(self) -> dict[str, float]:
        """When each login last reached the spam limit, whether or not it is still held."""
        return dict(self._db.run("SELECT login, since FROM holds WHERE reason = 'spam'"))

    def last_hour(self, but_daemon: str = "") -> dict[str, Count]:
        rows = self._db.run(
            "SELECT login, sum(recipients), sum(spam) FROM sending"
            " WHERE daemon <> ? AND abs(minute - ?) < 60 GROUP BY login",
            *(but_daemon, int(time.time() // 60)),
        )
        return {login: Count(int(recipients), int(spam)) for login, recipients, spam in rows}

    def standings(self, daemon: str) -> dict[str, Standing]:
        # Lifts are read first, or a daemon could join a new lift to the counts from before it.
        lifted = dict(self._db.run("SELECT login, lifted FROM holds"))
        holds, counts = self.holds(), self.last_hour(daemon)
        return {
            login: Standing(counts.get(login, Count()), holds.get(login), lifted.get(login, 0.0))
            for login in lifted.keys() | counts.keys()
        }

    def forget(self, login: str) -> None:
        """A hold that is in force stays: only `lift` may end it."""
        with self._db.writing():
            self._db.run("DELETE FROM sending WHERE login = ?", login)
            self._db.run("DELETE FROM holds WHERE login = ? AND NOT held", login)

    def expire(self) -> None:
        now = time.time()
        ended = "(NOT held OR reason = 'volume') AND since < ?"
        for table, condition, value in (
            ("sending", "abs(minute - ?) > 60", int(now // 60)),
            ("holds", ended, now - KEEP_DAYS * SECONDS_A_DAY),
        ):
            if self._db.run(f"SELECT 1 FROM {table} WHERE {condition} LIMIT 1", value):
                with self._db.writing():
                    self._db.run(f"DELETE FROM {table} WHERE {condition}", value)
