"""History, quarantine and lists in a real daemon, driven by the commands."""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from harness.clients import REJECT_SPAM, SENDER, Milter, inserted_fields, send_mail, spamd, web
from harness.daemon import Daemon
from harness.loopback import HOST, crlf, free_port, wait_for
from harness.samples import GTUBE, HAM_EN, HAM_ZH, SPAM_EN, SPAM_ZH
from harness.sink import Sink
from milterd.cli import main
from tests.postgres import running_postgres

ANN, BOB, EASY = "ann@example.org", "bob@example.org", "easy@example.org"
POLICY = {
    "quarantine_at": 5,
    "recipients": {
        EASY: {"quarantine_at": None},
        "strict@example.org": {"quarantine_at": None, "reject_at": 5},
    },
}


class Site(SimpleNamespace):
    def run(self, command, *arguments):
        self.capsys.readouterr()
        status = main([command, "-c", str(self.daemon.config), *map(str, arguments)])
        return status, *self.capsys.readouterr()

    def history(self, *options, count=None):
        def rows():
            return [json.loads(x) for x in self.run("history", "--json", *options)[1].splitlines()]

        wait_for(lambda: count is None or len(rows()) >= count, f"{count} records")
        return rows()

    def send(self, raw, *recipients, **envelope):
        port = self.daemon.ports["proxy"]
        return send_mail(port, raw, recipients=recipients or [ANN], **envelope)

    def milter(self, raw, *recipients, **envelope):
        with Milter(self.daemon.ports["milter"]) as mta:
            return mta.negotiate().mail(raw, recipients=recipients or [ANN], **envelope)

    def flags(self):
        return sorted(
            (r, d.headers["X-Spam-Flag"]) for d in self.sink.deliveries for r in d.recipients
        )

    def sqlite(self):
        path = self.daemon.folder / "state" / "store.sqlite"
        return closing(sqlite3.connect(path, isolation_level=None))


@pytest.fixture
def start(tmp_path, model_dir, capsys):
    started = []

    def start(**settings):
        own = {"model": model_dir, "policy": POLICY, "site": {"deliver_via": f"{HOST}:{sink.port}"}}
        started.append(Daemon(tmp_path, sink.port, **own | settings).start())
        return Site(daemon=started[-1], sink=sink, capsys=capsys)

    with Sink() as sink:
        yield start
        for daemon in started:
            daemon.stop()
            assert not daemon.events("error")


def test_every_protocol_and_outcome_is_recorded(start):
    site = start(proxy={"mode": "before-queue"})
    site.send(b"Message-ID: <1@example.net>\n" + HAM_ZH)
    site.milter(SPAM_ZH, EASY, macros=[b"i", b"QUEUE1"])
    assert site.send(GTUBE, "strict@example.org") == REJECT_SPAM
    spamd(site.daemon.ports["spamd"], "CHECK", HAM_EN)
    web(site.daemon.ports["http"], "/checkv2", SPAM_EN, {"Rcpt": ANN})
    site.sink.faults["."] = "452 4.3.1 Full"
    site.send(HAM_EN)
    deferred, http, checked, refused, tagged, good = rows = site.history(count=6)
    assert [row["action"] for row in rows] == ["defer", "tag", "accept", "reject", "tag", "accept"]
    assert [row["body_kept"] for row in rows] == [False, True, False, True, True, False]
    assert (good["to"], good["envelope_from"], good["queued_as"]) == ([ANN], SENDER, "SINK1")
    assert good["message_id"] == "<1@example.net>" and "GTUBE" in refused["symbols"]
    assert "452" in deferred["note"] and deferred["subject"] == checked["subject"] != ""
    assert site.history("--subject", good["subject"][-2:]) == [good]
    assert site.history("--queue-id", "QUEUE1", "--since", "1h", "--action", "tag") == [tagged]
    status, shown, _ = site.run("history", "show", tagged["id"])
    assert status == 0 and f"{EASY}: tag" in shown and "NGRAM" in shown and "\n| " in shown
    assert "learned as spam" in site.run("history", "spam", http["id"])[1]
    assert "nothing is learned" in site.run("history", "spam", good["id"])[1]
    totals = json.loads(site.run("stats", "--json")[1])
    assert (totals["messages"], totals["spam"], totals["reported_spam"]) == (5, 3, 2)
    assert "Spam: 3 (60.0%)" in site.run("stats", "--days", 2)[1]


def test_all_bodies_are_kept_but_those_of_good_outgoing_mail(start):
    site = start(history={"keep_mail": "all"})
    site.milter(HAM_EN)
    site.milter(HAM_EN, macros=[b"{auth_authen}", b"bob"])
    site.daemon.stop()  # which writes what is waiting
    assert [row["body_kept"] for row in site.history()] == [False, True]


