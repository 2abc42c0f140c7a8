"""Brings a store to this release's schema, one numbered step at a time.

Step N turns schema N - 1 into schema N, and a new store takes them all. They are one transaction,
so a failure or a kill leaves the store as it was. A released step is never changed: to
change the schema, or how digests or sketches are made, add a step.

Errors: StoreError, also for a store of a later release, which is left untouched.
"""

import time
from collections.abc import Callable
from pathlib import Path

from milterd.config import Config
from milterd.site import admins, audit, history, lists, logins, mailings, people, remembered
from milterd.site.aliases import read_delivery
from milterd.site.database import Database, StoreError
from milterd.site.reports import unpacked


def _create_tables(database: Database, config: Config) -> None:
    for statement in Path(__file__).with_name("schema_1.sql").read_text().split(";"):
        database.run(statement)


def _identify_again(database: Database, config: Config) -> None:
    """Give every stored message the digest and the sketch that this release would."""
    for (old,) in database.run("SELECT digest FROM messages"):
        from milterd.site.entries import identify  # slow to import, and a new store has no mail

        raw = unpacked(database, old)
        if raw is None:  # a damaged message keeps its reports, but can match no other
            database.run("UPDATE messages SET sketch = NULL WHERE digest = ?", old)
            continue
        digest, sketch = identify(raw, config.policy.subject_prefix)
        if digest != old:
            _rename(database, old, digest)
        database.run(
            "UPDATE messages SET sketch = ?, size = length(packed) + ? WHERE digest = ?",
            *(sketch, len(sketch or b""), digest),
        )
    database.run("UPDATE state SET stored_bytes = (SELECT coalesce(sum(size), 0) FROM messages)")
    database.run("DELETE FROM changes")


def _rename(database: Database, old: str, new: str) -> None:
    """Two stored messages may turn out to be one. Each reporter's later label then stands."""
    if database.run("SELECT 1 FROM messages WHERE digest = ?", new):
        database.run("DELETE FROM messages WHERE digest = ?", old)
        database.run(
            "DELETE FROM reports WHERE digest IN (?, ?) AND revision < (SELECT max(revision)"
            " FROM reports AS other WHERE other.digest IN (?, ?)"
            " AND other.reporter = reports.reporter)",
            *(old, new) * 2,
        )
    else:
        database.run("UPDATE messages SET digest = ? WHERE digest = ?", new, old)
    database.run("UPDATE reports SET digest = ? WHERE digest = ?", new, old)


def _add_aliases(database: Database, config: Config) -> None:
    """The stored copy is one reporter's; for any other, its header shows few aliases or none."""
    database.run("ALTER TABLE reports ADD COLUMN aliases TEXT NOT NULL DEFAULT ''")
    for digest, reporter in database.run("SELECT digest, reporter FROM reports"):
        if aliases := read_delivery(unpacked(database, digest) or b"").aliases_of(reporter):
            database.run(
                "UPDATE reports SET aliases = ? WHERE digest = ? AND reporter = ?",
                *(" ".join(aliases), digest, reporter),
            )


def _add_clock(database: Database, config: Config) -> None:
    """See `clock.py`. The newest report tells what the time was when the store was last used."""
    for table, column in (("state", "clock_seen"), ("state", "jumped"), ("reports", "jumped")):
        database.run(f"ALTER TABLE {table} ADD COLUMN {column} DOUBLE PRECISION NOT NULL DEFAULT 0")
    newest = database.value("SELECT max(reported) FROM reports") or time.time()
    database.run("UPDATE state SET clock_seen = ?", min(newest, time.time()))


STEPS: tuple[Callable[[Database, Config], None], ...] = (
    _create_tables,
    _identify_again,  # schema 1 hashed the repr() of text, which differs between Pythons
    _add_aliases,
    _add_clock,
    remembered.create_tables,
    people.create_tables,
    logins.create_tables,
    history.create_tables,
    lists.create_tables,
    admins.create_tables,
    audit.create_tables,
    mailings.create_tables,
)


def migrate(database: Database, config: Config) -> None:
    if schema_of(database) < len(STEPS):
        with database.writing():
            take_steps(database, config, len(STEPS))


def take_steps(database: Database, config: Config, schema: int) -> None:
    """Within a transaction, take the steps that are left up to `schema`."""
    for done in range(schema_of(database), schema):
        STEPS[done](database, config)
        database.run("UPDATE state SET schema_version = ?", done + 1)


def schema_of(database: Database) -> int:
    """0 for an empty database. Raises StoreError for a later schema than this release knows."""
    version = database.value("SELECT schema_version FROM state") if database.has_schema() else 0
    if not isinstance(version, int):
        raise StoreError(f"{database.name}: is damaged: it does not say which schema it has")
    if version > len(STEPS):
        raise StoreError(
            f"{database.name}: has schema {version}, from a later release;"
            f" this one reads up to {len(STEPS)}"
        )
    return version
