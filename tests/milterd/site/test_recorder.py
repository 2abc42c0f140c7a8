"""The daemon's writer, when the store is locked or busy."""

import asyncio
from contextlib import contextmanager

import pytest

from harness.loopback import wait_for
from milterd.site import recorder, sqlite
from milterd.site.database import Damaged
from milterd.site.history import History, Item
from milterd.site.opening import check_store
from milterd.site.operations import Operations
from milterd.site.quarantine import Arrival
from milterd.site.search import Query
from tests.history_site import RAW, hold, record


@contextmanager
def running(config):
    writer = recorder.Recorder(config)
    try:
        yield writer
    finally:
        writer.stop()
        asyncio.run(writer.stopped())


def test_records_wait_through_an_outage_and_the_rest_are_counted(config, store, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_WAITING_RECORDS", 5)
    monkeypatch.setattr(recorder, "MAX_WAITING_BYTES", 10_000)
    with running(config) as writer, store.database.writing_history():
        taken = [writer.add(Item(record("tag"), bytes(2000))) for _ in range(8)]
    assert taken == [True] * 5 + [False] * 3
    admin = Operations(store)
    assert [found.has_mail for found in admin.search(Query())] == [False] * 3 + [True] * 2
    assert admin.stats().totals["unrecorded"] == 3


def test_a_hold_that_ends_too_late_is_taken_back(config, store, monkeypatch):
    monkeypatch.setattr(recorder, "HOLD_SECONDS", 1.0)
    with running(config) as writer:
        with store.database.writing_history():
            assert "slow" in asyncio.run(writer.hold(Arrival(record("quarantine"), RAW)))
        wait_for(lambda: asyncio.run(writer.hold(Arrival(record("quarantine"), RAW))) is None)
    assert len(Operations(store).search(Query())) == 1
    assert History(store.database).room()["held"] == len(RAW)


def test_on_postgres_a_long_write_of_reports_does_not_keep_mail_from_being_held(config, store):
    if not config.database:
        pytest.skip("SQLite has one lock")
    with running(config) as writer, store.database.writing():
        assert asyncio.run(writer.hold(Arrival(record("quarantine"), RAW))) is None


def test_the_check_of_a_large_file_leaves_out_only_the_history(config, store, monkeypatch):
    if config.database:
        pytest.skip("PostgreSQL checks its own pages")
    hold(store)
    monkeypatch.setattr(sqlite, "LARGE_BYTES", 0)

    def damage(table):
        page = store.database.value("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
        with (config.state_dir / sqlite.SQLITE_NAME).open("r+b") as file:
            file.seek((page - 1) * store.database.value("PRAGMA page_size"))
            file.write(b"\xff" * 100)

    damage("history_mail")
    assert check_store(config) == "OK"
    damage("reports")
    with pytest.raises(Damaged):
        check_store(config)
