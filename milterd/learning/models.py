"""Which model folder serves: the configured one, else the promoted version, else the starter.

Errors: InputError when a SQLite store exists and cannot be read. A PostgreSQL database that is
down is no error: the last version served on this host goes on serving.
"""

import logging
from contextlib import closing
from pathlib import Path

from filters.model import STARTER_DIR
from milterd.config import Config
from training.site.database import SQLITE_NAME, StoreError, open_database
from training.site.unpacking import MODELS, last_served, note_serving, version_dir
from training.site.versions import STARTER, Versions

log = logging.getLogger("milterd.learning")


def current_model_dir(config: Config) -> Path:
    if config.model or not has_store(config):
        return config.model or STARTER_DIR
    try:
        with closing(open_database(config.state_dir, config.database)) as database:
            versions = Versions(database)
            return serve_version(versions, versions.serving(), config.state_dir)
    except StoreError as error:
        if not config.database:
            raise
        log.warning("%s; using the last model served", error)
        return last_model_dir(config)


def has_store(config: Config) -> bool:
    return bool(config.database) or (config.state_dir / SQLITE_NAME).exists()


def serve_version(versions: Versions, id: str, state_dir: Path) -> Path:
    """The version's folder, noted as the one to fall back on."""
    folder = version_dir(versions, id, state_dir)
    note_serving(versions, id, state_dir)
    return folder


def last_model_dir(config: Config) -> Path:
    """What to serve when the store cannot be asked."""
    id = last_served(config.state_dir)
    folder = config.state_dir / MODELS / id
    return config.model or (folder if id != STARTER and folder.is_dir() else STARTER_DIR)
