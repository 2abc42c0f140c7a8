import json
import subprocess

import pytest

from harness.clients import web
from harness.loopback import HOST, Wire
from harness.samples import GTUBE, HAM_EN, SPAM_ZH
from tests import needs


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
def test_rspamc(served, raw, options, action):
    command = [needs.program("rspamc"), "-h", f"{HOST}:{served.ports['http']}", *options]
    output = subprocess.run(command, input=raw, capture_output=True, check=True).stdout.decode()
    assert f"Action: {action}\n" in output
    assert "Score: " in output
    assert "Symbol: " in output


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
        ("/checkv2", "x", {"Compression": "zstd"}, 415),
        ("/learnspam", HAM_EN, {}, 403),
        ("/checkv2", None, {}, 405),
        ("/nowhere", None, {}, 404),
    ],
    ids=range(9),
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
