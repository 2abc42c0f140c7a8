"""Admins, their sessions and throttle, and the audit log, on both kinds of database."""

import io
import time

import pytest

from milterd.site import admins as module
from milterd.site.admins import Admins, Throttled
from milterd.site.audit import KEEP_DAYS, Audit

PASSWORD, CLIENT = "long enough", "192.0.2.1"


@pytest.fixture
def admins(database):
    admins = Admins(database)
    admins.add("ann", PASSWORD)
    return admins


@pytest.fixture
def later(monkeypatch):
    now = time.time()
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: now + seconds)


def test_the_command(run, config_file, database, monkeypatch):
    def add(name, password):
        monkeypatch.setattr("sys.stdin", io.StringIO(password))
        return run("admins", config_file, "add", name)

    assert add("王", "first password\n") == (0, "王: added\n", "")
    assert run("admins", config_file, "list")[1] == "王  last login: never\n"
    token = Admins(database).log_in("王", "first password", CLIENT)
    assert Admins(database).logged_in(token) == "王"
    assert add("王", "second password")[1] == "王: has a new password\n"
    assert Admins(database).logged_in(token) is None
    assert Admins(database).log_in("王", "first password", CLIENT) is None
    assert "from 8 to 1024 characters" in add("bob", "\n")[2]
    assert "a name is up to" in add("a b", PASSWORD)[2]
    assert run("admins", config_file, "remove", "王")[0] == 0
    assert "no such admin" in run("admins", config_file, "remove", "王")[2]
    actions = [event.action for event in Audit(database).newest(9)]
    assert actions == ["remove_admin", "new_password", "add_admin"]


def test_a_session_ends_and_the_store_holds_no_secret(admins, database, later):
    token = admins.log_in("ann", PASSWORD, CLIENT)
    stored = repr([database.run(f"SELECT * FROM {table}") for table in database.tables()])
    assert token not in stored and PASSWORD not in stored
    assert admins.logged_in(token) == "ann"
    later(module.SESSION_SECONDS + 60)
    assert admins.logged_in(token) is None


@pytest.mark.parametrize("damaged", ["", "坏"])
def test_a_damaged_hash_takes_no_password(admins, database, damaged):
    database.run("UPDATE admins SET scrypt = ?", damaged)
    assert [admins.log_in("ann", guess, CLIENT) for guess in (PASSWORD, damaged)] == [None, None]


def test_one_ipv6_network_is_throttled_for_a_while(admins, later, monkeypatch):
    monkeypatch.setattr(module, "MAX_CLIENT_FAILURES", 2)
    for number, name in enumerate(["\0", "\ud800"]):
        assert admins.log_in(name, "\ud800", f"2001:db8::{number}") is None
    with pytest.raises(Throttled):
        admins.log_in("ann", PASSWORD, "2001:db8::99")
    later(module.THROTTLE_SECONDS + 60)
    assert admins.log_in("ann", PASSWORD, "2001:db8::99")


def test_a_name_is_throttled_but_not_at_its_usual_address(admins, monkeypatch):
    monkeypatch.setattr(module, "MAX_NAME_FAILURES", 2)
    assert admins.log_in("ann", PASSWORD, CLIENT)
    for number in range(2):
        assert admins.log_in("ann", "wrong", f"198.51.100.{number}") is None
    with pytest.raises(Throttled):
        admins.log_in("ann", PASSWORD, "198.51.100.99")
    assert admins.log_in("ann", PASSWORD, CLIENT)


def test_the_audit_log_expires_by_age_and_not_by_a_wrong_clock(database, later):
    audit = Audit(database)
    audit.write("ann", CLIENT, "read", detail="old")
    database.run("UPDATE audit SET happened = happened - ?", (KEEP_DAYS + 1) * 86_400)
    audit.write("ann", CLIENT, "read", detail="new\0")
    later(2 * KEEP_DAYS * 86_400)
    audit.expire()
    assert [event.detail for event in audit.newest(9)] == ["new\\u0000"]
