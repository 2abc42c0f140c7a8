"""`backup`, `restore` and `reports`, as an admin runs them."""

import json
import os
import sqlite3
import stat
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from filters import STARTER_DIR
from milterd.policy.reports import ADMIN
from milterd.site import sqlite
from milterd.site.entries import prepare
from milterd.site.remembered import Filing
from milterd.site.sqlite import SQLITE_NAME
from milterd.site.store import Store
from milterd.site.versions import STARTER, Version
from tests import needs
from tests.site_mail import BAD, mail, write_config

NOBODY = 65534
ANN = "ann@example.org"
sqlite_only = pytest.mark.parametrize("config", ["sqlite"], indirect=True)


@pytest.fixture
def store(config):
    """Ann reported messages 0 and 1, and the admin 1 and 2. A retrain kept Ann's 0 and 3."""
    entries = [prepare(config, mail(BAD, number)) for number in range(4)]
    with Store(config) as store:
        store.apply(entries[:2], "spam", ANN)
        store.apply(entries[1:3], "ham", ADMIN)
        store.remembered.add({Filing(e.digest, ANN): e.packed for e in entries[::3]}, 1 << 20)
        store.versions.add(Version("ours", STARTER, {}), STARTER_DIR, b"seen", keep=2)
        yield store


def contents(config):
    with Store(config) as store:
        run, tables = store.database.run, set(store.database.tables()) - {"state", "changes"}
        rows = {table: sorted(run(f"SELECT * FROM {table}")) for table in tables}
        return rows, run("SELECT stored_bytes, serving, held, clock_seen, jumped FROM state")


def test_a_private_file_brings_every_table_back_under_a_reader(
    store, config, config_file, run, tmp_path
):
    store.database.run("CREATE TABLE later (name TEXT, flag BOOLEAN, data BYTEA)")
    store.database.run("INSERT INTO later VALUES ('陈', TRUE, ?)", b"\0\xff")
    before, file = contents(config), tmp_path / "backup"
    file.touch(0o644)
    assert run("backup", config_file, file)[0] == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    store.reports.forget_user(ANN)
    store.database.run("DELETE FROM later")
    assert len(store.snapshot().reported) == 2
    assert run("restore", config_file, file)[::2] == (0, "")
    assert contents(config) == before
    assert len(store.snapshot().reported) == 4


def test_a_site_moves_to_the_other_database(store, config, config_file, run, tmp_path, postgres):
    run("backup", config_file, tmp_path / "backup")
    url = None if config.database else postgres.new_database()
    other = write_config(tmp_path, state_dir="other", database=url)
    assert run("restore", other, tmp_path / "backup")[0] == 0
    assert contents(replace(config, state_dir=tmp_path / "other", database=url)) == contents(config)


def test_a_backup_is_of_one_moment(store, config, config_file, run, tmp_path):
    def write():
        for number in range(100, 160):
            store.apply([prepare(config, mail(BAD, number))], "spam", "bo")

    writer = threading.Thread(target=write)
    writer.start()
    while writer.is_alive():
        assert run("backup", config_file, tmp_path / "backup")[0] == 0
        with closing(sqlite3.connect(tmp_path / "backup")) as copy:
            query = "SELECT stored_bytes - (SELECT sum(size) FROM messages) FROM state"
            assert copy.execute(query).fetchone() == (0,)
    assert len(store.reports.all()) == 64


@sqlite_only
@pytest.mark.parametrize("size", [0, 3 << 20])  # the store shrinks, or it grows
def test_writers_go_on_during_a_backup_and_it_has_what_they_wrote(
    store, config, config_file, run, tmp_path, monkeypatch, size
):
    store.database.run("CREATE TABLE later AS SELECT randomblob(1 << 20) AS data")
    path, copy_changes, refused = config.state_dir / SQLITE_NAME, sqlite._copy_changes, []

    def copy_and_write(*arguments):
        copy_changes(*arguments)
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as writer:
            try:
                writer.execute("UPDATE later SET data = ?", [os.urandom(size)])
                refused.append(False)
            except sqlite3.OperationalError:
                refused.append(True)

    monkeypatch.setattr(sqlite, "_copy_changes", copy_and_write)
    assert run("backup", config_file, tmp_path / "backup")[0] == 0
    assert refused == [False, True]
    assert (tmp_path / "backup").read_bytes() == path.read_bytes()


