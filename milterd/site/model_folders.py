"""Copies of model versions as folders, which is how workers load them.

The copies under `state_dir/models` are a cache of the store: one that is missing or damaged is
written again. Notes there name the last version served, for starting while the database is
down, and the store that it came from.
Only the state folder's owner writes there. Anyone else, root included, gets a temporary
copy, so the service never meets a file that it cannot use, and root never writes through a link
that the service made.

Errors: StoreError for a damaged version; OSError from the disk.
"""

import atexit
import functools
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from filters import STARTER_DIR
from milterd.config import Config
from milterd.site.database import StoreError
from milterd.site.sqlite import SQLITE_NAME
from milterd.site.versions import STARTER, Versions

MODELS = "models"
SERVING_NOTE = "serving"
STORE_NOTE = "store"
# A folder that is not a kept version may be in use, or half written, for this long.
GRACE_SECONDS = 600


def unpack(versions: Versions, id: str, state_dir: Path) -> Path:
    """A folder that holds the version, checked against the store."""
    if id == STARTER:
        return STARTER_DIR
    checksums = versions.checksums(id)
    if any(Path(name).is_absolute() or ".." in Path(name).parts for name in (id, *checksums)):
        raise StoreError(f"version {id} names a file outside its folder")
    folder = state_dir / MODELS / id
    if not _damaged(folder, checksums):
        return folder
    if not _owns(state_dir):
        folder = _temporary_folder() / id
    for name in _damaged(folder, checksums):
        content = versions.file(id, name)
        if hashlib.sha256(content).hexdigest() != checksums[name]:
            raise StoreError(f"version {id} is damaged in the store; `milterd model rollback`")
        _write(folder / name, content)
    return folder


def note_serving(versions: Versions, id: str, state_dir: Path) -> None:
    """Remember what serves, and remove the copies of versions that the store has dropped."""
    if not _owns(state_dir):
        return
    if last_served(state_dir) != id:
        _write(state_dir / MODELS / SERVING_NOTE, id.encode())
    kept = {version.id for version in versions.all()}
    if not kept:  # a store never drops its last version, so any copies are another store's
        return
    for folder in filter(Path.is_dir, (state_dir / MODELS).glob("*")):
        if folder.name not in kept and folder.stat().st_mtime < time.time() - GRACE_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def last_served(state_dir: Path) -> str:
    return _read_note(state_dir, SERVING_NOTE) or STARTER


def note_store(address: str, state_dir: Path) -> None:
    if _owns(state_dir) and _read_note(state_dir, STORE_NOTE) != address:
        _write(state_dir / MODELS / STORE_NOTE, address.encode())


def last_store(state_dir: Path) -> str:
    """The address of the store that was last used here, or "". Release 0.1.0 noted none."""
    has_served = _read_note(state_dir, SERVING_NOTE)
    return _read_note(state_dir, STORE_NOTE) or (SQLITE_NAME if has_served else "")


def last_model_dir(config: Config) -> Path:
    """What to serve when the store cannot be asked."""
    id = last_served(config.state_dir)
    folder = config.state_dir / MODELS / id
    return config.model or (folder if id != STARTER and folder.is_dir() else STARTER_DIR)


def _read_note(state_dir: Path, name: str) -> str:
    try:
        return (state_dir / MODELS / name).read_text(errors="replace").strip()
    except OSError:
        return ""


def _damaged(folder: Path, checksums: Mapping[str, str]) -> list[str]:
    return [name for name, wanted in checksums.items() if _sha256(folder / name) != wanted]


def _sha256(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _write(path: Path, content: bytes) -> None:
    """Replace a file in one step: a worker may have the old one mapped."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _owns(state_dir: Path) -> bool:
    return state_dir.stat().st_uid == os.geteuid()


@functools.cache
def _temporary_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="milterd-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
