import json
import subprocess

import pytest

from harness.clients import web
from harness.daemon import Daemon
from harness.loopback import HOST, Wire, wait_for
from harness.samples import GTUBE, HAM_EN, SPAM_ZH
from milterd.protocols.http.call import zstd
from tests import debian13, needs

ZSTD = {"Compression": "zstd"}


@pytest.fixture(params=["this machine's", "Debian 13's"])
def rspamc(request):
    """Since version 3.9, it compresses every request."""
    if request.param == "Debian 13's":
        return debian13.command("/usr/bin/rspamc")
    return [needs.program("rspamc")]


@pytest.mark.parametrize(
    ("raw", "options", "action"),
    [
        (HAM_EN, [], "no action"),
        (SPAM_ZH, [], "add header"),
        (GTUBE, [], "reject"),
        (HAM_EN, ["--ip", "203.0.113.9"], "reject"),
        (GTUBE, ["--rcpt", "a@example.org", "--rcpt", "held@example.org"], "add header"),
        (GTUBE, ["--user", "ann"], "no action"),
    ],
    ids=range(6),
)
def test_rspamc(served, rspamc, raw, options, action):
    command = [*rspamc, "-h", f"{HOST}:{served.ports['http']}", *options]
    output = subprocess.run(command, input=raw, capture_output=True, check=True).stdout.decode()
    assert f"Action: {action}\n" in output
    assert "Score: " in output
    assert "Symbol: " in output


def test_rspamc_and_spamc_learn_for_the_user_that_they_name(tmp_path, model_dir, rspamc):
    def reporter(*command):
        subprocess.run(command, input=SPAM_ZH, capture_output=True, check=True)
        return daemon.events("report")[-1]["user"]

    teachers = {"learn_clients": [HOST]}
    with Daemon(tmp_path, model=model_dir, http=teachers, spamd=teachers) as daemon:
        learn = [*rspamc, "-h", f"{HOST}:{daemon.ports['http']}", "learn_spam"]
        assert reporter(*learn, "-u", "ann") == "ann"
        assert reporter(*learn, "-d", "bo@example.org") == "bo@example.org"
        assert reporter(*learn, "-r", "cy@example.org") == "cy@example.org"
        assert reporter(*learn) == "admin"
        tell = [needs.program("spamc"), "-x", "-p", str(daemon.ports["spamd"]), "-d", HOST]
        assert reporter(*tell, "-L", "spam", "-u", "ann") == "ann"
        assert reporter(*tell, "-L", "spam", "-u", "root") == "admin"


def test_a_compressed_message_of_several_steps_is_read_whole(served):
    raw = b"X-Padding: %b\r\n%b" % (b"a" * 3_000_000, GTUBE)
    port, packed = served.ports["http"], zstd.compress(raw)
    for name in ("Compression", "Content-Encoding"):
        assert web(port, "/checkv2", packed, {name: "zstd"}) == web(port, "/checkv2", raw)


def test_a_body_that_inflates_past_the_limit_is_refused(served):
    packed = zstd.compress(bytes(5 << 20))
    assert web(served.ports["http"], "/v1/text", packed, ZSTD)[0] == 413


def test_fields_to_add_are_plain_lines_and_those_to_remove_are_spelled_as_sent(served):
    padding = b"".join(b"X-Spam-%d: a\r\n" % number for number in range(2000))
    forged = b"x-spam-FLAG: NO\r\nX-Spam-Status : No\r\n"
    raw = padding + forged + SPAM_ZH + b"X-Spam-Level: in the body\r\n"
    milter = web(served.ports["http"], "/checkv2", raw)[1]["milter"]
    assert milter["add_headers"]["X-Spam-Flag"] == "YES"
    assert all(value.isprintable() for value in milter["add_headers"].values())
    removed = list(milter["remove_headers"].items())
    assert removed[:3] == [("x-spam-FLAG", 0), ("X-Spam-Status ", 0), ("X-Spam-0", 0)]
    assert len(removed) == 1000


