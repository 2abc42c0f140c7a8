"""What the site remembers about the digests and summaries that it mails.

That is the period for which each reader last got one, so that hosts which share the store never
both send it; each reader's language; and the links in digests, of which only hashes are kept.

Errors: StoreError from the database.
Limits: a link lasts for LINK_DAYS.
"""

import time
from typing import NamedTuple

from milterd.config import Config
from milterd.site.admins import new_token, token_hash
from milterd.site.database import Database
from milterd.site.reports import SECONDS_A_DAY

LINK_DAYS = 30  # as long as the mail that it tells of is held by default


class Sent(NamedTuple):
    period: str = ""  # the date on which it began
    up_to: float = 0.0  # the time of the newest mail that was told of


def create_tables(database: Database, config: Config) -> None:
    database.run(
        "CREATE TABLE mailings (kind TEXT NOT NULL, reader TEXT NOT NULL, period TEXT NOT NULL,"
        " up_to DOUBLE PRECISION NOT NULL, PRIMARY KEY (kind, reader))"
    )
    database.run("CREATE TABLE reader_languages (reader TEXT PRIMARY KEY, language TEXT NOT NULL)")
    database.run(
        "CREATE TABLE digest_links (token_hash TEXT PRIMARY KEY, reader TEXT NOT NULL,"
        " expires DOUBLE PRECISION NOT NULL)"
    )


class Mailings:
    def __init__(self, database: Database) -> None:
        self._db = database

    def last_sent(self, kind: str, reader: str) -> Sent:
        query = "SELECT period, up_to FROM mailings WHERE kind = ? AND reader = ?"
        return next(map(Sent._make, self._db.run(query, kind, reader)), Sent())

    def change_sent(self, kind: str, reader: str, old: Sent, new: Sent) -> bool:
        """Returns False, and changes nothing, if another host has changed it since it was `old`."""
        with self._db.writing():
            if self.last_sent(kind, reader) != old:
                return False
            self._db.run("DELETE FROM mailings WHERE kind = ? AND reader = ?", kind, reader)
            self._db.run("INSERT INTO mailings VALUES (?, ?, ?, ?)", kind, reader, *new)
        return True

    def language_of(self, reader: str) -> str | None:
        query = "SELECT language FROM reader_languages WHERE reader = ?"
        language: str | None = self._db.value(query, reader)
        return language

    def choose_language(self, reader: str, language: str) -> None:
        self._db.run(
            "INSERT INTO reader_languages VALUES (?, ?)"
            " ON CONFLICT (reader) DO UPDATE SET language = excluded.language",
            *(reader, language),
        )

    def new_link(self, reader: str) -> str:
        """The token that opens the reader's own pages."""
        token = new_token()
        row = (token_hash(token), reader, time.time() + LINK_DAYS * SECONDS_A_DAY)
        self._db.run("INSERT INTO digest_links VALUES (?, ?, ?)", *row)
        return token

    def reader_of(self, token: str) -> str | None:
        query = "SELECT reader FROM digest_links WHERE token_hash = ? AND expires > ?"
        reader: str | None = self._db.value(query, token_hash(token), time.time())
        return reader

    def forget(self, reader: str) -> None:
        """Erase all that is kept of a reader, which also ends their links."""
        with self._db.writing():
            for table in ("mailings", "reader_languages", "digest_links"):
                self._db.run(f"DELETE FROM {table} WHERE reader = ?", reader)

    def expire(self) -> None:
        self._db.run("DELETE FROM digest_links WHERE expires < ?", time.time())
