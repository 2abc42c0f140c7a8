import time
from dataclasses import replace

import pytest

from milterd.policy.outbound import Count, Hold
from milterd.policy.people import Fact, Kind
from milterd.site import people as table
from milterd.site.backups import back_up, restore
from milterd.site.entries import prepare
from milterd.site.labelled_mail import labelled_mail
from milterd.site.store import Store
from tests.people_mail import ANN, SUPPLIER, letter

DAY = 86_400


def write_to(store, owner, *addresses, days_ago=0, kind=Kind.CORRESPONDENT):
    store.people.learn((owner, time.time() - days_ago * DAY, Fact(kind, a)) for a in addresses)


def knows(store, key, kind=Kind.CORRESPONDENT):
    return store.snapshot().people.has(kind, key)


def test_another_host_adds_what_is_new_to_the_copy_that_it_has(store, config):
    with Store(config) as other:
        before = other.snapshot().people
        write_to(store, ANN, SUPPLIER, SUPPLIER)
        assert knows(other, SUPPLIER)
        assert other.snapshot().people is before


def test_the_old_copy_serves_until_a_fresh_one_is_whole(store, monkeypatch):
    monkeypatch.setattr(table, "PAGE_ROWS", 2)
    write_to(store, "bo", "x@gone.example")
    write_to(store, ANN, *(f"{n}@kept.example" for n in range(5)))
    store.snapshot()
    store.forget_teachings("bo")
    for _ in range(3):
        people = store.snapshot(max_people=2).people
        assert people.has(Kind.CORRESPONDENT, "4@kept.example")
    assert not people.has(Kind.CORRESPONDENT, "x@gone.example")


def test_forgetting_a_user_erases_only_what_they_taught(store, config_file, run):
    write_to(store, "ann", SUPPLIER, "own@friend.example")
    write_to(store, "bo", SUPPLIER)
    said = run("reports", config_file, "forget", "--user", ANN)[1]
    assert "2 facts about people" in said
    assert knows(store, SUPPLIER)
    assert not knows(store, "own@friend.example")


def test_facts_expire_unless_renewed_and_message_ids_sooner(store):
    write_to(store, ANN, "old@a.example", "renewed@a.example", "kept@a.example", days_ago=390)
    write_to(store, ANN, "renewed@a.example")
    write_to(store, ANN, "1@id", days_ago=50, kind=Kind.SENT)
    store.database.run("UPDATE people SET seen = seen - ? WHERE key <> 'kept@a.example'", 20 * DAY)
    store.people.expire()
    assert [knows(store, f"{n}@a.example") for n in ("old", "renewed", "kept")] == [0, 1, 1]
    assert not knows(store, "1@id", Kind.SENT)


def test_a_user_past_the_cap_loses_only_their_own_oldest(store, monkeypatch):
    monkeypatch.setattr(table, "MAX_ROWS_EACH", 20)
    write_to(store, "bo", SUPPLIER, days_ago=9)
    write_to(store, ANN, "first@a.example", days_ago=5)
    write_to(store, ANN, *(f"{n}@a.example" for n in range(40)))
    store.people.expire()
    assert store.database.value("SELECT count(*) FROM people") == 20
    assert knows(store, SUPPLIER)
    assert not knows(store, "first@a.example")


@pytest.mark.parametrize("undoing", ["spam", "forget"])
def test_a_rescue_is_learned_until_it_is_taken_back(store, config, undoing):
    entry = prepare(config, letter(SUPPLIER))
    store.apply([entry], "ham", ANN)
    assert knows(store, SUPPLIER, Kind.RESCUED)
    store.apply([entry], undoing, ANN)
    assert not knows(store, SUPPLIER, Kind.RESCUED)


def test_a_restore_reaches_a_running_daemon(store, config, tmp_path):
    write_to(store, ANN, SUPPLIER)
    store.logins.hold("bo", Hold("spam", time.time(), 100))
    back_up(config, tmp_path / "copy")
    write_to(store, ANN, "later@a.example")
    assert knows(store, "later@a.example")
    restore(config, tmp_path / "copy")
    assert knows(store, SUPPLIER)
    assert not knows(store, "later@a.example")
    assert store.snapshot().logins["bo"].hold


def test_hosts_share_counts_and_only_the_first_stores_a_hold(store):
    minute = int(time.time() // 60)
    store.logins.add("one", {("ann", minute): Count(5, 2), ("ann", minute - 61): Count(9, 9)})
    store.logins.add("one", {("ann", minute): Count(1, 1)})
    store.logins.add("two", {("ann", minute): Count(7, 7)})
    assert store.snapshot("two").logins["ann"].elsewhere == Count(6, 3)
    hold = Hold("spam", time.time(), 100)
    assert [store.logins.hold("ann", hold) for _ in range(2)] == [True, False]
    store.logins.expire()
    store.logins.lift("ann")
    assert store.snapshot("two").logins["ann"][:2] == (Count(), None)
    assert store.logins.hold("ann", hold)


def test_a_retrain_learns_from_sent_folders_but_not_from_mail_received(config, tmp_path):
    maildir = tmp_path / ANN
    for folder in ("cur", "new", ".Sent/cur", ".Sent/new"):
        (maildir / folder).mkdir(parents=True)
    sent = letter(f"Ann Lee <{ANN}>", to=SUPPLIER, Message_ID="<1@acmetools.com>")
    (maildir / ".Sent/cur/1:2,S").write_bytes(sent)
    filed = letter("Eve Moss <eve@evil.example>", to="pal@evil.example", Received="by mx")
    (maildir / ".Sent/cur/2:2,S").write_bytes(filed)
    with Store(replace(config, training=replace(config.training, mailboxes=(maildir,)))) as store:
        labelled_mail(store)
        people = store.snapshot().people
    assert people.has(Kind.CORRESPONDENT, SUPPLIER)
    assert people.has(Kind.SENT, "1@acmetools.com")
    assert people.colleague(["annlee"]) == "Ann Lee"
    assert not people.colleague(["evemoss"])
    assert "evil.example" not in people.our_domains
