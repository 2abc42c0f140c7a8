"""Digests and the weekly summary, sent to a real SMTP server, on both kinds of database."""

import email.policy
import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from filters.verdict import Evidence
from harness.loopback import HOST
from milterd.config.addresses import Address
from milterd.config.console import Console
from milterd.config.policy import Site
from milterd.console.mailings import MAX_LISTED, send_due
from milterd.log import Log
from milterd.site.mailings import Mailings
from milterd.site.store import Store
from tests.history_site import ANN, BOB, add, hold
from tests.site_mail import write_config

POSTMASTER, WEEK = "postmaster@example.org", 7 * 86_400


@pytest.fixture
def store(config, sink):
    site = Site(postmaster=POSTMASTER, deliver_via=Address(HOST, sink.port))
    with Store(
        replace(config, site=site, console=Console(url="https://spam.example.org"))
    ) as store:
        yield store


def send(store, days=0, hour=9, **changes):
    now = datetime.now().replace(hour=hour) + timedelta(days)
    return send_due(replace(store.config, **changes), Log(silent=True), now)


def letters(sink, to):
    mine = (delivery.data for delivery in sink.deliveries if delivery.recipients == [to])
    return [email.message_from_bytes(data, policy=email.policy.default) for data in mine]


def body(letter, kind="plain"):
    return letter.get_body([kind]).get_content()


def test_a_digest_tells_each_user_of_their_own_new_mail_once_a_day(store, sink):
    hold(store, subject="For both", recipients=("Ann+shop@example.org", BOB))
    hold(store, subject="Only for Bob", recipients=(BOB,))
    hold(store, subject="Blocked", evidence=(Evidence("BLOCK_SENDER", 1000.0, ""),))
    assert send(store, hour=7) and not sink.deliveries
    send(store)
    hold(store, subject="Afternoon")
    for days in (0, 1, 0, 2):
        send(store, days)
    first, second = map(body, letters(sink, ANN))
    assert re.findall(r"\* (.*)\r", first) == ["For both"]
    assert re.findall(r"\* (.*)\r", second) == ["Afternoon"]
    assert "sales@supplier.example" in first
    assert BOB not in first and len(letters(sink, BOB)) == 1
    token = re.search(r"https://spam.example.org/held/(\S+)/", first)[1]
    assert Mailings(store.database).reader_of(token) == ANN
    assert {delivery.sender for delivery in sink.deliveries} == {""}
    Mailings(store.database).forget(ANN)
    assert Mailings(store.database).reader_of(token) is None


def test_hosts_that_race_send_each_once(store, sink):
    add(store, at=time.time() - WEEK)
    hold(store)
    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(lambda _: send(store), range(6)))
    assert sorted(delivery.recipients for delivery in sink.deliveries) == [[ANN], [POSTMASTER]]


def test_a_refused_digest_goes_later_and_an_unconfirmed_one_never_again(store, sink):
    hold(store)
    sink.faults = {".": "451 4.3.0 Later"}
    assert not send(store)
    sink.faults = {".": "drop"}
    assert not send(store)
    sink.faults, sink.connections = {}, 0
    assert send(store)
    assert sink.connections == 0


def test_outsiders_get_no_link(store, sink):
    hold(store, outgoing=True, recipients=("victim@other.example",))
    send(store)
    assert not sink.deliveries
    hold(store, recipients=("relayed@other.example", ANN))
    send(store, site=replace(store.config.site, domains=("example.org",)))
    assert [delivery.recipients for delivery in sink.deliveries] == [[ANN]]


def test_the_language_is_the_readers_choice_or_that_of_their_mail(store, sink):
    hold(store, recipients=(ANN, BOB, "new@example.org"))
    add(store, subject="周五开会", recipients=(ANN, BOB))
    Mailings(store.database).choose_language(BOB, "en")
    send(store)
    subjects = [letters(sink, user)[0]["Subject"] for user in (ANN, BOB, "new@example.org")]
    assert subjects == ["隔离通知：1 封新邮件疑似垃圾邮件", *["Mail held as spam: 1 new"] * 2]


def test_a_strangers_text_makes_no_markup_link_or_line(store, sink):
    for _ in range(MAX_LISTED + 1):
        hold(store)
    hold(
        store,
        subject="<a href=x>\r\n\r\nhttp://evil.example\0\ud800",
        author="<b>@www.evil.example",
    )
    hold(store, recipients=('a b"(@example.org', "", "收件@例子.example", "x@", "no-domain"))
    send(store)
    (letter,) = letters(sink, ANN)
    assert "* <a href=x> http[:]//evil[.]example" in body(letter)
    assert "And 2 more." in body(letter)
    assert not re.search(r"href=x>|<b>@|evil\.example", body(letter, "html"))


def test_the_summary_is_of_the_last_whole_week(store, sink):
    add(store)
    send(store)
    assert not sink.deliveries  # the site did not exist then
    add(store, "tag", at=time.time() - WEEK)
    add(store, "reject", at=time.time() - 2 * WEEK)
    send(store, console=Console(language="zh"))
    send(store)
    send(store, days=7)
    first, second = map(body, letters(sink, POSTMASTER))
    assert "Messages: 1. Spam: 1 (100.0%)" in first and "上周共有 1 封" in first
    assert "Messages: 1. Spam: 0" in second


def test_a_timer_sends_it_with_no_console(store, sink, run, tmp_path):
    add(store, at=time.time() - WEEK)
    site = {"postmaster": POSTMASTER, "deliver_via": f"{HOST}:{sink.port}"}
    config_file = write_config(tmp_path, database=store.config.database, site=site)
    assert [run("console", config_file, "--send")[0] for _ in range(2)] == [0, 0]
    assert len(letters(sink, POSTMASTER)) == 1
