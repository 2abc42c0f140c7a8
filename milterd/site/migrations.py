"""Brings a store to this release's schema, one numbered step at a time.

Step N turns schema N - 1 into schema N, and a new store takes them all. Each is one transaction,
so one that fails or is killed leaves the store as it was. A released step is never changed: to
change the schema, or how digests or sketches are made, add a step.

Errors: StoreError, also for a store of a later release, which is left untouched.
"""

import zlib
from collections.abc import Callable
from pathlib import Path

from milterd.config import Config
from milterd.site.database import Database, StoreError
from milterd.site.entries import identify


def _create_tables(database: Database, config: Config) -> None:
    for statement in Path(__file__).with_name("schema_1.sql").read_text().split(";"):
        database.run(statement)


def _identify_again(database: Database, config: Config) -> None:
    """Give every stored message the digest and the sketch that this release would."""
    for (old,) in database.run("SELECT digest FROM messages"):
        packed = database.value("SELECT packed FROM messages WHERE digest = ?", old)
        try:
            digest, sketch = identify(zlib.decompress(packed), config.policy.subject_prefix)
        except zlib.error:  # a damaged message keeps its reports, but can match no other
            digest, sketch = old, None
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


STEPS: tuple[Callable[[Database, Config], None], ...] = (
    _create_tables,
    _identify_again,  # schema 1 hashed the repr() of text, which differs between Pythons
)


def migrate(database: Database, config: Config) -> None:
    while schema_of(database) < len(STEPS):
        with database.writing():
            done = schema_of(database)  # another process may have taken this step meanwhile
            if done < len(STEPS):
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
