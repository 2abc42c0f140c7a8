"""What the proxy tells the next hop: a copy for each outcome, and who the real client was."""

import pytest

from harness.clients import TRY_LATER, Smtp, send_mail
from harness.daemon import Daemon
from harness.loopback import crlf
from harness.postfix import below_added_fields
from harness.samples import HAM_EN, SPAM_EN
from harness.sink import DROP, Sink
from milterd.protocols.smtp import copies

ANN, BO, EASY = EVERYONE = ["ann@example.org", "bo@example.org", "easy@example.org"]
OWN_OUTCOMES = [([EASY], None), ([ANN, BO], "YES")]
XCLIENT = "XCLIENT NAME ADDR PROTO HELO PORT LOGIN"


@pytest.fixture(scope="module")
def _after_queue(tmp_path_factory, model_dir):
    policy = {"recipients": {EASY: {"tag_at": 400}, BO: {"tag_at": 5.5}}}
    folder = tmp_path_factory.mktemp("copies")
    with Sink() as sink, Daemon(folder, sink.port, model=model_dir, policy=policy) as daemon:
        yield daemon, sink


@pytest.fixture
def sink(_after_queue):
    _after_queue[1].deliveries, _after_queue[1].faults = [], {}
    return _after_queue[1]


@pytest.fixture
def send(_after_queue):
    port = _after_queue[0].ports["proxy"]
    return lambda raw, recipients=EVERYONE: send_mail(port, raw, recipients=recipients)


def outcomes(sink):
    return [(one.recipients, one.headers["X-Spam-Flag"]) for one in sink.deliveries]


def test_there_is_one_copy_for_each_action(send, sink, _after_queue):
    assert send(SPAM_EN).startswith(b"250")
    assert outcomes(sink) == OWN_OUTCOMES
    assert {below_added_fields(one.data) for one in sink.deliveries} == {crlf(SPAM_EN)}
    logged = [(event["recipients"], event["action"]) for event in _after_queue[0].events()[-2:]]
    assert logged == [(1, "accept"), (2, "tag")]
    assert send(HAM_EN).startswith(b"250")
    assert outcomes(sink)[2:] == [(EVERYONE, None)]


@pytest.mark.parametrize("fault", [DROP, "452 4.3.1 Disk full", "554 5.7.1 No"])
def test_a_failed_copy_is_no_loss_no_bounce_and_no_duplicate(send, sink, fault):
    sink.faults = {f"RCPT TO:<{BO}>.".encode(): fault}
    assert [send(SPAM_EN), send(SPAM_EN)] == [TRY_LATER] * 2
    assert outcomes(sink) == OWN_OUTCOMES[:1]
    sink.faults = {}
    assert send(SPAM_EN).startswith(b"250")
    assert outcomes(sink) == OWN_OUTCOMES
    assert send(SPAM_EN).startswith(b"250")  # after a 250, the same bytes are a new message
    assert outcomes(sink) == OWN_OUTCOMES * 2


def test_a_retry_may_group_the_recipients_otherwise(send, sink):
    sink.faults = {f"RCPT TO:<{BO}>.".encode(): DROP}
    assert send(SPAM_EN) == TRY_LATER
    sink.faults = {}
    replies = [send(HAM_EN, [EASY]), send(SPAM_EN, [EASY]), send(SPAM_EN, [ANN, BO])]
    assert {reply[:3] for reply in replies} == {b"250"}
    assert outcomes(sink) == [([EASY], None), *OWN_OUTCOMES]


def test_only_so_many_recipients_are_remembered(monkeypatch):
    monkeypatch.setattr(copies, "MAX_REMEMBERED", 2)
    recipients = [copies.Recipient(address, address.encode()) for address in EVERYONE]
    delivered = copies.Delivered()
    delivered.remember(b"message", recipients)
    assert delivered.remaining(b"message", recipients) == recipients[:1]


def test_before_the_queue_the_next_hop_is_told_each_client(served, next_hop, monkeypatch):
    with Smtp(served.ports["proxy"]) as client:
        assert client.hello().mail(HAM_EN).startswith(b"250")
        assert sum("XCLIENT" in event["text"] for event in served.events("warning")) == 1
        monkeypatch.setattr(next_hop, "extensions", [XCLIENT])
        next_hop.cut()
        for attributes in ("NAME=a.example ADDR=192.0.2.5 PORT=99", "ADDR=IPv6:2001:db8::1"):
            client.say(f"XFORWARD {attributes}")
            assert client.mail(HAM_EN).startswith(b"250")
        next_hop.faults = {"XCLIENT": "550 5.7.0 Not authorized"}
        assert client.mail(HAM_EN) == TRY_LATER
        next_hop.faults = {"XCLIENT": "554 A milter refuses this client"}
        assert client.mail(HAM_EN) == b"554 A milter refuses this client"
    assert [one.commands[0] for one in next_hop.deliveries[1:]] == [
        b"XCLIENT NAME=a.example ADDR=192.0.2.5 PORT=99",
        b"XCLIENT NAME=[UNAVAILABLE] ADDR=IPv6:2001:db8::1 PORT=[UNAVAILABLE]",
    ]
