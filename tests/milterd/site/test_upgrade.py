"""A site made by release 0.1.0 goes on working. See released/README.md."""

import asyncio
import hashlib
import json
import lzma
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from filters import STARTER_DIR
from filters.model import load_model
from filters.near_copies.sketch import hash_of
from filters.scanner import Scanner
from harness.clients import web
from harness.daemon import Daemon
from harness.loopback import wait_for
from milterd.config import load_config
from milterd.site import entries, migrations
from milterd.site import follower as follower_module
from milterd.site.database import StoreError
from milterd.site.opening import connect
from milterd.site.store import Store, read_site
from tests.site_mail import BAD, GOOD, mail, trusted_corpus, write_config

RELEASED = Path(__file__).with_name("released")
MODEL_ID = "4565238d9844"
TABLES = ("state", "messages", "reports", "changes", "versions", "version_files")
SETTINGS = {"policy": {"subject_prefix": "[SPAM]"}, "learning": {"keep_days": 1e6}}


@pytest.fixture
def old_site(config, tmp_path):
    """The config file of the released site, with its rows in SQLite or in PostgreSQL."""
    config.state_dir.mkdir()
    file = config.state_dir / "store.sqlite"
    file.write_bytes(lzma.decompress((RELEASED / "store.sqlite.xz").read_bytes()))
    if config.database:
        with closing(sqlite3.connect(file)) as source, raw_database(config) as target:
            migrations.STEPS[0](target, config)
            target.run("DELETE FROM state")
            for table in TABLES:
                cursor = source.execute(f"SELECT * FROM {table}")
                slots = (
                    "?::int::bool" if c[0] in ("spam", "held") else "?" for c in cursor.description
                )
                insert = f"INSERT INTO {table} VALUES ({', '.join(slots)})"
                for row in cursor:
                    target.run(insert, *row)
        file.unlink()
    training = trusted_corpus(tmp_path, count=70)
    return write_config(tmp_path, database=config.database, training=training, **SETTINGS)


def raw_database(config):
    return closing(connect(config))


def contents(config):
    with raw_database(config) as database:
        return [sorted(database.run(f"SELECT * FROM {table}")) for table in TABLES]


def serving(config):
    return load_model(read_site(load_config(config))[0])


def test_the_old_model_scores_as_it_did(old_site):
    model = serving(old_site)
    assert (model.id, model.manifest["format"]) == (MODEL_ID, 1)
    for name, score in json.loads((RELEASED / "scores.json").read_text()).items():
        scan = Scanner(model).scan(mail(*name.split()))
        assert scan.verdict.score == pytest.approx(score, abs=1e-3)


def test_a_daemon_serves_the_old_model_and_the_old_reports_act(old_site, config, tmp_path):
    def symbols(raw, recipient="bo@example.org"):
        return web(daemon.ports["http"], "/checkv2", raw, {"Rcpt": recipient})[1]["symbols"]

    with Daemon(tmp_path, database=config.database, **SETTINGS) as daemon:
        assert daemon.events("ready")[0]["model"] == MODEL_ID
        wait_for(lambda: "REPORTED_HAM" in symbols(mail(BAD, 901)), "the migration")
        assert "REPORTED_SPAM" in symbols(mail(GOOD, 900, extra=" and so on"))
        assert "REPORTED_SPAM" in symbols(mail(GOOD, 902), "ann@example.org")
        assert "REPORTED_SPAM" not in symbols(mail(GOOD, 902))
        assert "REPORTED_SPAM" in symbols((RELEASED / "new-emoji.eml").read_bytes())


def test_the_old_model_serves_while_a_migration_runs(old_site, monkeypatch):
    finish, identify = threading.Event(), entries.identify
    monkeypatch.setattr(entries, "identify", lambda *given: finish.wait() and identify(*given))
    monkeypatch.setattr(follower_module, "FIRST_REPORTS_SECONDS", 0)
    monkeypatch.setattr(follower_module, "FIRST_MODEL_SECONDS", 600)
    follower = follower_module.Follower(load_config(old_site))
    try:
        asyncio.run(follower.first_poll())
        assert follower.model_dir.name == MODEL_ID
        wait_for(lambda: follower.problem == "the store is being upgraded")
        finish.set()
        wait_for(lambda: follower.healthy and len(follower.snapshot.reported) == 4)
    finally:
        finish.set()
        follower.stop()


