"""Reported mail: each message once, with one label from each person who reported it.

A reporter's later label replaces their earlier one, and a repeat changes nothing. A message is
erased with its last report. Past the size cap, whoever has stored most loses their oldest
reports, so one user cannot push out everyone else's.

Errors: StoreError from the database. A damaged message is logged, and read as if it were gone.
"""

import logging
import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from milterd.policy.reporters import ADMIN, Report
from milterd.site.aliases import Delivery
from milterd.site.clock import read_clock
from milterd.site.database import Damaged, Database

CHANGES_KEPT = 10_000
PAGE_ROWS = 2000
# Evicting a little more than is needed keeps the next reports from each paying for a full count.
FILL_AFTER_EVICTION = 0.95
SECONDS_A_DAY = 86_400

log = logging.getLogger("milterd.site")


@dataclass(frozen=True)
class Entry:
    """A message ready to be stored."""

    digest: str
    packed: bytes  # the raw message, compressed by zlib
    sketch: bytes | None
    delivery: Delivery = field(default_factory=Delivery)
    sender: str = ""  # the address in From, as a `user_key`


_REPORTS = (
    "SELECT digest, reporter, spam, reported, revision, sketch, aliases"
    " FROM reports JOIN messages USING (digest)"
)


class Reports:
    def __init__(self, database: Database, max_bytes: int, keep_days: float) -> None:
        self._db = database
        self.max_bytes = max_bytes
        self._keep_seconds = keep_days * SECONDS_A_DAY

    def learn(self, entries: Sequence[Entry], spam: bool, reporter: str) -> int:
        """Record a label for each entry, all or none. Returns how many changed anything."""
        clock = read_clock(self._db)
        with self._db.writing():
            changed = sum(self._label(entry, spam, reporter, clock) for entry in entries)
            if self._stored_bytes() > self.max_bytes:
                self._evict()
        return changed

    def forget(self, digests: Sequence[str], reporter: str) -> int:
        """Withdraw a user's reports, or for the admin everyone's. Returns how many there were."""
        with self._db.writing():
            whose = None if reporter == ADMIN else reporter
            return sum(self._withdraw(digest, whose) for digest in digests)

    def withdraw(self, digest: str, reporter: str) -> None:
        """Take back one report. Unlike `forget`, for the admin this leaves the users' alone."""
        with self._db.writing():
            self._withdraw(digest, reporter)

    def forget_user(self, reporter: str) -> int:
        """Withdraw all of a user's reports. Returns how many there were."""
        rows = self._db.run("SELECT digest FROM reports WHERE reporter = ?", reporter)
        return self.forget([digest for (digest,) in rows], reporter)

    def expire(self) -> None:
        """Erase what is past the retention time or the size cap."""
        query = "SELECT digest, reporter FROM reports WHERE reported - jumped < ? LIMIT ?"
        now, jumped = read_clock(self._db)
        cutoff = now - jumped - self._keep_seconds
        while self._db.run(query, cutoff, 1) or self._stored_bytes() > self.max_bytes:
            with self._db.writing():
                expired = self._db.run(query, cutoff, PAGE_ROWS)
                for digest, reporter in expired:
                    self._withdraw(digest, reporter)
                if not expired:
                    self._evict()

    def revision(self) -> int:
        return int(self._db.value("SELECT revision FROM state"))

    def all(self) -> list[Report]:
        """Every report, oldest first."""
        return _as_reports(self._db.run(f"{_REPORTS} ORDER BY revision"))

    def changes_since(self, revision: int) -> dict[str, list[Report]] | None:
        """The present reports on each message touched since; None if that is too far back."""
        rows = self._db.run("SELECT revision, digest FROM changes WHERE revision > ?", revision)
        if not rows or min(number for number, _ in rows) != revision + 1:
            return None
        return {
            digest: _as_reports(self._db.run(f"{_REPORTS} WHERE digest = ?", digest))
            for digest in {digest for _, digest in rows}
        }

    def raw(self, digest: str) -> bytes | None:
        """The message, unless it has been erased or is damaged."""
        return unpacked(self._db, digest)

    def digests_from(self, start: str) -> list[str]:
        query = "SELECT digest FROM messages WHERE substr(digest, 1, ?) = ?"
        return [digest for (digest,) in self._db.run(query, len(start), start)]

    def _label(self, entry: Entry, spam: bool, reporter: str, clock: tuple[float, float]) -> bool:
        before = self._db.value(
            "SELECT spam FROM reports WHERE digest = ? AND reporter = ?", entry.digest, reporter
        )
        if before == spam:
            return False
        if not self._db.run("SELECT 1 FROM messages WHERE digest = ?", entry.digest):
            size = len(entry.packed) + len(entry.sketch or b"")
            row = (entry.digest, size, entry.sketch, entry.packed)
            self._db.run("INSERT INTO messages VALUES (?, ?, ?, ?)", *row)
            self._db.run("UPDATE state SET stored_bytes = stored_bytes + ?", size)
        self._db.run(
            "DELETE FROM reports WHERE digest = ? AND reporter = ?", entry.digest, reporter
        )
        self._db.run(
            "INSERT INTO reports (digest, reporter, spam, reported, jumped, revision, aliases)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(entry.digest, reporter, spam, *clock, self._touch(entry.digest)),
            " ".join(entry.delivery.aliases_of(reporter)),
        )
        return True

    def _withdraw(self, digest: str, reporter: str | None) -> bool:
        """Remove one person's report, or with None everyone's."""
        rows = self._db.run("SELECT reporter FROM reports WHERE digest = ?", digest)
        going = [name for (name,) in rows if reporter in (None, name)]
        if not going:
            return False
        for name in going:
            self._db.run("DELETE FROM reports WHERE digest = ? AND reporter = ?", digest, name)
        if len(going) == len(rows):
            size = self._db.value("SELECT size FROM messages WHERE digest = ?", digest)
            self._db.run("DELETE FROM messages WHERE digest = ?", digest)
            self._db.run("UPDATE state SET stored_bytes = stored_bytes - ?", size)
        self._touch(digest)
        return True

    def _touch(self, digest: str) -> int:
        revision = self.revision() + 1
        self._db.run("UPDATE state SET revision = ?", revision)
        self._db.run("INSERT INTO changes VALUES (?, ?)", revision, digest)
        self._db.run("DELETE FROM changes WHERE revision <= ?", revision - CHANGES_KEPT)
        return revision

    def _stored_bytes(self) -> int:
        return int(self._db.value("SELECT stored_bytes FROM state"))

    def _evict(self) -> None:
        oldest_first: dict[str, deque[tuple[str, int]]] = defaultdict(deque)
        usage: Counter[str] = Counter()
        for reporter, digest, size in self._db.run(
            "SELECT reporter, digest, size FROM reports JOIN messages USING (digest)"
            " ORDER BY revision"
        ):
            oldest_first[reporter].append((digest, size))
            usage[reporter] += size
        while self._stored_bytes() > self.max_bytes * FILL_AFTER_EVICTION:
            ((reporter, _),) = usage.most_common(1)
            digest, size = oldest_first[reporter].popleft()
            usage[reporter] -= size
            self._withdraw(digest, reporter)


def unpacked(database: Database, digest: str) -> bytes | None:
    try:
        packed = database.value("SELECT packed FROM messages WHERE digest = ?", digest)
        return None if packed is None else zlib.decompress(packed)
    except (Damaged, zlib.error, TypeError):  # in SQLite, damage can change a value's type
        log.warning("store: message %.12s is damaged; `milterd reports forget` erases it", digest)
        return None


def _as_reports(rows: Iterable[Any]) -> list[Report]:
    return [
        Report(digest, reporter, bool(spam), reported, revision, sketch, tuple(aliases.split()))
        for digest, reporter, spam, reported, revision, sketch, aliases in rows
    ]
