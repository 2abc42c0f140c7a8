"""The spam that retrains found in users' folders, kept so that emptying Junk unlearns nothing.

Each message is kept once, with a row for each user who filed it. A row ages while neither the
message nor a near-copy is seen in anyone's Junk, and is erased at `learning.keep_days`. Age is
counted from retrain to retrain, and by at most MAX_STEP_DAYS, so a wrong clock cannot erase it all.

Errors: StoreError from the database.
Limits: MAX_ROWS, and the bytes that the caller allows. Users share the room equally. Within a
share the digest chooses, so old kinds of spam stay as well as new ones.
"""

import time
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from milterd.config import Config
from milterd.site.database import Damaged, Database
from milterd.site.reports import SECONDS_A_DAY
from training.mailboxes.owners import same_person

MAX_ROWS = 20_000
MAX_STEP_DAYS = 31
ROW_BYTES = 4096  # the least that a row counts for when the room is shared
BATCH_ROWS = 200  # in one transaction, so that other writers hardly wait


class Filing(NamedTuple):
    """One user had one message in Junk."""

    digest: str
    owner: str


def create_tables(database: Database, config: Config) -> None:
    database.run(
        "CREATE TABLE remembered_messages"
        " (digest TEXT PRIMARY KEY, size BIGINT NOT NULL, packed BYTEA NOT NULL)"
    )
    database.run(
        "CREATE TABLE remembered (digest TEXT NOT NULL, owner TEXT NOT NULL,"
        " unseen_days DOUBLE PRECISION NOT NULL, checked DOUBLE PRECISION NOT NULL,"
        " PRIMARY KEY (digest, owner))"
    )


class Remembered:
    def __init__(self, database: Database) -> None:
        self._db = database

    def filings(self) -> list[Filing]:
        rows = self._db.run("SELECT digest, owner FROM remembered ORDER BY digest, owner")
        return [Filing(*row) for row in rows]

    def raw(self, digest: str) -> bytes | None:
        """The message, unless it has been erased or is damaged."""
        query = "SELECT packed FROM remembered_messages WHERE digest = ?"
        try:
            return zlib.decompress(self._db.value(query, digest))
        except (Damaged, TypeError, zlib.error):
            return None

    def add(self, found: Mapping[Filing, bytes], max_bytes: int) -> None:
        """Keep what there is room for. The values are the messages, compressed by zlib."""
        query = "SELECT digest, owner, size FROM remembered JOIN remembered_messages USING (digest)"
        stored = {Filing(digest, owner): size for digest, owner, size in self._db.run(query)}
        kept = fitting({key: len(packed) for key, packed in found.items()} | stored, max_bytes)
        self.remove(stored.keys() - kept)
        for batch in _batches(kept - stored.keys()):
            with self._db.writing():
                for filing in batch:
                    self._db.run(
                        "INSERT INTO remembered_messages VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                        *(filing.digest, len(found[filing]), found[filing]),
                    )
                    self._db.run("INSERT INTO remembered VALUES (?, ?, 0, ?)", *filing, time.time())

    def age(self, seen: Collection[str], keep_days: float) -> None:
        """Renew the messages with the digests `seen`, age the others, and erase the expired."""
        now, expired = time.time(), []
        with self._db.writing():
            for *filing, unseen_days, checked in self._db.run("SELECT * FROM remembered"):
                step = min(max((now - checked) / SECONDS_A_DAY, 0), MAX_STEP_DAYS)
                unseen_days = 0.0 if filing[0] in seen else unseen_days + step
                self._db.run(
                    "UPDATE remembered SET unseen_days = ?, checked = ?"
                    " WHERE digest = ? AND owner = ?",
                    *(unseen_days, now, *filing),
                )
                if unseen_days > keep_days:
                    expired.append(Filing(*filing))
        self.remove(expired)

    def forget_user(self, user: str) -> int:
        """Erase what this user filed. Returns how many messages that was."""
        return self.remove([f for f in self.filings() if same_person(f.owner, user.lower())])

    def remove(self, filings: Collection[Filing]) -> int:
        """A message is erased with its last filing. Call it outside any transaction."""
        for batch in _batches(filings):
            with self._db.writing():
                for filing in batch:
                    self._db.run("DELETE FROM remembered WHERE digest = ? AND owner = ?", *filing)
                    self._db.run(
                        "DELETE FROM remembered_messages WHERE digest = ?"
                        " AND NOT EXISTS (SELECT 1 FROM remembered WHERE digest = ?)",
                        *(filing.digest, filing.digest),
                    )
        return len(filings)


def fitting(sizes: Mapping[Filing, int], max_bytes: int) -> set[Filing]:
    """The filings that fit. Whoever has used least of the room so far adds the next one."""
    used: Counter[str] = Counter()
    turns = []
    for filing in sorted(sizes):
        used[filing.owner] += max(sizes[filing], ROW_BYTES)
        turns.append((used[filing.owner], filing))
    kept = set()
    for _, filing in sorted(turns)[:MAX_ROWS]:
        if sizes[filing] <= max_bytes:
            max_bytes -= sizes[filing]
            kept.add(filing)
    return kept


def _batches(filings: Iterable[Filing]) -> Iterator[Sequence[Filing]]:
    ordered = sorted(filings)
    return (ordered[at : at + BATCH_ROWS] for at in range(0, len(ordered), BATCH_ROWS))
