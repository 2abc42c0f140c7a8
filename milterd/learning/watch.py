"""Follows the store for a running daemon: the serving model, and the reports.

Everything here blocks, so the daemon calls it from a thread. While the store cannot be read,
the last model and the last reports stay in force; the outage is logged once.
"""

import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config
from milterd.learning.copies import Copies
from milterd.learning.models import has_store, last_model_dir, log, serve_version
from milterd.learning.reports import open_store
from training.site.database import Database, StoreError, open_database
from training.site.store import Report, Store
from training.site.versions import Versions

EXPIRE_SECONDS = 60.0
# A copy of the model that has been damaged on disk is written again within this time.
VERIFY_SECONDS = 60.0


class Watcher:
    def __init__(self, config: Config) -> None:
        self.copies = Copies()
        self.healthy = True
        self._config = config
        self._database: Database | None = None
        self._reports: dict[str, list[Report]] = {}
        self._revision: int | None = None
        self._serving: str | None = None
        self._folder = config.model
        self._expire_at = self._verify_at = 0.0

    def poll(self) -> Path:
        """Bring `copies` up to date, and return the model folder that should serve."""
        connected = False
        try:
            if self._database is None or self._database.replaced():
                self.close()
                self._database = open_database(self._config.state_dir, self._config.database)
                self._revision = None  # it may have been restored from a backup
            store = open_store(self._database, self._config)
            self._follow_reports(store)
            connected = True
            self._follow_model(Versions(self._database))
            if time.monotonic() >= self._expire_at:
                self._expire_at = time.monotonic() + EXPIRE_SECONDS
                store.expire()
        except (InputError, OSError) as error:
            if self.healthy:
                log.warning("store: %s; the last model and reports stay in force", error)
            self.healthy = False
            if not connected:
                self.close()
        else:
            if not self.healthy:
                log.info("store: in use again")
            self.healthy = True
        return self._folder or last_model_dir(self._config)

    def close(self) -> None:
        database, self._database = self._database, None
        if database is not None:
            database.close()

    def _follow_model(self, versions: Versions) -> None:
        if self._config.model:
            return
        serving = versions.serving()
        if serving != self._serving or time.monotonic() >= self._verify_at:
            self._folder = serve_version(versions, serving, self._config.state_dir)
            self._serving, self._verify_at = serving, time.monotonic() + VERIFY_SECONDS

    def _follow_reports(self, store: Store) -> None:
        # Read before the reports: a change that slips in between is then read again, not missed.
        revision = store.revision()
        if revision == self._revision:
            return
        changes = None if self._revision is None else store.changes_since(self._revision)
        if changes is None:
            changes = defaultdict(list)
            for report in store.reports():
                changes[report.digest].append(report)
            self._reports = {}
        self._reports = {k: reports for k, reports in (self._reports | changes).items() if reports}
        everything = (report for reports in self._reports.values() for report in reports)
        self.copies = Copies(everything, self._config.learning.agree)
        self._revision = revision


def stored_copies(config: Config) -> Copies:
    """The reports as they stand, for a command that scans. Makes no store where there is none."""
    if not has_store(config):
        return Copies()
    try:
        with closing(open_database(config.state_dir, config.database)) as database:
            return Copies(open_store(database, config).reports(), config.learning.agree)
    except StoreError as error:
        if not config.database:
            raise
        log.warning("%s; scanning without reports", error)
        return Copies()
