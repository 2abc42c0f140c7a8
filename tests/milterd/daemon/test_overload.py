from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from harness.clients import TRY_LATER, Milter, Smtp, send_mail, spamd, web
from harness.daemon import Daemon
from harness.loopback import Wire, wait_for
from harness.samples import HAM_EN
from harness.sink import STALL, Sink

HALF_A_REQUEST = {
    "proxy": b"EHLO a\r\nMAIL FROM:<>\r\nRCPT TO:<a@example.org>\r\nDATA\r\nSubject: a",
    "milter": b"\0\0\0\x0dO\0\0",
    "spamd": b"CHECK SPAMC/1.5\r\nContent-length: 99\r\n\r\nSubject: a",
    "http": b"POST /checkv2 HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\nSubject: a",
}


def padded(kilobytes):
    return HAM_EN + (b" " * 1022 + b"\r\n") * kilobytes


def is_deferred_everywhere(daemon, raw):
    with Milter(daemon.ports["milter"]) as mta:
        assert mta.negotiate().mail(raw) == [(b"y", TRY_LATER + b"\0")]
    assert send_mail(daemon.ports["proxy"], raw) == TRY_LATER
    assert spamd(daemon.ports["spamd"], "CHECK", raw).startswith(b"SPAMD/1.5 75 ")
    status, answer = web(daemon.ports["http"], "/checkv2", raw)
    return status == 413 or (status, answer["action"]) == (200, "soft reject")


@pytest.fixture(scope="module")
def daemon(tmp_path_factory, model_dir, sabotaged, sink):
    limits = {
        "connections": 130,
        "message_mb": 1,
        "in_flight_mb": 1,
        "queue": 1,
        "scan_seconds": 60,
    }
    folder = tmp_path_factory.mktemp("overload")
    with Daemon(folder, sink.port, sabotaged, model=model_dir, limits=limits) as daemon:
        yield daemon
        assert not daemon.events("error")


def test_mail_flows_past_500_stalled_connections_and_more_are_told_to_wait(daemon):
    with ExitStack() as stack:
        for protocol, half in HALF_A_REQUEST.items():
            for _ in range(125):
                stack.enter_context(Wire(daemon.ports[protocol])).send(half)
        assert send_mail(daemon.ports["proxy"], HAM_EN).startswith(b"250")
        assert web(daemon.ports["http"], "/checkv2", HAM_EN)[0] == 200
        greetings = [stack.enter_context(Smtp(daemon.ports["proxy"])).reply() for _ in range(6)]
        assert (greetings[0][:3], greetings[-1][:3]) == (b"220", b"421")


def test_large_mail_is_deferred_when_memory_is_taken_but_small_mail_is_not(daemon):
    assert is_deferred_everywhere(daemon, padded(1500))
    with Smtp(daemon.ports["proxy"]) as hog:
        hog.hello().begin()
        hog.send(padded(1000))
        wait_for(lambda: daemon.metric("milterd_in_flight_bytes") > 890_000)
        assert is_deferred_everywhere(daemon, padded(600))
        assert send_mail(daemon.ports["proxy"], padded(100)).startswith(b"250")
    wait_for(lambda: daemon.metric("milterd_in_flight_bytes") == 0)
    assert send_mail(daemon.ports["proxy"], padded(600)).startswith(b"250")


def test_a_full_queue_defers(daemon):
    stuck = daemon.ports["http"], "/checkv2", b"X-Test: sabotage:text:sleep\n" + HAM_EN
    with ThreadPoolExecutor() as threads:
        answers = [threads.submit(web, *stuck) for _ in range(2)]
        wait_for(lambda: daemon.metric('milterd_queued_messages{lane="text"}') == 1)
        try:
            assert is_deferred_everywhere(daemon, HAM_EN)
        finally:
            daemon.kill_workers_until(lambda: all(answer.done() for answer in answers))
    assert daemon.metric('milterd_deferrals_total{cause="text_queue",protocol="milter"}') == 1


def test_stalled_peers_are_dropped_but_slow_ones_are_not(tmp_path, model_dir, sabotaged):
    settings = {"model": model_dir, "limits": {"stall_seconds": 2}}
    with (
        Sink() as sink,
        Daemon(tmp_path, sink.port, sabotaged, **settings) as daemon,
        ExitStack() as stack,
    ):
        stalled = [stack.enter_context(Wire(daemon.ports[name])) for name in HALF_A_REQUEST]
        for wire, half in zip(stalled, HALF_A_REQUEST.values(), strict=True):
            wire.send(half)
        waiting_mta = stack.enter_context(Milter(daemon.ports["milter"])).negotiate()
        slow = stack.enter_context(Smtp(daemon.ports["proxy"])).hello()
        slow.begin()

        def trickle():
            slow.send(b"X-Test: sabotage:text:dawdle\r\n")
            return daemon.metric('milterd_limits_total{limit="stall_seconds"}') == len(stalled)

        wait_for(trickle)
        assert [wire.rest()[-17:] for wire in stalled] == [b"try again later\r\n", b"", b"", b""]
        assert slow.say(".").startswith(b"250")
        assert waiting_mta.mail(HAM_EN)[-1] == (b"c", b"")
        sink.faults = {".": STALL}
        assert send_mail(daemon.ports["proxy"], HAM_EN) == TRY_LATER
