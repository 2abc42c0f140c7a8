"""A running daemon's link to the store: it keeps the snapshot current, and writes reports.

One thread does all of this, so a slow or frozen database never holds up mail or exit. While the
store cannot be read, the last model and snapshot stay in force; the outage is logged once.

Errors: `record` raises Deferred. Limits: MAX_WAITING_WRITES and WRITE_SECONDS.
"""

import asyncio
import queue
import threading
from concurrent.futures import Future
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from filters.errors import InputError
from milterd.config import Config
from milterd.errors import Deferred
from milterd.log import locate
from milterd.policy.facts import Snapshot
from milterd.policy.reports import Label
from milterd.site.model_folders import last_model_dir
from milterd.site.reports import Entry
from milterd.site.store import Store, log

POLL_SECONDS = 1.0
FIRST_POLL_SECONDS = 15.0
EXPIRE_SECONDS = 60.0
# A copy of the model that has been damaged on disk is written again within this time.
VERIFY_SECONDS = 60.0
MAX_WAITING_WRITES = 200
WRITE_SECONDS = 45.0


class _Write(NamedTuple):
    entry: Entry
    label: Label
    reporter: str
    changed: Future[bool]


class Follower:
    def __init__(self, config: Config) -> None:
        self.snapshot = Snapshot()
        self.model_dir = last_model_dir(config)  # the one that should serve
        self.healthy = True
        self._config = config
        self._store: Store | None = None
        self._serving: str | None = None
        self._expire_at = self._verify_at = 0.0
        self._writes: queue.Queue[_Write] = queue.Queue(MAX_WAITING_WRITES)
        self._polled, self._stopped = threading.Event(), threading.Event()
        threading.Thread(target=self._follow, daemon=True).start()

    def suits(self, config: Config) -> bool:
        """Whether this can go on under a reloaded config."""
        keys = ("state_dir", "database", "model", "learning")
        return all(getattr(config, key) == getattr(self._config, key) for key in keys)

    async def first_poll(self) -> None:
        await asyncio.to_thread(self._polled.wait, FIRST_POLL_SECONDS)

    async def record(self, entry: Entry, label: Label, reporter: str) -> bool:
        """Whether the report changed anything. It is on disk when this returns."""
        write = _Write(entry, label, reporter, Future())
        try:
            self._writes.put_nowait(write)
            return await asyncio.wait_for(asyncio.wrap_future(write.changed), WRITE_SECONDS)
        except (queue.Full, TimeoutError):
            raise Deferred("store", "it is too slow") from None
        except InputError as error:
            raise Deferred("store", str(error)) from None

    def stop(self) -> None:
        """Reports that are waiting are still written."""
        self._stopped.set()
        self._polled.set()

    def _follow(self) -> None:
        while not (self._stopped.is_set() and self._writes.empty()):
            self._poll()
            self._polled.set()
            next_poll = monotonic() + POLL_SECONDS
            with suppress(queue.Empty):
                while (left := next_poll - monotonic()) > 0:
                    self._write(self._writes.get(timeout=left))
        self._disconnect()

    def _write(self, write: _Write) -> None:
        if not write.changed.set_running_or_notify_cancel():  # its sender has given up
            return
        try:
            count = self._connected().reports.apply([write.entry], write.label, write.reporter)
        except Exception as error:
            self._disconnect()
            write.changed.set_exception(error)
        else:
            write.changed.set_result(bool(count))

    def _poll(self) -> None:
        was_read = False
        try:
            store = self._connected()
            self.snapshot, was_read = store.snapshot(), True
            self._follow_model(store)
            if monotonic() >= self._expire_at:
                self._expire_at = monotonic() + EXPIRE_SECONDS
                store.reports.expire()
        except Exception as error:
            if self.healthy:
                cause = error if isinstance(error, InputError | OSError) else locate(error)
                log.warning("store: %s; the last model and reports stay in force", cause)
            self.healthy = False
            if not was_read:  # only then is the connection itself in doubt
                self._disconnect()
        else:
            if not self.healthy:
                log.info("store: in use again")
            self.healthy = True

    def _follow_model(self, store: Store) -> None:
        if self._config.model:
            return
        serving = store.versions.serving()
        if serving != self._serving or monotonic() >= self._verify_at:
            self.model_dir = store.serving_model_dir()
            self._serving, self._verify_at = serving, monotonic() + VERIFY_SECONDS

    def _connected(self) -> Store:
        if self._store is None or self._store.database.replaced():
            self._disconnect()
            self._store = Store(self._config)
        return self._store

    def _disconnect(self) -> None:
        store, self._store = self._store, None
        if store is not None:
            store.close()
