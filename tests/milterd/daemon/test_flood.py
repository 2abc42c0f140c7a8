"""A picture flood. The one picture worker is held up, so that the queue stays as it was filled."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from harness.clients import TRY_LATER, Milter, inserted_fields, send_mail, spamd, web
from harness.daemon import Daemon
from harness.flood import advert, with_logo
from harness.loopback import Wire, wait_for
from harness.samples import HAM_EN, PILL_ADVERT
from tests.site_mail import milterd

ROOM = 3
WAITING = 'milterd_queued_messages{lane="picture"}'
RELAY = {"IP": "192.0.2.1"}
LIMITS = {"picture_queue": ROOM, "picture_seconds": 60, "scan_seconds": 60}
SPAM_WITH_LOGO = with_logo(0, "Lose weight now, 80% off!", PILL_ADVERT)
POLICY = {
    "allow": {"clients": ["198.51.100.0/24"]},
    "recipients": {"strict@example.org": {"reject_at": 200}, "lover@example.org": {"tag_at": 9999}},
}


def check(daemon, raw, headers=None):
    status, answer = web(daemon.ports["http"], "/checkv2", raw, headers)
    assert status == 200
    return answer


@pytest.fixture(scope="module")
def daemon(tmp_path_factory, model_dir, sabotaged, sink):
    settings = {"model": model_dir, "limits": LIMITS, "policy": POLICY}
    with Daemon(tmp_path_factory.mktemp("flood"), sink.port, sabotaged, **settings) as daemon:
        yield daemon


@contextmanager
def flood(daemon):
    """Through one relay, each from another domain. Gives the threads and the adverts' answers."""
    gate = daemon.folder / "gate"
    gate.touch()
    with ThreadPoolExecutor(20) as threads:
        try:
            held = b"X-Test: sabotage:pictures:hold %b\n%b" % (bytes(gate), advert(0))
            threads.submit(check, daemon, held)
            wait_for(gate.read_text, "the worker to be held")
            answers = [
                threads.submit(check, daemon, advert(n), RELAY | {"From": f"a@{n}.example"})
                for n in range(ROOM)
            ]
            wait_for(lambda: daemon.metric(WAITING) == ROOM)
            yield threads, answers
        finally:
            gate.unlink()


@pytest.mark.parametrize("size", [(260, 70), (1600, 1200)], ids=["logo", "photograph"])
def test_good_mail_takes_the_place_of_an_advert_from_the_same_relay(daemon, size):
    with flood(daemon) as (threads, adverts):
        assert check(daemon, advert(9), RELAY)["action"] == "soft reject"
        good = threads.submit(check, daemon, with_logo(1, size=size), RELAY | {"Queue-Id": "GOOD"})
        wait_for(lambda: any(answer.done() for answer in adverts))
        before = len(daemon.events())
    assert good.result()["action"] == "no action"
    assert not [name for name in good.result()["symbols"] if "ATTACHMENTS" in name]
    assert sorted(a.result()["action"] for a in adverts) == ["add header"] * 2 + ["soft reject"]
    assert "GOOD" in [event.get("queue_id") for event in daemon.events()[before:][:2]]


def test_mail_whose_outcome_is_settled_does_not_wait(daemon):
    with flood(daemon):
        for raw, headers, action in [
            (advert(9), {"User": "ann"}, "no action"),
            (advert(9), {"IP": "198.51.100.7"}, "no action"),
            (SPAM_WITH_LOGO, {}, "add header"),
        ]:
            answer = check(daemon, raw, headers)
            assert (answer["action"], "ATTACHMENTS_SKIPPED" in answer["symbols"]) == (action, True)


def test_pictures_are_read_if_they_could_get_spam_refused(daemon):
    answer = check(daemon, SPAM_WITH_LOGO, {"Rcpt": "strict@example.org"})
    assert "ATTACHMENTS_SKIPPED" not in answer["symbols"]


def test_after_the_queue_pictures_are_read_for_any_recipient_who_would_gain(daemon, sink):
    before = len(sink.deliveries)
    recipients = ["lover@example.org", "user@example.org"]
    assert send_mail(daemon.ports["proxy"], advert(1), recipients=recipients).startswith(b"250")
    flags = {d.recipients[0]: d.headers["X-Spam-Flag"] for d in sink.deliveries[before:]}
    assert flags == {"lover@example.org": None, "user@example.org": "YES"}


