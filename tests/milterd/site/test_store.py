import multiprocessing
import os
import stat
import time
import zlib
from contextlib import closing

import pytest

from filters.errors import InputError
from milterd.config import Config
from milterd.policy.reports import ADMIN
from milterd.site import reports as reports_module
from milterd.site.database import StoreError
from milterd.site.entries import prepare
from milterd.site.reports import Entry, Reports
from milterd.site.sqlite import SQLITE_NAME
from milterd.site.store import Store
from tests import needs
from tests.postgres import PASSWORD
from tests.site_mail import BAD, mail

NOBODY = 65534


def open_database(state_dir, url=None):
    return Store(Config(state_dir=state_dir, database=url)).database


def entry(name, size=0):
    return Entry(name, zlib.compress(f"text of {name}".encode() + bytes(size), level=0), b"sketch")


def roomy(database):
    return Reports(database, max_bytes=1 << 30, keep_days=1)


def labels(store):
    return {(report.digest, report.reporter): report.spam for report in store.all()}


def test_later_label_replaces_and_repeat_changes_nothing(database):
    store = roomy(database)
    assert store.learn([entry("a")], True, ADMIN) == 1
    before = store.revision(), store.all()
    assert store.learn([entry("a")], True, ADMIN) == 0
    assert (store.revision(), store.all()) == before
    assert store.learn([entry("a")], False, ADMIN) == 1
    assert labels(store) == {("a", ADMIN): False}
    assert store.raw("a") == b"text of a"


def test_user_forgets_only_their_own_report_and_admin_erases_all(database):
    store = roomy(database)
    for reporter in ("ann", "bo'; --", "陈"):
        store.learn([entry("a")], True, reporter)
    assert store.forget(["a"], "ann") == 1
    assert store.forget(["a"], "ann") == 0
    assert set(labels(store)) == {("a", "bo'; --"), ("a", "陈")}
    assert store.forget(["a"], ADMIN) == 1
    assert (store.all(), store.raw("a")) == ([], None)


def test_forgotten_mail_is_gone_from_the_disk(tmp_path):
    def on_disk():
        return any(b"text of secret" in path.read_bytes() for path in tmp_path.iterdir())

    store = roomy(open_database(tmp_path))
    store.learn([entry("before"), entry("secret"), entry("after")], True, ADMIN)
    assert on_disk()
    store.forget(["secret"], ADMIN)
    assert not on_disk()


def test_size_cap_takes_the_oldest_of_whoever_stores_most(database):
    store = Reports(database, max_bytes=10_000, keep_days=1)
    store.learn([entry("admin's", 900)], True, ADMIN)
    for number in range(30):
        store.learn([entry(f"flood{number}", 900)], True, "ann")
    kept = [report.digest for report in store.all()]
    assert (kept[0], kept[-1]) == ("admin's", "flood29")
    assert 5_000 < sum(len(store.raw(digest)) for digest in kept) <= 10_000


def test_old_reports_expire(database, monkeypatch):
    store, now = roomy(database), time.time()
    store.learn([entry("old"), entry("both")], True, "ann")
    monkeypatch.setattr(time, "time", lambda: now + 90_000)
    store.learn([entry("both")], True, "bo")
    store.expire()
    assert labels(store) == {("both", "bo"): True}
    assert store.raw("old") is None


@pytest.mark.parametrize("wrong_by", [400, -400])
def test_a_wrong_clock_neither_erases_reports_nor_keeps_them(database, monkeypatch, wrong_by):
    store, start = Reports(database, max_bytes=1 << 30, keep_days=3), time.time()

    def kept_on(day):
        monkeypatch.setattr(time, "time", lambda: start + day * 86_400)
        store.expire()
        return {digest for digest, _ in labels(store)}

    store.learn([entry("before")], True, ADMIN)
    assert kept_on(wrong_by) == kept_on(wrong_by + 1) == {"before"}
    store.learn([entry("meanwhile")], True, ADMIN)
    assert kept_on(1) == kept_on(2.5) == {"before", "meanwhile"}
    assert kept_on(3.5) == {"meanwhile"}
    assert kept_on(4.5) == set()