def test_configtest_and_backup_do_not_migrate_and_a_restore_does(old_site, run, tmp_path):
    config = load_config(old_site)
    before = contents(config)
    assert "upgraded on first use" in run("configtest", old_site)[1]
    assert run("backup", old_site, tmp_path / "old")[0] == 0
    assert contents(config) == before
    run("learn", old_site, "--forget", *RELEASED.glob("*.eml"))
    assert "reports: 4, model versions: 1" in run("restore", old_site, tmp_path / "old")[1]
    with Store(config, upgrade=False) as store:
        assert not store.outdated() and len(store.snapshot().reported) == 4
    assert serving(old_site).id == MODEL_ID


def test_a_wrong_clock_at_the_upgrade_erases_nothing(old_site, config, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 4000 * 86_400)
    with Store(config) as store:
        store.reports.expire()
        assert len(store.reports.all()) == 4


def test_old_reports_can_be_forgotten(old_site, run):
    said = run("learn", old_site, "--forget", *RELEASED.glob("*.eml"))
    assert said == (0, "4 forgotten, 0 unchanged\n", "")
    with Store(load_config(old_site)) as store:
        assert store.reports.all() == []
        assert store.database.value("SELECT stored_bytes FROM state") == 0


def test_retrain_replaces_the_old_model_and_rollback_brings_it_back(old_site, run):
    assert run("retrain", old_site)[0] == 0
    assert serving(old_site).manifest["format"] == 2
    assert MODEL_ID in run("model", old_site, "list")[1]
    run("model", old_site, "rollback")
    assert serving(old_site).id == MODEL_ID
    run("model", old_site, "rollback")
    assert serving(old_site).id == load_model(STARTER_DIR).id


def test_a_step_that_fails_leaves_the_store_as_it_was(old_site, monkeypatch):
    config = load_config(old_site)
    before, identify, calls = contents(config), entries.identify, []

    def fail_at_the_third(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            raise MemoryError
        return identify(*arguments)

    monkeypatch.setattr(entries, "identify", fail_at_the_third)
    with pytest.raises(MemoryError):
        Store(config)
    assert contents(config) == before
    with Store(config) as store:
        assert len(store.reports.all()) == 4


def test_a_message_that_two_pythons_named_differently_becomes_one(old_site):
    config = load_config(old_site)
    with raw_database(config) as database:
        digest = database.value("SELECT digest FROM reports WHERE reporter = 'ann@example.org'")
        copy = "INSERT INTO messages SELECT 'twin', size, sketch, packed FROM messages"
        database.run(f"{copy} WHERE digest = ?", digest)
        for reporter in ("ann@example.org", "bo"):
            database.run("INSERT INTO reports VALUES ('twin', ?, FALSE, 9e9, 99)", reporter)
        database.run("INSERT INTO messages VALUES ('damaged', 3, NULL, ?)", b"bad")
        database.run("INSERT INTO reports VALUES ('damaged', '', TRUE, 9e9, 98)")
    with Store(config) as store:
        users = [report for report in store.reports.all() if report.reporter]
        assert sorted((r.reporter, r.spam) for r in users) == [
            ("ann@example.org", False),
            ("bo", False),
        ]
        assert users[0].digest == users[1].digest
        assert store.database.value("SELECT count(*) FROM messages") == 5


def test_a_store_of_a_later_release_is_refused_and_untouched(old_site, run):
    config = load_config(old_site)
    with Store(config) as running:
        running.database.run("UPDATE state SET schema_version = 99")
        before = contents(config)
        with pytest.raises(StoreError, match="has schema 99"):
            running.snapshot()
    status, _, error = run("learn", old_site, "--forget", RELEASED / "admin-spam.eml")
    assert (status, "has schema 99, from a later release" in error) == (2, True)
    assert contents(config) == before


def test_hashes_are_of_bytes_and_so_the_same_on_every_python():
    assert hash_of(["a", "\U0001fae8"]) == hashlib.sha256(b"a\xff\xf0\x9f\xab\xa8").digest()


@pytest.mark.parametrize(
    "text", (RELEASED / "configs.yaml").read_text().split("---\n"), ids=lambda text: text.split()[1]
)
def test_each_released_config_loads(text, tmp_path):
    (tmp_path / "milterd.yaml").write_text(text)
    assert load_config(tmp_path / "milterd.yaml").policy.tag_at == 5