def test_short_texts_singly_and_in_a_batch(served):
    texts = ["明天下午开会", GTUBE.decode(), "", "\ud800"]
    port = served.ports["http"]
    status, batch = web(port, "/v1/text", json.dumps({"texts": texts}))
    assert status == 200
    assert [result["verdict"] for result in batch["results"]] == ["ham", "spam", "ham", "ham"]
    assert web(port, "/v1/text", json.dumps({"text": texts[0]})) == (200, batch["results"][0])


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("/v1/text", "[" * 100_000, {}, 400),
        ("/v1/text", b"\xff", {}, 400),
        ("/v1/text", '{"texts": [1]}', {}, 400),
        ("/v1/text", json.dumps({"texts": [""] * 1001}), {}, 413),
        ("/checkv2", "", {"Content-Length": "99999999999"}, 413),
        ("/checkv2", "x", {"Content-Encoding": "gzip"}, 415),
        ("/checkv2", HAM_EN, ZSTD, 400),
        ("/checkv2", zstd.compress(HAM_EN)[:-5], ZSTD, 400),
        ("/checkv2", zstd.compress(HAM_EN) * 2, ZSTD, 400),
        ("/learnspam", HAM_EN, {}, 403),
        ("/checkv2", None, {}, 405),
        ("/nowhere", None, {}, 404),
    ],
    ids=range(12),
)
def test_bad_requests_get_a_status(served, path, body, headers, status):
    assert web(served.ports["http"], path, body, headers)[0] == status


def test_a_chunked_request_cut_at_every_byte(served):
    head = b"POST /checkv2 HTTP/1.1\r\nHost: x\r\nConnection: close\r\nTransfer-Encoding: chunked"
    with Wire(served.ports["http"], chunk=1) as client:
        client.send(b"%b\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (head, len(SPAM_ZH), SPAM_ZH))
        answer = json.loads(client.rest().partition(b"\r\n\r\n")[2])
    assert answer == web(served.ports["http"], "/checkv2", SPAM_ZH)[1]
    assert sum(s["score"] for s in answer["symbols"].values()) == pytest.approx(
        answer["score"], abs=0.01
    )


def test_a_client_that_asks_first_is_told_to_continue(served):
    with Wire(served.ports["http"]) as client:
        client.send(
            b"POST /checkv2 HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n"
            b"Content-Length: 2\r\n\r\n"
        )
        assert client.stream.read(25) == b"HTTP/1.1 100 Continue\r\n\r\n"
        client.send(b"hi")
        assert client.stream.readline() == b"HTTP/1.1 200 OK\r\n"


def test_nonsense_is_not_an_error_of_ours(served):
    with Wire(served.ports["http"]) as client:
        client.send(b"Subject: private words\r\n\r\n")
        assert b" 400 " in client.stream.readline()
    assert "private" not in served.log


def test_health_names_a_damaged_store_but_stays_200(tmp_path, model_dir):
    def health():
        status, answer = web(daemon.ports["http"], "/healthz")
        return status, answer["status"], answer["store"] == "ok", daemon.metric("milterd_store_up")

    with Daemon(tmp_path, model=model_dir) as daemon:
        wait_for(lambda: health() == (200, "ok", True, 1))
        (tmp_path / "noise").write_bytes(b"noise" * 4096)
        (store,) = (tmp_path / "state").glob("*.sqlite")
        for journal in store.parent.glob(f"{store.name}-*"):
            journal.unlink()
        (tmp_path / "noise").replace(store)
        wait_for(lambda: health() == (200, "degraded", False, 0), health)
        assert web(daemon.ports["http"], "/checkv2", SPAM_ZH)[1]["action"] == "add header"


def test_ping_health_and_metrics(served):
    port = served.ports["http"]
    assert web(port, "/ping") == (200, "pong\r\n")
    version = web(port, "/healthz")[1]["model"]
    rejected = 'milterd_messages_total{action="reject",protocol="http",verdict="spam"}'
    before = served.metric(rejected), served.metric("milterd_scan_seconds_count")
    web(port, "/checkv2", GTUBE)
    assert served.metric(rejected) == before[0] + 1
    assert served.metric("milterd_scan_seconds_count") == before[1] + 1
    assert served.metric(f'milterd_model_info{{version="{version}"}}') == 1
    assert served.metric("milterd_model_age_seconds") > 0
