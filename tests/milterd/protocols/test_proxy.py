import pytest

from harness.clients import REJECT_SPAM, TRY_LATER, Smtp
from harness.loopback import crlf, wait_for
from harness.postfix import below_added_fields
from harness.samples import GTUBE, HAM_EN, SPAM_ZH
from harness.sink import DROP


@pytest.fixture
def client(served, next_hop):
    with Smtp(served.ports["proxy"]) as client:
        yield client.hello()


@pytest.mark.parametrize("chunk", [1, None])
def test_a_pipelined_dialogue_cut_at_any_byte(served, next_hop, chunk):
    envelope = b"MAIL FROM:<>\r\nRCPT TO:<a@example.org>\r\nDATA\r\n"
    with Smtp(served.ports["proxy"], chunk) as client:
        client.hello().send(envelope)
        assert [client.reply()[:3] for _ in range(3)] == [b"250", b"250", b"354"]
        client.send(b"To: a\r\n\r\n..\r\n..dot\r\n.\r\n" + envelope)
        assert [client.reply()[:3] for _ in range(4)] == [b"250", b"250", b"250", b"354"]
        client.send(b".\r\nQUIT\r\n")
        assert [client.reply()[:3] for _ in range(2)] == [b"250", b"221"]
    bodies = [below_added_fields(delivery.data) for delivery in next_hop.deliveries]
    assert bodies == [b"To: a\r\n\r\n.\r\n.dot\r\n", b""]
    assert next_hop.connections == 1


def test_the_envelope_passes_byte_for_byte(client, next_hop, served):
    lines = [
        b"XFORWARD NAME=mail.example.net ADDR=192.0.2.5 IDENT=4ABC123",
        "MAIL FROM:<用户@例子.example> BODY=8BITMIME SMTPUTF8 RET=HDRS ENVID=a+2Bb".encode(),
        b'RCPT TO:<"a b"@example.org> NOTIFY=SUCCESS,FAILURE ORCPT=rfc822;' + b"x" * 600,
        b"RCPT TO:<=?utf-8?q?a=0D=0ARSET?=@example.org>",
    ]
    assert {client.say(line)[:3] for line in lines} == {b"250"}
    client.say("DATA")
    assert client.say(crlf(SPAM_ZH) + b".") == b"250 2.0.0 Ok: queued as SINK1"
    assert next_hop.deliveries[0].commands == lines
    assert all(word in client.extensions for word in (b"8BITMIME", b"SMTPUTF8", b"DSN"))
    logged = served.events()[-1]
    assert (logged["queue_id"], logged["client"]) == ("4ABC123", "192.0.2.5")
    assert (logged["action"], logged["queued_as"]) == ("tag", "SINK1")


def test_the_forwarded_client_reaches_policy_for_one_message(client):
    client.say("XFORWARD ADDR=203.0.113.9")
    assert client.mail(HAM_EN) == REJECT_SPAM
    assert client.mail(HAM_EN).startswith(b"250")


def test_spam_is_refused_before_the_queue_and_the_reason_is_only_logged(client, next_hop, served):
    assert client.mail(GTUBE) == REJECT_SPAM
    assert not next_hop.deliveries
    assert served.events()[-1]["symbols"]["GTUBE"] >= 900


def test_each_of_many_recipients_keeps_its_own_reply(client, next_hop):
    next_hop.faults = {
        b"RCPT TO:<7@x>": "550-5.1.1 Who\r\n550 5.1.1 is that",
        b"RCPT TO:<8@x>": "450 Full",
    }
    client.say("MAIL FROM:<>")
    replies = [client.say(f"RCPT TO:<{n}@x>") for n in range(1200)]
    assert replies[6:9] == [b"250 Ok", b"550-5.1.1 Who\r\n550 5.1.1 is that", b"450 Full"]
    client.say("DATA")
    client.say(crlf(HAM_EN) + b".")
    assert len(next_hop.deliveries[0].recipients) == 1198


@pytest.mark.parametrize("fault", [DROP, "421 Going down", "nonsense"])
@pytest.mark.parametrize("step", ["CONNECT", "EHLO", "XFORWARD", "MAIL", "RCPT", "DATA", "."])
def test_a_next_hop_that_fails_at_any_step_means_451(client, next_hop, step, fault):
    next_hop.cut()
    next_hop.faults = {step: fault}
    client.say("XFORWARD ADDR=192.0.2.5")
    assert client.mail(HAM_EN) == TRY_LATER
    next_hop.faults = {}
    assert client.mail(HAM_EN).startswith(b"250")
    assert len(next_hop.deliveries) == 1


@pytest.mark.parametrize(
    ("step", "fault", "reply"),
    [
        ("CONNECT", "554 Go away", TRY_LATER),
        ("DATA", "250 Not yet sent", TRY_LATER),
        (".", "354 More", TRY_LATER),
        (".", "452 4.3.1 Disk full", b"452 4.3.1 Disk full"),
        (".", "552 5.3.4 Too big", b"552 5.3.4 Too big"),
    ],
)
def test_only_the_next_hops_word_on_the_message_is_passed_on(client, next_hop, step, fault, reply):
    next_hop.cut()
    next_hop.faults = {step: fault}
    assert client.mail(HAM_EN) == reply


def test_nothing_after_our_fault_is_a_5xx(client, next_hop):
    next_hop.stop()
    client.send(b"MAIL FROM:<>\r\nRCPT TO:<a@example.org>\r\nDATA\r\n")
    assert [client.reply() for _ in range(3)] == [TRY_LATER] * 3


def test_a_kept_connection_that_has_gone_bad_is_replaced(client, next_hop):
    assert client.mail(HAM_EN).startswith(b"250")
    next_hop.cut()
    assert client.mail(HAM_EN).startswith(b"250")
    assert len(next_hop.deliveries) == 2


def test_a_bare_lf_smuggles_nothing(client, next_hop):
    client.begin()
    client.say(b"To: a\r\n\r\nhi\n.\nMAIL FROM:<boss@example.org>\n.\r\nbye\r\n.")
    (delivery,) = next_hop.deliveries
    assert delivery.data.endswith(b"hi\r\n.\r\nMAIL FROM:<boss@example.org>\r\n.\r\nbye\r\n")


def test_long_lines_and_large_messages_pass(client, next_hop):
    raw = b"Subject: large\r\n\r\n" + b"x" * 100_000 + b"\r\n" + (b"y" * 998 + b"\r\n") * 35_000
    assert client.mail(raw).startswith(b"250")
    assert below_added_fields(next_hop.deliveries[0].data) == raw


def test_bad_commands_are_refused_and_the_session_goes_on(client):
    assert client.say("DATA").startswith(b"503")
    assert client.say("MAIL FROM:<a@b>\rRSET").startswith(b"501")
    assert client.say("MAIL FROM:<" + "a" * 1_000_000).startswith(b"500")
    assert client.mail(HAM_EN).startswith(b"250")


def test_half_a_message_is_not_delivered(client, next_hop, served):
    client.begin()
    client.send(b"x" * 1_000_000)
    wait_for(lambda: served.metric("milterd_in_flight_bytes"))
    client.close()
    wait_for(lambda: not served.metric("milterd_in_flight_bytes"))
    assert not next_hop.deliveries
