"""The site's and each user's allow and block lists. A sender is on at most one of a person's two.

Errors: InputError past a limit, and then nothing has changed; StoreError from the database.
Limits: MAX_SITE_ENTRIES, MAX_USER_ENTRIES, and MAX_PATTERNS of one owner that end in one domain.
"""

import time
from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from filters.errors import InputError
from milterd.config import Config
from milterd.policy.lists import SITE, Entries, SenderLists, is_network, is_pattern, shelf_of
from milterd.site.database import Database

MAX_SITE_ENTRIES = 500_000
MAX_USER_ENTRIES = 10_000
MAX_PATTERNS = 1000
Kind = Literal["allow", "block"]


class Listed(NamedTuple):
    owner: str
    entry: str
    kind: Kind
    added: float


def create_tables(database: Database, config: Config) -> None:
    database.run(
        "CREATE TABLE lists (owner TEXT NOT NULL, entry TEXT NOT NULL, kind TEXT NOT NULL,"
        " added DOUBLE PRECISION NOT NULL, PRIMARY KEY (owner, entry))"
    )
    # When each owner's lists last changed, so that a daemon reads only those again.
    database.run("CREATE TABLE list_owners (owner TEXT PRIMARY KEY, changed BIGINT NOT NULL)")


class Lists:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._read: dict[str, tuple[int, SenderLists]] = {}

    def current(self) -> dict[str, SenderLists]:
        """Everyone's, for policy. Only those that have changed since the last call are read."""
        before, self._read = self._read, {}
        for owner, changed in self.owners().items():
            if owner in before and before[owner][0] == changed:
                self._read[owner] = before[owner]
            else:
                rows = self._db.run("SELECT entry, kind FROM lists WHERE owner = ?", owner)
                both = (Entries(e for e, kind in rows if kind == k) for k in SenderLists._fields)
                self._read[owner] = changed, SenderLists(*both)
        return {owner: lists for owner, (_, lists) in self._read.items()}

    def of(self, owner: str) -> list[Listed]:
        query = "SELECT * FROM lists WHERE owner = ? ORDER BY kind, entry"
        return [Listed(*row) for row in self._db.run(query, owner)]

    def owners(self) -> dict[str, int]:
        """Who has entries, each with a number that differs after any change to them."""
        return dict(self._db.run("SELECT owner, changed FROM list_owners ORDER BY owner"))

    def change(self, owner: str, wanted: Mapping[str, Kind | None]) -> dict[str, Kind | None]:
        """Put each entry on a list, or for None take it off. Returns where the changed were."""
        if owner != SITE and (network := next((e for e in wanted if is_network(e)), None)):
            raise InputError(f"{network}: only the site's lists can hold a network")
        with self._db.writing():
            kinds = dict(self._db.run("SELECT entry, kind FROM lists WHERE owner = ?", owner))
            before = {e: kinds.get(e) for e, kind in wanted.items() if kinds.get(e) != kind}
            if not before:
                return {}
            entries = [entry for entry, kind in (kinds | dict(wanted)).items() if kind]
            _check_limits(owner, entries)
            self._db.run_many(
                "DELETE FROM lists WHERE owner = ? AND entry = ?",
                [(owner, entry) for entry, kind in before.items() if kind],
            )
            self._db.run_many(
                "INSERT INTO lists VALUES (?, ?, ?, ?)",
                [(owner, entry, wanted[entry], time.time()) for entry in before if wanted[entry]],
            )
            self._db.run("DELETE FROM list_owners WHERE owner = ?", owner)
            if entries:
                self._db.run("INSERT INTO list_owners VALUES (?, ?)", owner, time.time_ns())
        return before


def _check_limits(owner: str, entries: list[str]) -> None:
    most = MAX_SITE_ENTRIES if owner == SITE else MAX_USER_ENTRIES
    if len(entries) > most:
        raise InputError(f"{owner or 'the site'}: the lists can hold {most:,} entries")
    for shelf, patterns in Counter(map(shelf_of, filter(is_pattern, entries))).most_common(1):
        if patterns > MAX_PATTERNS:
            raise InputError(
                f"at most {MAX_PATTERNS:,} patterns can end in {shelf or 'a wildcard'}"
            )
