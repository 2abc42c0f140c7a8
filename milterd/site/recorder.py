"""A running daemon's writer of history and held mail, with a thread and a connection of its own.

Records wait in memory and are written in batches, so no mail waits for them. While the store
cannot be written they go on waiting, and those that find no room are counted as a gap.
Mail that is to be held does wait for its write, but not for long.

Errors: none reach the caller; an outage is logged once.
Limits: MAX_WAITING_RECORDS and MAX_WAITING_BYTES in memory; HOLD_SECONDS.
"""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from time import monotonic, sleep

from milterd.config import MEGABYTE, Config
from milterd.log import cause_of
from milterd.site.database import Database, StoreError
from milterd.site.history import BATCH_BYTES, BATCH_ROWS, History, Item
from milterd.site.migrations import STEPS, schema_of
from milterd.site.opening import connect_existing
from milterd.site.quarantine import Arrival, Quarantine

WRITE_EVERY_SECONDS = 0.5
TRIM_EVERY_SECONDS = 5.0
HOLD_SECONDS = 5.0
HOLD_SECONDS_IN_OUTAGE = 0.25
STOP_SECONDS = 3.0
MAX_WAITING_RECORDS = 20_000
MAX_WAITING_BYTES = 64 * MEGABYTE  # past half of this, records wait without their bodies
# SQLite's writers poll for its lock, so one that never rested would starve the others.
REST_SHARE = 0.25
MAX_REST_SECONDS = 0.1
_ADDRESS_BYTES = 100

log = logging.getLogger("milterd.site")


class Recorder:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._database: Database | None = None
        self._items: deque[tuple[Item, int]] = deque()  # each with its size
        self._holds: dict[int, tuple[Arrival, Future[bool]]] = {}
        self._withdrawals: deque[int] = deque()
        # Each of these counts is raised by one thread only, so none needs a lock.
        self._bytes_added = self._bytes_written = self._dropped = self._dropped_written = 0
        self._write_at, self._trim_at = monotonic(), monotonic() + TRIM_EVERY_SECONDS
        self._in_outage = self._outage_logged = self._stopping = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def add(self, item: Item) -> bool:
        """Never waits. False if there was no room, and the record is lost."""
        record, raw = item
        size = _ADDRESS_BYTES * len(record.recipients)
        waiting = self._bytes_added - self._bytes_written
        if len(self._items) >= MAX_WAITING_RECORDS or waiting + size > MAX_WAITING_BYTES:
            self._dropped += 1
            return False
        if raw and waiting + len(raw) > MAX_WAITING_BYTES // 2:
            item = Item(record)
        size += len(item.raw or b"")
        self._bytes_added += size
        self._items.append((item, size))
        return True

    async def hold(self, arrival: Arrival) -> str | None:
        """None once the message is on disk. Otherwise why it is not, and the caller delivers it.

        A write that ends after we have given up is taken back.
        """
        held: Future[bool] = Future()
        self._holds[arrival.record.number] = arrival, held
        self._wake.set()
        seconds = HOLD_SECONDS_IN_OUTAGE if self._in_outage else HOLD_SECONDS
        try:
            had_room = await asyncio.wait_for(asyncio.wrap_future(held), seconds)
        except BaseException as error:
            if not self._holds.pop(arrival.record.number, None):  # the thread has taken it
                self._withdrawals.append(arrival.record.number)
                self._wake.set()
            if not isinstance(error, Exception):
                raise
            self._in_outage = True
            return (
                "the store is too slow" if isinstance(error, TimeoutError) else "the store failed"
            )
        return None if had_room else "the quarantine is full"

    def stop(self) -> None:
        """What is waiting is still written, if the store takes it."""
        self._stopping = True
        self._wake.set()

    async def stopped(self) -> None:
        await asyncio.to_thread(self._thread.join, STOP_SECONDS)

    def _run(self) -> None:
        while True:
            self._wake.clear()
            stopping = self._stopping
            outcomes = [self._do(job) for job in self._due_jobs()]
            if not (outcomes and all(outcomes)):
                if stopping:
                    break
                self._wake.wait(WRITE_EVERY_SECONDS / 2)
        self._disconnect()

    def _due_jobs(self) -> Iterator[Callable[[], None]]:
        """Each gets one batch in turn, so a flood of spam starves none of them."""
        if self._holds:
            yield self._write_holds
        if self._withdrawals:
            yield self._withdraw
        has_records = self._items or self._dropped > self._dropped_written
        if has_records and (monotonic() >= self._write_at or self._stopping):
            yield self._write_records
        if monotonic() >= self._trim_at and not self._stopping:
            yield self._trim

    def _do(self, job: Callable[[], None]) -> bool:
        started = monotonic()
        try:
            job()
        except Exception as error:
            self._disconnect()
            if not self._outage_logged:
                log.warning("history: %s; mail is not held meanwhile", cause_of(error))
            self._in_outage = self._outage_logged = True
            return False
        if job in (self._write_holds, self._write_records):  # the others may only have read
            if self._outage_logged:
                log.info("history: written again")
            self._in_outage = self._outage_logged = False
        sleep(min((monotonic() - started) * REST_SHARE, MAX_REST_SECONDS))
        return True

    def _write_holds(self) -> None:
        quarantine, taken, size = Quarantine(self._connected()), [], 0
        for number in list(self._holds):
            waiting = self._holds.pop(number, None) if size < BATCH_BYTES else None
            if waiting and waiting[1].set_running_or_notify_cancel():
                taken.append(waiting)
                size += len(waiting[0].raw)
        arrivals, settings = [arrival for arrival, _ in taken], self._config.quarantine
        try:
            outcomes = quarantine.hold_all(arrivals, settings)
        except Exception as error:
            for _, held in taken:
                held.set_exception(error)
            raise
        for (_, held), had_room in zip(taken, outcomes, strict=True):
            held.set_result(had_room)

    def _withdraw(self) -> None:
        numbers = [self._withdrawals[n] for n in range(min(len(self._withdrawals), BATCH_ROWS))]
        Quarantine(self._connected()).withdraw(numbers)
        for _ in numbers:
            self._withdrawals.popleft()

    def _write_records(self) -> None:
        self._write_at = monotonic() + WRITE_EVERY_SECONDS
        batch: list[Item] = []
        size, dropped = 0, self._dropped
        while len(batch) < min(len(self._items), BATCH_ROWS) and size < BATCH_BYTES:
            item, more = self._items[len(batch)]
            batch.append(item)
            size += more
        History(self._connected()).add(batch, dropped - self._dropped_written)
        for _ in batch:
            self._items.popleft()
        self._bytes_written += size
        self._dropped_written = dropped
        if len(batch) == BATCH_ROWS or size >= BATCH_BYTES:
            self._write_at = monotonic()

    def _trim(self) -> None:
        self._trim_at = monotonic() + TRIM_EVERY_SECONDS
        database, config = self._connected(), self._config
        if Quarantine(database).expire(config.quarantine) | History(database).trim(config.history):
            self._trim_at = monotonic()

    def _connected(self) -> Database:
        """The follower makes the store and upgrades it."""
        if self._database:
            try:
                if not self._database.replaced() and schema_of(self._database) == len(STEPS):
                    return self._database
            except StoreError:  # the server may have been restarted since the last write
                pass
        self._disconnect()
        self._database = connect_existing(self._config)
        if self._database is None or schema_of(self._database) < len(STEPS):
            raise StoreError("the store is not ready yet")
        return self._database

    def _disconnect(self) -> None:
        database, self._database = self._database, None
        if database:
            database.close()
