"""Model versions, and which of them serves.

A version's files are rows, so that adding and promoting it is one transaction, and every host
that shares the database sees it whole or not at all. A version chosen by hand is held: new
versions are kept but do not serve until the hold is released.

Errors: InputError for an unknown version; StoreError from the database.
"""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filters.errors import InputError
from milterd.site.database import Database, StoreError

STARTER = "starter"


@dataclass(frozen=True)
class Version:
    id: str
    parent: str
    summary: dict[str, Any]  # when it was made, from what, and how it measured


class Versions:
    def __init__(self, database: Database) -> None:
        self._db = database

    def serving(self) -> str:
        return str(self._db.value("SELECT serving FROM state") or STARTER)

    def held(self) -> bool:
        return bool(self._db.value("SELECT held FROM state"))

    def all(self) -> list[Version]:
        """Oldest first, without the starter."""
        rows = self._db.run("SELECT id, parent, summary FROM versions ORDER BY number")
        return [Version(id, parent or STARTER, json.loads(summary)) for id, parent, summary in rows]

    def trained_on(self, id: str) -> bytes:
        """The `TextSet` of the version's training mail, as bytes; empty for the starter."""
        return bytes(self._db.value("SELECT seen FROM versions WHERE id = ?", id) or b"")

    def checksums(self, id: str) -> dict[str, str]:
        """The SHA-256 of each file, by its path within the model folder."""
        rows = self._db.run("SELECT name, sha256 FROM version_files WHERE id = ?", id)
        if not rows:
            raise StoreError(f"{self._db.name}: version {id} has no files")
        return dict(rows)

    def file(self, id: str, name: str) -> bytes:
        query = "SELECT content FROM version_files WHERE id = ? AND name = ?"
        return bytes(self._db.value(query, id, name) or b"")

    def add(self, version: Version, folder: Path, trained_on: bytes, keep: int) -> bool:
        """Keep a model folder as the latest version. Returns whether it now serves."""
        with self._db.writing():
            if self.serving() != version.parent and not self.held():
                raise InputError("the serving model was changed during the retrain; run it again")
            # Training is seeded, so the same model can come again. It keeps its parent.
            parent = {old.id: old.parent for old in self.all()}.get(version.id, version.parent)
            self._remove(version.id)
            number = (self._db.value("SELECT max(number) FROM versions") or 0) + 1
            row = (version.id, number, parent, json.dumps(version.summary), trained_on)
            self._db.run("INSERT INTO versions VALUES (?, ?, ?, ?, ?)", *row)
            for path in sorted(filter(Path.is_file, folder.rglob("*"))):
                content = path.read_bytes()
                name, digest = str(path.relative_to(folder)), hashlib.sha256(content).hexdigest()
                self._db.run(
                    "INSERT INTO version_files VALUES (?, ?, ?, ?)",
                    *(version.id, name, digest, content),
                )
            if not self.held():
                self._switch(version.id, held=False)
            for old in self.all()[:-keep]:
                if old.id != self.serving():
                    self._remove(old.id)
            return not self.held()

    def use(self, id: str) -> str:
        """Serve a version, and hold it against retrains."""
        with self._db.writing():
            if id not in self._ids():
                raise InputError(f"{id}: no such version; `milterd model list` shows them")
            return self._switch(id, held=True)

    def use_latest(self) -> str:
        """Serve the newest version, and release the hold."""
        with self._db.writing():
            return self._switch(self._ids()[-1], held=False)

    def rollback(self) -> str:
        """Serve and hold the version that the serving one replaced, or else the next older."""
        with self._db.writing():
            ids = self._ids()
            older = ids[: ids.index(self.serving())]
            if not older:
                raise InputError("the starter is serving, and there is nothing before it")
            parent = self.all()[len(older) - 1].parent
            return self._switch(parent if parent in older else older[-1], held=True)

    def _ids(self) -> list[str]:
        return [STARTER, *(version.id for version in self.all())]

    def _switch(self, id: str, held: bool) -> str:
        self._db.run("UPDATE state SET serving = ?, held = ?", None if id == STARTER else id, held)
        return id

    def _remove(self, id: str) -> None:
        self._db.run("DELETE FROM version_files WHERE id = ?", id)
        self._db.run("DELETE FROM versions WHERE id = ?", id)