def test_scan_reads_the_pictures_of_plain_spam(tmp_path, model_dir):
    (tmp_path / "spam").write_bytes(SPAM_WITH_LOGO)
    done = milterd("scan", "--explain", "--json", "--model", model_dir, tmp_path / "spam")
    assert json.loads(done.stdout)["verdict"] == "spam"
    assert "Workshop" in done.stdout


def test_through_spamd_an_advert_waits_for_its_verdict(daemon):
    with flood(daemon) as (threads, _):
        answer = threads.submit(spamd, daemon.ports["spamd"], "CHECK", advert(9))
        wait_for(lambda: daemon.metric(WAITING) == ROOM + 1)
    assert b"Spam: True" in answer.result()


def test_a_waiting_mta_is_told_of_progress(daemon):
    with Milter(daemon.ports["milter"]) as mta:
        mta.negotiate()
        with flood(daemon):
            mta.send_mail(with_logo(2))
            assert [mta.packet(), mta.packet()] == [(b"p", b"")] * 2
        assert mta.answer()[-1] == (b"c", b"")


def passes_everywhere(daemon, raw, symbol):
    before = len(daemon.events())
    with Milter(daemon.ports["milter"]) as mta:
        assert list(inserted_fields(mta.negotiate().mail(raw))) == ["X-Spam-Score"]
    assert b"Spam: False" in spamd(daemon.ports["spamd"], "CHECK", raw)
    assert check(daemon, raw)["action"] == "no action"
    return [symbol in event["symbols"] for event in daemon.events()[before:]] == [True] * 3


def test_a_dry_run_never_defers(tmp_path, model_dir, sabotaged, sink):
    limits = LIMITS | {"picture_queue": 0, "queue": 0, "message_mb": 1, "in_flight_mb": 1}
    settings = {"model": model_dir, "limits": limits, "policy": {"dry_run": True}}
    gate = tmp_path / "gate"
    with Daemon(tmp_path, sink.port, sabotaged, **settings) as daemon:
        for stage, symbol in [(b"pictures", "LIMIT_ATTACHMENTS_UNREAD"), (b"text", "UNCHECKED")]:
            gate.touch()
            with ThreadPoolExecutor() as threads, ExitStack() as stack:
                stack.callback(gate.unlink)
                held = b"X-Test: sabotage:%b:hold %b\n%b" % (stage, bytes(gate), advert(0))
                threads.submit(check, daemon, held)
                wait_for(gate.read_text)
                assert passes_everywhere(daemon, advert(1), symbol)
                assert send_mail(daemon.ports["proxy"], advert(1)).startswith(b"250")
        with Wire(daemon.ports["spamd"]) as hog:
            hog.send(b"CHECK SPAMC/1.5\r\n\r\n" + b"a" * 1_000_000)
            wait_for(lambda: daemon.metric("milterd_in_flight_bytes") > 850_000)
            assert passes_everywhere(daemon, HAM_EN + b"a\r\n" * 200_000, "UNCHECKED")


@pytest.mark.parametrize("dry_run", [False, True])
def test_past_the_limit_of_connections_each_client_is_still_answered(tmp_path, model_dir, dry_run):
    settings = {"model": model_dir, "limits": {"connections": 1}, "policy": {"dry_run": dry_run}}
    with Daemon(tmp_path, **settings) as daemon, ExitStack() as stack:
        for name in ("milter", "spamd", "http"):
            stack.enter_context(Wire(daemon.ports[name]))
        if dry_run:
            assert passes_everywhere(daemon, HAM_EN, "UNCHECKED")
        else:
            assert check(daemon, HAM_EN)["action"] == "soft reject"
            with Wire(daemon.ports["http"]) as client:  # it is closed, so that a retry can succeed
                client.send(b"POST /v1/text HTTP/1.1\r\nHost: a\r\nContent-Length: 0\r\n\r\n")
                assert client.rest().startswith(b"HTTP/1.1 503 ")
            assert spamd(daemon.ports["spamd"], "CHECK", HAM_EN).startswith(b"SPAMD/1.5 75 ")
            with Milter(daemon.ports["milter"]) as mta:
                assert mta.negotiate().mail(HAM_EN) == [(b"y", TRY_LATER + b"\0")]
