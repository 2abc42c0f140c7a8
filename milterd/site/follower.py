"""A running daemon's link to the store: it keeps the snapshot current, and writes what is new.

One thread does all of this, so a slow or frozen database never holds up mail or exit. While the
store cannot be read, the last model and snapshot stay in force; the outage is logged once.
The model is found before an older store is migrated, so mail does not wait for that either.

Errors: `record` raises Deferred. Limits: MAX_WAITING_WRITES and WRITE_SECONDS.
"""

import asyncio
import queue
import threading
from concurrent.futures import Future
from contextlib import suppress
from math import inf
from time import monotonic, thread_time
from typing import NamedTuple

from filters import STARTER_DIR
from filters.errors import InputError
from milterd.config import Config
from milterd.errors import Deferred
from milterd.log import cause_of
from milterd.policy.facts import Snapshot
from milterd.policy.reporters import Label
from milterd.site.model_folders import last_model_dir
from milterd.site.opening import check_store
from milterd.site.outgoing import DAEMON, OutgoingWriter
from milterd.site.recorder import Recorder
from milterd.site.reports import Entry
from milterd.site.store import Store, log

POLL_SECONDS = 1.0
# How long a starting daemon waits for the reports, and for a model of which it has no copy.
FIRST_REPORTS_SECONDS = 3.0
FIRST_MODEL_SECONDS = 12.0
# A store that leaves a poll unanswered for this long counts as frozen.
FROZEN_SECONDS = 8.0
# A check reads all of a SQLite file, so a large one is checked less often, and given longer.
CHECK_SECONDS = 5.0
CHECK_SHARE_OF_TIME = 0.002
SLOWEST_CHECK_SECONDS = 120.0
EXPIRE_SECONDS = 60.0
EXPIRE_PEOPLE_SECONDS = 3600.0  # this reads their whole table
PEOPLE_A_POLL = 200_000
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
        self.outgoing = OutgoingWriter()
        self.recorder = Recorder(config)
        self.model_dir = last_model_dir(config)  # the one that should serve
        self._poll_problem: str | None = None
        self._check_problem: str | None = None
        self._logged_problem: str | None = None
        self._answer_by = inf
        self._config = config
        self._store: Store | None = None
        self._serving: str | None = None
        self._expire_at = self._expire_people_at = self._verify_at = self._check_at = 0.0
        self._writes: queue.Queue[_Write] = queue.Queue(MAX_WAITING_WRITES)
        self._polled, self._stopped = threading.Event(), threading.Event()
        self._model_known = threading.Event()
        if self.model_dir != STARTER_DIR:
            self._model_known.set()
        threading.Thread(target=self._follow, daemon=True).start()

    @property
    def problem(self) -> str | None:
        """One line that names what is wrong with the store, or None."""
        if known := self._poll_problem or self._check_problem:
            return known
        return "the store is frozen: it does not answer" if monotonic() > self._answer_by else None

    @property
    def healthy(self) -> bool:
        return self.problem is None

    def suits(self, config: Config) -> bool:
        """Whether this can go on under a reloaded config."""
        keys = ("state_dir", "database", "model", "learning", "history", "quarantine")
        return all(getattr(config, key) == getattr(self._config, key) for key in keys)

    async def first_poll(self) -> None:
        await asyncio.to_thread(self._model_known.wait, FIRST_MODEL_SECONDS)
        await asyncio.to_thread(self._polled.wait, FIRST_REPORTS_SECONDS)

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
        """Reports and history that are waiting are still written."""
        self.recorder.stop()
        for event in (self._stopped, self._model_known, self._polled):
            event.set()

    def _follow(self) -> None:
        while not (self._stopped.is_set() and self._writes.empty()):
            self._poll()
            self._model_known.set()
            if self._store and monotonic() >= self._check_at:
                self._check()
            self._log_change()
            self._polled.set()
            next_poll = monotonic() + POLL_SECONDS
            with suppress(queue.Empty):
                while (left := next_poll - monotonic()) > 0:
                    self._write(self._writes.get(timeout=left))
        if self._store:
            with suppress(InputError):
                self.outgoing.write(self._store)
        self._disconnect()

    def _write(self, write: _Write) -> None:
        if not write.changed.set_running_or_notify_cancel():  # its sender has given up
            return
        self._answer_by = monotonic() + FROZEN_SECONDS
        try:
            store = self._connected()
            self._upgrade(store)
            count = store.apply([write.entry], write.label, write.reporter)
        except Exception as error:
            self._disconnect()
            write.changed.set_exception(error)
        else:
            write.changed.set_result(bool(count))

    def _poll(self) -> None:
        self._answer_by = monotonic() + FROZEN_SECONDS
        was_read = False
        try:
            store = self._connected()
            self._upgrade(store)
            self.snapshot, was_read = store.snapshot(DAEMON, PEOPLE_A_POLL), True
            self._follow_model(store)
            self.outgoing.write(store)
            store.people.current(PEOPLE_A_POLL)  # what was just written serves at once
            if monotonic() >= self._expire_at:
                self._expire_at = monotonic() + EXPIRE_SECONDS
                store.note_in_use()
                store.reports.expire()
                store.logins.expire()
            if monotonic() >= self._expire_people_at:
                self._expire_people_at = monotonic() + EXPIRE_PEOPLE_SECONDS
                store.people.expire()
            self._poll_problem = None
        except Exception as error:
            self._poll_problem = cause_of(error)
            if not was_read:  # only then is the connection itself in doubt
                self._disconnect()

    def _upgrade(self, store: Store) -> None:
        if store.outdated():
            with suppress(InputError, OSError):  # the poll meets it again, and reports it
                self._follow_model(store)
            self._model_known.set()
            self._poll_problem = self._poll_problem or "the store is being upgraded"
            store.upgrade()
            self._answer_by = monotonic() + FROZEN_SECONDS

    def _check(self) -> None:
        """Find what a poll does not: damage elsewhere in the store, and that writes would fail."""
        reads_it_all, started = not self._config.database, thread_time()
        self._answer_by = monotonic() + (SLOWEST_CHECK_SECONDS if reads_it_all else FROZEN_SECONDS)
        try:
            check_store(self._config)
        except Exception as error:
            self._check_problem = cause_of(error)
        else:
            if self._check_problem:  # a connection that was opened read-only stays so
                self._disconnect()
            self._check_problem = None
        pause = (thread_time() - started) / CHECK_SHARE_OF_TIME if reads_it_all else 0
        self._check_at = monotonic() + max(CHECK_SECONDS, pause)

    def _log_change(self) -> None:
        problem = self._poll_problem or self._check_problem
        if problem and not self._logged_problem:
            log.warning("store: %s; the last model and reports stay in force", problem)
        elif self._logged_problem and not problem:
            log.info("store: in use again")
        self._logged_problem = problem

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
            self._store, self._check_at = Store(self._config, upgrade=False), 0.0
        return self._store

    def _disconnect(self) -> None:
        store, self._store = self._store, None
        if store is not None:
            store.close()
