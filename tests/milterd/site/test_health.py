"""The daemon and `configtest` tell the truth about the store, and a missing one costs nothing."""

import os
import shutil
import signal
import sys
from contextlib import closing

import pytest

from filters import STARTER_DIR
from harness.loopback import wait_for
from milterd.config import Config
from milterd.policy.reports import ADMIN
from milterd.site import follower as follower_module
from milterd.site import model_folders, opening
from milterd.site.entries import prepare
from milterd.site.follower import Follower
from milterd.site.sqlite import SQLITE_NAME
from milterd.site.store import Store, read_site
from milterd.site.versions import STARTER, Version
from tests import needs
from tests.site_mail import BAD, mail, write_config

sqlite_only = pytest.mark.parametrize("config", ["sqlite"], indirect=True)
postgres_only = pytest.mark.parametrize("config", ["postgres"], indirect=True)


@pytest.fixture
def follower(config, monkeypatch):
    """It follows a store that has one report and one version."""
    for name, seconds in (("POLL_SECONDS", 0.05), ("CHECK_SECONDS", 0.1), ("FROZEN_SECONDS", 1)):
        monkeypatch.setattr(follower_module, name, seconds)
    monkeypatch.setattr(follower_module, "CHECK_SHARE_OF_TIME", 1)
    monkeypatch.setattr(opening, "CHECK_BUSY_SECONDS", 1)
    monkeypatch.setattr(model_folders, "GRACE_SECONDS", -1)
    with Store(config) as store:
        store.reports.learn([prepare(config, mail(BAD, 0))], True, ADMIN)
        store.versions.add(Version("ours", STARTER, {}), STARTER_DIR, b"", keep=2)
    follower = Follower(config)
    wait_for(lambda: follower.model_dir.name == "ours" and follower.healthy)
    yield follower
    follower.stop()


@pytest.fixture
def both_say(follower, config_file, run):
    def both_say(words):
        wait_for(lambda: words in (follower.problem or ""), words)
        status, _, error = run("configtest", config_file)
        assert (status, words in error, error.count("\n")) == (2, True, 1)
        assert not follower.healthy and len(follower.snapshot.reported) == 1

    return both_say


def test_configtest_makes_no_store(config, config_file, run):
    status, output, _ = run("configtest", config_file)
    assert (status, "store: none yet" in output, config.state_dir.exists()) == (0, True, False)
    assert opening.connect_existing(config) is None


@sqlite_only
@pytest.mark.parametrize("place", [0, 0.5])
def test_corrupt(config, both_say, place):
    path = config.state_dir / SQLITE_NAME
    with path.open("r+b") as file:
        file.seek(int(path.stat().st_size * place))
        file.write(b"\xff" * 9000)
    both_say("is corrupt")


def test_read_only_and_back(config, follower, both_say, config_file, run):
    with closing(opening.connect(config)) as database:

        def set_read_only(on):
            if config.database:
                name = database.value("SELECT current_database()")
                database.run(f"ALTER DATABASE {name} SET default_transaction_read_only = {on}")
            else:
                (config.state_dir / SQLITE_NAME).chmod(0o400 if on else 0o600)

        set_read_only(True)
        both_say("read-only")
        set_read_only(False)
    wait_for(lambda: follower.healthy)
    assert "store: OK" in run("configtest", config_file)[1]


@sqlite_only
def test_root_is_told_of_a_store_that_only_root_can_write(config, both_say):
    needs.root()
    os.chown(config.state_dir, 65534, 65534)
    both_say("read-only for the service")


def test_frozen_by_a_lock(config, follower, both_say):
    with closing(opening.connect(config)) as database, database.writing():
        both_say("is frozen")
    wait_for(lambda: follower.healthy)


@postgres_only
def test_frozen_server(config, follower):
    backend = follower._store.database._connection.info.backend_pid
    os.kill(backend, signal.SIGSTOP)
    try:
        wait_for(lambda: "is frozen" in (follower.problem or ""))
    finally:
        os.kill(backend, signal.SIGCONT)
    wait_for(lambda: follower.healthy)


def test_later_schema(database, both_say):
    database.run("UPDATE state SET schema_version = 99")
    both_say("from a later release")


@postgres_only
def test_missing_psycopg(both_say, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    both_say("psycopg is missing")


def test_a_missing_store_is_not_replaced_and_its_model_serves_on(
    config, config_file, follower, both_say, run
):
    if config.database:
        with closing(opening.connect(config)) as database:
            database.run("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    else:
        (config.state_dir / SQLITE_NAME).unlink()
    both_say("is missing or empty")
    follower.stop()
    restarted = Follower(config)
    wait_for(lambda: restarted.problem)
    restarted.stop()
    assert run("model", config_file, "list")[0] == 2
    assert restarted.model_dir == read_site(config)[0] == config.state_dir / "models" / "ours"
    assert not (config.state_dir / SQLITE_NAME).exists()
    shutil.rmtree(config.state_dir / "models")
    assert run("model", config_file, "list")[0] == 0


@sqlite_only
def test_a_site_may_move_to_a_new_database_and_keeps_its_copies(config, follower, postgres):
    follower.stop()
    with Store(Config(state_dir=config.state_dir, database=postgres.new_database())) as store:
        assert store.serving_model_dir() == STARTER_DIR
    assert (config.state_dir / "models" / "ours").is_dir()


def test_configtest_names_paths_that_match_nothing(tmp_path, run):
    (tmp_path / "home" / "ann").mkdir(parents=True)
    path = write_config(tmp_path, training={"mailboxes": ["home/*", "hmoe/*"]})
    (warning,) = run("configtest", path)[2].splitlines()
    assert "training.mailboxes" in warning and "hmoe/* matches nothing" in warning
    assert run("configtest", path, "--config-only")[::2] == (0, "")