@sqlite_only
def test_a_backup_has_what_is_in_a_write_ahead_log(store, config, config_file, run, tmp_path):
    store.database.run("PRAGMA journal_mode = WAL")
    store.reports.forget_user(ANN)
    assert "reports: 2," in run("backup", config_file, tmp_path / "backup")[1]
    assert "reports: 2," in run("restore", config_file, tmp_path / "backup")[1]


def test_bad_files_are_named_and_change_nothing(store, config, config_file, run, tmp_path):
    before = contents(config)
    run("backup", config_file, tmp_path / "good")
    good = (tmp_path / "good").read_bytes()
    files = {"empty": b"", "text": b"hello" * 99, "cut": good[:-5000], "later": good, "part": good}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    for name, sql in (
        ("later", "UPDATE state SET schema_version = 99"),
        ("part", "DROP TABLE reports"),
    ):
        with closing(sqlite3.connect(tmp_path / name, isolation_level=None)) as file:
            file.execute(sql)
    bad = [("restore", name) for name in (*files, "typo", "state")]
    for command, name in [
        *bad,
        ("backup", "state"),
        ("backup", "no/dir"),
        ("backup", "state/store.sqlite"),
    ]:
        status, _, error = run(command, config_file, tmp_path / name)
        assert (status, f"{name}: " in error) == (2, True)
    assert contents(config) == before


def test_a_store_of_a_later_release_can_be_restored_over(store, config, config_file, run, tmp_path):
    before = contents(config)
    run("backup", config_file, tmp_path / "backup")
    store.database.run("CREATE TABLE later (name TEXT)")
    store.database.run("UPDATE state SET schema_version = 99")
    assert run("restore", config_file, tmp_path / "backup")[0] == 0
    assert contents(config) == before


@sqlite_only
@pytest.mark.parametrize("fault", ["missing", "corrupt", "root's"])
def test_root_restores_a_store_that_the_service_can_write(
    store, config, config_file, run, tmp_path, fault
):
    needs.root()
    before, path = contents(config), config.state_dir / SQLITE_NAME
    store.serving_model_dir()
    run("backup", config_file, tmp_path / "backup")
    os.chown(config.state_dir, NOBODY, NOBODY)
    if fault == "missing":
        path.unlink()
    elif fault == "corrupt":
        os.chown(path, NOBODY, NOBODY)
        path.write_bytes(b"junk" * 999)
    assert run("restore", config_file, tmp_path / "backup")[0] == 0
    assert (path.stat().st_uid, stat.S_IMODE(path.stat().st_mode)) == (NOBODY, 0o600)
    assert len(list(config.state_dir.glob("*.damaged-*"))) == (fault != "missing")
    assert contents(config) == before


def test_a_new_site_has_nothing_to_list_or_back_up(config, config_file, run, tmp_path):
    assert run("reports", config_file, "list") == (0, "", "")
    assert "no store" in run("backup", config_file, tmp_path / "backup")[2]
    assert not config.state_dir.exists()


def test_reports_are_listed_and_forgotten(store, config_file, run):
    def listed(*options):
        lines = run("reports", config_file, "list", "--json", *options)[1].splitlines()
        return list(map(json.loads, lines))

    assert [(row["user"], row["label"]) for row in listed()] == [(None, "ham")] * 2 + [
        (ANN, "spam")
    ] * 2
    first = listed("--user", "Ann@example.org")[-1]
    assert (first["from"], first["subject"].encode() in mail(BAD, 0)) == ("a@example.net", True)
    assert run("reports", config_file, "forget", first["id"])[1] == "1 forgotten\n"
    assert len(store.remembered.filings()) == 1
    for wrong in (first["id"], "", "%" * 12):
        assert run("reports", config_file, "forget", wrong)[0] == 2
    assert run("reports", config_file, "forget", "--user", ANN)[0] == 0
    assert ([row["user"] for row in listed()], store.remembered.filings()) == ([None] * 2, [])


def test_learn_forget_erases_what_retrains_kept(store, config_file, run, tmp_path):
    (tmp_path / "3.eml").write_bytes(mail(BAD, 3))
    forget = ("learn", config_file, "--forget", tmp_path / "3.eml")
    assert run(*forget, "--user", "bo")[1] == "0 forgotten, 1 unchanged\n"
    assert run(*forget)[1] == "1 forgotten, 0 unchanged\n"
    assert len(store.remembered.filings()) == 1


def test_a_listed_subject_cannot_steer_the_terminal(store, config, config_file, run):
    store.apply([prepare(config, b"Subject: a\x1b[2J{0}b\n\nhello\n")], "spam", ADMIN)
    shown = run("reports", config_file, "list")[1]
    assert "{0}b" in shown.splitlines()[0] and "\x1b" not in shown