@pytest.mark.parametrize("mode", ["after-queue", "before-queue"])
def test_held_mail_survives_a_kill_and_is_released_for_each_recipient(start, mode):
    site = start(proxy={"mode": mode}, history=None)
    assert site.send(SPAM_EN, ANN, EASY, BOB).startswith(b"250")
    site.daemon.kill()
    assert site.flags() == [(EASY, "YES")]
    (held,) = site.history()
    assert (held["action"], held["outcomes"]) == ("quarantine", {ANN: "held", BOB: "held"})
    assert site.run("release", "--to", BOB, held["id"])[0] == 0
    assert site.run("release", "0" * 16, held["id"])[0] == 2
    assert "released already" in site.run("release", held["id"])[2]
    assert [(d.sender, d.recipients, d.data) for d in site.sink.deliveries[1:]] == [
        (SENDER, [name], crlf(SPAM_EN)) for name in (BOB, ANN)
    ]
    assert '"label": "ham"' in site.run("reports", "list", "--json")[1]


def test_the_milter_discards_held_mail_or_drops_its_recipients(start):
    site = start()
    assert site.milter(SPAM_EN) == [(b"d", b"")]
    answer = site.milter(SPAM_EN, "Bob@example.org", EASY)
    assert (b"-", b"<Bob@example.org>\0") in answer and answer[-1][0] == b"c"
    assert [row["to"] for row in site.history("--held")] == [["Bob@example.org"], [ANN]]
    assert [row["to"] for row in site.history("--action", "tag", count=1)] == [[EASY]]


def test_with_nothing_at_deliver_via_mail_stays_held(start):
    site = start(site={"deliver_via": f"{HOST}:{free_port()}"})
    site.milter(SPAM_EN)
    status, _, error = site.run("release", site.history()[0]["id"])
    assert status == 2 and "still held: site.deliver_via" in error and "refused" in error
    assert len(site.history("--held")) == 1


def test_a_full_quarantine_delivers_tagged_and_evicts_nothing(start):
    site, large = start(quarantine={"store_mb": 1}), GTUBE + (b"-" * 70 + b"\n") * 9000
    site.send(large)
    site.send(large, BOB)
    assert inserted_fields(site.milter(large)).keys() >= {"X-Spam-Flag"}
    assert (
        site.flags() == [(BOB, "YES")] and b"X-Spam-Quarantine" not in site.sink.deliveries[0].data
    )
    assert [row["to"] for row in site.history("--held")] == [[ANN]]
    assert "full" in site.daemon.events()[-1]["not_held"]


def test_under_a_locked_store_mail_flows_and_none_is_both_held_and_delivered(start):
    site = start()
    with site.sqlite() as other:
        other.execute("BEGIN EXCLUSIVE")
        for raw in (SPAM_EN, SPAM_ZH, HAM_EN):
            assert site.send(raw).startswith(b"250")
    assert [d.headers["X-Spam-Flag"] for d in site.sink.deliveries] == ["YES", "YES", None]
    wait_for(lambda: [row["action"] for row in site.history()] == ["accept", "tag", "tag"])
    site.send(SPAM_EN)
    assert len(site.history("--held")) == 1


def test_postgres_may_restart_or_be_down(start):
    with running_postgres() as server:
        site = start(database=server.new_database())
        site.send(SPAM_EN)
        with server.down():
            pass
        site.send(SPAM_EN)
        assert site.flags() == []
        with server.down():
            site.send(SPAM_EN, BOB)
        assert site.flags() == [(BOB, "YES")]
        assert [row["action"] for row in site.history(count=3)] == ["tag", *["quarantine"] * 2]
        site.daemon.stop()


def test_lists_act_within_seconds_for_the_site_and_for_a_user(start):
    site = start(policy={"allow": {"unverified": True}})

    def flags(raw):
        site.sink.deliveries.clear()
        site.send(raw, ANN, BOB)
        return [flag for _, flag in site.flags()]

    assert site.run("lists", "--user", ANN, "block", "*@example.net")[:2] == (
        0,
        "1 blocked, 0 unchanged\n",
    )
    wait_for(lambda: flags(HAM_EN) == ["YES", None])
    site.run("lists", "allow", SENDER)
    wait_for(lambda: flags(SPAM_EN) == ["YES", None])
    site.run("lists", "remove", "--user", ANN, "*@example.net")
    wait_for(lambda: flags(SPAM_EN) == [None, None])
    assert site.run("lists", "show")[1] == f"allow {SENDER}\n"