@pytest.mark.parametrize("junk", [b"junk", "junk"])
def test_a_damaged_message_costs_only_itself(config, caplog, junk):
    with Store(config) as store:
        bad, good = (prepare(config, mail(BAD, number)) for number in range(2))
        store.apply([bad, good], "spam", ADMIN)
        damage = "UPDATE messages SET packed = ?, sketch = ? WHERE digest = ?"
        store.database.run(damage, junk, junk, bad.digest)
        assert [store.reports.raw(e.digest) for e in (bad, good)] == [None, mail(BAD, 1)]
        assert f"{bad.digest[:12]} is damaged" in caplog.text
        assert store.snapshot().reported.evidence(good.sketch, "", 0, 5).score == 5.5
        assert store.forget([bad.digest], ADMIN) == 1


def test_changes_since_a_revision(database, monkeypatch):
    monkeypatch.setattr(reports_module, "CHANGES_KEPT", 2)
    store = roomy(database)
    store.learn([entry("a"), entry("b")], True, ADMIN)
    store.forget(["a"], ADMIN)
    assert store.changes_since(1) == {"a": [], "b": store.all()}
    assert store.changes_since(0) is None


def write(config, name, count):
    with closing(Store(config).database) as database:
        for number in range(count):
            pair = [entry(f"{name}-{number}-{half}", 20_000) for half in "ab"]
            roomy(database).learn([*pair, entry("shared")], True, name)


def start_writers(config, count):
    spawn = multiprocessing.get_context("fork")
    writers = [spawn.Process(target=write, args=(config, name, count)) for name in "wxyz"]
    for writer in writers:
        writer.start()
    return writers


def test_concurrent_writers_on_a_new_store_lose_nothing(config):
    for writer in start_writers(config, 15):
        writer.join()
        assert writer.exitcode == 0
    with closing(Store(config).database) as database:
        assert len(roomy(database).all()) == roomy(database).revision() == 4 * (15 * 2 + 1)


def test_killed_writers_leave_whole_transactions(config):
    for attempt in range(3):
        writers = start_writers(config, 10**6)
        time.sleep(0.5 + attempt / 7)
        for writer in writers:
            writer.kill()
            writer.join()
    with closing(Store(config).database) as database:
        store = roomy(database)
        digests = {report.digest for report in store.all()} - {"shared"}
        assert digests
        assert {d[:-1] + half for d in digests for half in "ab"} == digests
        total = database.value("SELECT sum(size) FROM messages")
        assert database.value("SELECT stored_bytes FROM state") == total
        assert store.learn([entry("later")], True, ADMIN) == 1


def test_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / SQLITE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match=SQLITE_NAME):
        open_database(tmp_path)
    assert (tmp_path / SQLITE_NAME).read_bytes() == b"not a database" * 100


def test_store_is_private(tmp_path):
    open_database(tmp_path / "state").close()
    assert stat.S_IMODE((tmp_path / "state").stat().st_mode) == 0o700
    assert stat.S_IMODE((tmp_path / "state" / SQLITE_NAME).stat().st_mode) == 0o600


def test_root_leaves_the_store_to_the_folders_owner(tmp_path):
    needs.root()
    os.chown(tmp_path, NOBODY, NOBODY)
    database = open_database(tmp_path)
    with database.writing():
        database.run("UPDATE state SET revision = 1")
        owners = {path.name: path.stat().st_uid for path in tmp_path.iterdir()}
    assert owners == {SQLITE_NAME: NOBODY, f"{SQLITE_NAME}-journal": NOBODY}


def test_two_retrains_never_overlap(database, config):
    with closing(Store(config).database) as other:
        with database.retraining(), pytest.raises(InputError, match="another retrain"):
            other.retraining().__enter__()
        with other.retraining():
            assert roomy(database).learn([entry("meanwhile")], True, ADMIN) == 1


def test_errors_do_not_show_the_password(postgres, tmp_path):
    url = postgres.new_database()
    for wrong in (url + "-missing", url.replace("postgresql:", "mysql:"), url + "?what=ever"):
        with pytest.raises(StoreError) as raised:
            open_database(tmp_path, wrong)
        assert PASSWORD not in str(raised.value)
