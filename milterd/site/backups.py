"""Copies the whole store to one private file, and back.

The file is itself a SQLite store, whichever database it came from, so a site can also move from
one database to the other. Every table is copied, at the schema that it has: the migration steps
build that schema in the target, so a new step needs no change here.

Errors: InputError or StoreError, naming the file; OSError from the disk. A backup that fails
leaves an earlier file as it was, and a restore that fails leaves the store as it was.
"""

import os
import re
import tempfile
import time
from contextlib import closing
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config
from milterd.site.database import Damaged, Database, quoted
from milterd.site.migrations import STEPS, schema_of, take_steps
from milterd.site.opening import connect, connect_existing
from milterd.site.sqlite import SQLITE_NAME, Sqlite, why_closed_to_owner

_PLAIN_TYPE = re.compile(r"[A-Z0-9 ]*")


def back_up(config: Config, path: Path) -> str:
    """Changes nothing in the store, not even its schema. Returns what the file holds."""
    path = path.resolve()
    if path == (config.state_dir / SQLITE_NAME).resolve():
        raise InputError(f"{path}: is the store itself")
    if (path.exists() and not path.is_file()) or not path.parent.is_dir():
        raise InputError(f"{path}: must be an ordinary file, in a folder that exists")
    store = connect_existing(config)
    if store is None:
        raise InputError(f"{config.state_dir}: there is no store to back up yet")
    with closing(store):
        descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        os.close(descriptor)
        draft = Path(name)
        try:
            if isinstance(store, Sqlite):
                schema_of(store)
                store.copy_to(draft)
            with closing(Sqlite(draft)) as copy:
                if isinstance(store, Sqlite):
                    copy.name = store.name  # any damage in the copy is the store's
                    copy.verify()
                else:
                    copy.name = str(path)
                    copy.prepare_empty()
                    with copy.writing(), store.reading():
                        _copy(store, copy, config)
                contents = _contents(copy)
            with draft.open("rb") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            raise InputError(f"{path}: was not written: {error.strerror}") from None
        finally:
            draft.unlink(missing_ok=True)
    return contents


def restore(config: Config, path: Path) -> str:
    """Replace all that the store holds, in one transaction. Returns what it then holds."""
    if not path.is_file():
        raise InputError(f"{path}: is not a file")
    if path.resolve() == (config.state_dir / SQLITE_NAME).resolve():
        raise InputError(f"{path}: is the store itself")
    with closing(Sqlite(path)) as backup:
        backup.verify()
        if not schema_of(backup):
            raise InputError(f"{path}: is not a backup of milterd's store")
        if not config.database:
            _set_aside_if_unusable(config.state_dir / SQLITE_NAME)
        with closing(connect(config)) as store, store.retraining(), store.writing_everything():
            revision = store.value("SELECT revision FROM state") if store.has_schema() else 0
            store.drop(_tables_to_replace(store, backup))
            _copy(backup, store, config)
            take_steps(store, config, len(STEPS))
            # A revision that no daemon has seen, and no record of changes: each reads all anew.
            store.run("UPDATE state SET revision = revision + ?", (revision or 0) + 1)
            store.run("DELETE FROM changes")
            return _contents(store)


def _tables_to_replace(store: Database, backup: Database) -> list[str]:
    """A database without our schema may be another program's, named by mistake."""
    if store.has_schema() or set(store.tables()) <= set(backup.tables()):
        return store.tables()
    raise InputError(f"{store.name}: holds tables that are not milterd's")


def _set_aside_if_unusable(path: Path) -> None:
    """A file that cannot be written in place is kept under another name, with its journal."""
    if not path.exists():
        return
    try:
        if not why_closed_to_owner(path):
            with closing(Sqlite(path)) as database:
                database.verify()
            return
    except Damaged:
        pass
    aside = f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    for suffix in ("-journal", ""):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(aside + suffix)


def _copy(source: Database, target: Database, config: Config) -> None:
    """The target must be empty."""
    take_steps(target, config, schema_of(source))
    made = target.tables()
    for table in reversed(made):  # a step may have put a first row there
        target.run(f"DELETE FROM {quoted(table)}")
    if missing := set(made) - set(source.tables()):
        raise Damaged(f"{source.name}: is damaged: it has no table {min(missing)}")
    for table in source.tables():
        if table not in made:
            columns = source.columns(table)
            if not all(map(_PLAIN_TYPE.fullmatch, columns.values())):
                raise InputError(f"{source.name}: table {table!r} is not milterd's")
            typed = (f"{quoted(name)} {kind}" for name, kind in columns.items())
            target.run(f"CREATE TABLE {quoted(table)} ({', '.join(typed)})")
        target.copy_rows(source, table)


def _contents(database: Database) -> str:
    reports, versions = (
        database.value(f"SELECT count(*) FROM {table}") for table in ("reports", "versions")
    )
    return f"reports: {reports}, model versions: {versions}"
