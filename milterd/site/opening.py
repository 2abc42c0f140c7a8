"""Connects to the configured store, and tells a new site from one whose store has gone.

A daemon notes which store it has used. If that store is later missing or empty, no new one is
made in its place: that would hide the loss, and the starter would replace the site's model.

Errors: StoreError.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from milterd.config import Config
from milterd.site.database import BUSY_SECONDS, Database, StoreError
from milterd.site.history import BULKY_TABLES
from milterd.site.migrations import STEPS, schema_of
from milterd.site.model_folders import MODELS, last_store
from milterd.site.postgres import Postgres
from milterd.site.sqlite import SQLITE_NAME, Sqlite, create_file, why_closed_to_owner

CHECK_BUSY_SECONDS = 5


def connect(config: Config) -> Database:
    """Makes the state folder and the file if they are missing, but no table. The caller closes."""
    _make_state_folder(config)
    with _disk_errors(config):
        if config.database:
            return Postgres(config.database)
        create_file(config.state_dir / SQLITE_NAME)
        database = Sqlite(config.state_dir / SQLITE_NAME)
        database.prepare_empty()
        return database


def connect_existing(config: Config, busy_seconds: int = BUSY_SECONDS) -> Database | None:
    """Makes and changes nothing. None for a new site; StoreError if the store has gone."""
    path = config.state_dir / SQLITE_NAME
    name, address = str(path), SQLITE_NAME
    with _disk_errors(config):
        if config.database or path.exists():
            url = config.database
            database = Postgres(url, busy_seconds) if url else Sqlite(path, busy_seconds)
            if database.has_schema():
                return database
            database.close()
            name, address = database.name, database.address
    if last_store(config.state_dir) == address:
        raise StoreError(
            f"{name}: is missing or empty, though it was in use; put it back, run"
            f" `milterd restore FILE`, or remove {config.state_dir / MODELS} to start afresh"
        )
    return None


def connect_unless_gone(config: Config) -> Database:
    _make_state_folder(config)  # a new host needs it even if the shared database exists
    return connect_existing(config) or connect(config)


def check_store(config: Config) -> str:
    """Try all that the daemon needs of the store, changing nothing, and say how it stands."""
    database = connect_existing(config, CHECK_BUSY_SECONDS)
    if database is None:
        return "none yet; it is made on first use"
    with closing(database), _disk_errors(config):
        database.verify(BULKY_TABLES)
        schema = schema_of(database)
        if not config.database and (cause := why_closed_to_owner(config.state_dir / SQLITE_NAME)):
            raise StoreError(f"{database.name}: {cause}")
        if schema:
            with database.trying():
                database.run("UPDATE state SET revision = revision + 1")
    return "OK" if schema == len(STEPS) else "OK; it is upgraded on first use"


def _make_state_folder(config: Config) -> None:
    with _disk_errors(config):
        config.state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def _disk_errors(config: Config) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"{error.filename or config.state_dir}: {error.strerror}") from None
