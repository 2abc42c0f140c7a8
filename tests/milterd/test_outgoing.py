"""Outgoing mail through a real daemon. Each test has a login of its own."""

import json
from email import message_from_bytes, policy

import pytest

from filters.scanner import _GTUBE
from harness.clients import Milter, Smtp, inserted_fields, web
from harness.daemon import Daemon
from harness.hostile_files import pdf
from harness.loopback import HOST, Wire, wait_for
from harness.samples import HAM_EN
from harness.sink import Sink
from milterd.cli import main
from tests.people_mail import ANN, SUPPLIER, letter

SPAM = letter(ANN, _GTUBE)
GOOD = HAM_EN
WHY = "too much mail that looks like spam"


@pytest.fixture(scope="module")
def sink():
    with Sink() as sink:
        yield sink


@pytest.fixture(scope="module")
def daemon(tmp_path_factory, sink):
    site = {
        "networks": ["10.1.0.0/16"],
        "postmaster": "postmaster@acmetools.com",
        "deliver_via": f"{HOST}:{sink.port}",
    }
    settings = {"site": site, "outbound": {"recipients_per_hour": 1000}}
    with Daemon(tmp_path_factory.mktemp("outgoing"), sink.port, **settings) as daemon:
        yield daemon
        assert not daemon.events("error")


def many(count, domain="customer.example"):
    return [f"user{number}@{domain}" for number in range(count)]


def send(daemon, login, raw, recipients=(SUPPLIER,), client="192.0.2.1", sender=ANN):
    macros = (b"{auth_authen}", login.encode()) if login else ()
    with Milter(daemon.ports["milter"]) as mta:
        return mta.negotiate(client).mail(raw, sender, recipients, macros)


def refusal(packets):
    return packets[-1][1].decode() if packets[-1][0] == b"y" else ""


def alerts(sink, login):
    return [
        one for one in sink.deliveries if f"from {login} is held" in one.headers.get("Subject", "")
    ]


@pytest.mark.parametrize(("login", "client"), [("plain", "192.0.2.1"), ("", "10.1.2.3")])
def test_outgoing_mail_gets_no_fields_and_loses_forged_ones(daemon, login, client):
    packets = send(daemon, login, b"X-Spam-Flag: NO\n" + SPAM, client=client)
    assert [command for command, _ in packets] == [b"m", b"c"]
    event = daemon.events()[-1]
    assert (event.get("login", ""), event["content_score"]) == (login, 1000)


def test_a_stolen_login_is_held_on_every_protocol_until_it_is_lifted(daemon, sink, capsys):
    assert not refusal(send(daemon, "Thief", SPAM, many(60)))
    assert not refusal(send(daemon, "thief", SPAM, many(40, "acmetools.com")))
    reply = refusal(send(daemon, "thief", GOOD))
    assert reply.startswith("451 4.7.1")
    assert WHY in reply
    answer = web(daemon.ports["http"], "/checkv2", GOOD, {"User": "thief"})[1]
    assert answer["action"] == "soft reject"
    assert WHY in answer["messages"]["smtp_message"]
    with Wire(daemon.ports["spamd"]) as exim:
        exim.send(b"CHECK RSPAMC/1.3\r\nUser: thief\r\nContent-length: 2\r\n\r\nhi")
        assert b"Action: soft reject\r\nMessage: This account" in exim.stream.read()
    assert not refusal(send(daemon, "another", GOOD))

    wait_for(lambda: alerts(sink, "thief"))
    daemon.stop()
    daemon.start()
    assert WHY in refusal(send(daemon, "thief", GOOD))
    assert main(["outbound", "list", "--json", "-c", str(daemon.config)]) == 0
    assert json.loads(capsys.readouterr().out)["login"] == "thief"
    assert main(["outbound", "lift", "THIEF", "-c", str(daemon.config)]) == 0
    wait_for(lambda: not refusal(send(daemon, "thief", SPAM)))
    assert not refusal(send(daemon, "thief", GOOD))
    (alert,) = alerts(sink, "thief")
    assert alert.recipients == ["postmaster@acmetools.com"]
    assert b"milterd outbound lift thief" in alert.data
    assert main(["outbound", "lift", "thief", "-c", str(daemon.config)]) == 2


def test_a_mail_merge_meets_only_the_plain_limit(daemon):
    for _ in range(4):
        assert not refusal(send(daemon, "merge", GOOD, many(250)))
    assert "too many recipients" in refusal(send(daemon, "merge", GOOD))


def test_passing_spam_on_to_it_never_adds_up(daemon):
    for _ in range(110):
        assert not refusal(send(daemon, "careful", SPAM, ["it@acmetools.com"]))


def test_one_sender_does_not_stop_a_whole_relay(daemon):
    relay = {"client": "10.1.0.9", "sender": "shop@acmetools.com"}
    send(daemon, "ann", letter(ANN, Message_ID="<seen@acmetools.com>"))
    wait_for(lambda: "TRUST_REPLY" in status_of_reply(daemon, "<seen@acmetools.com>"))
    send(daemon, "", SPAM, many(100), **relay)
    assert WHY in refusal(send(daemon, "", GOOD, **relay))
    assert not refusal(send(daemon, "", GOOD, client="10.1.0.9"))


def test_the_proxy_limits_a_client_of_ours(daemon, sink):
    def through_proxy(raw, recipients):
        with Smtp(daemon.ports["proxy"]) as client:
            client.hello().say("XFORWARD ADDR=10.1.7.7")
            return client.mail(raw, sender="anyone@made-up.example", recipients=recipients)

    assert through_proxy(SPAM, many(100)).startswith(b"250")
    assert b"X-Spam" not in next(d.data for d in sink.deliveries if len(d.recipients) == 100)
    assert WHY.encode() in through_proxy(GOOD, many(1))


def test_attachments_count_once_a_login_is_busy(daemon):
    mail = message_from_bytes(letter(ANN), policy=policy.default)
    page = b"BT /F 6 Tf 20 720 Td (%b) Tj ET" % _GTUBE.encode()
    mail.add_attachment(pdf(page), "application", "pdf", filename="a.pdf")
    send(daemon, "printer", mail.as_bytes())
    assert "ATTACHMENTS_SKIPPED" in daemon.events()[-1]["symbols"]
    # On a busy machine the first message may give up waiting for the picture worker.
    replies = [refusal(send(daemon, "printer", mail.as_bytes(), many(100))) for _ in range(4)]
    assert WHY in replies[-1]


def test_two_hosts_add_up_their_counts(daemon, tmp_path):
    with Daemon(tmp_path, state_dir=daemon.settings["state_dir"]) as other:
        send(daemon, "roamer", SPAM, many(99))
        wait_for(lambda: WHY in refusal(send(other, "roamer", SPAM, ["one@acmetools.com"])))
        wait_for(lambda: WHY in refusal(send(daemon, "roamer", GOOD, ["one@acmetools.com"])))


def status_of_reply(daemon, message_id):
    reply = letter(SUPPLIER, In_Reply_To=message_id)
    return inserted_fields(send(daemon, "", reply, [ANN], sender=SUPPLIER))["X-Spam-Status"]


def test_spam_teaches_nothing_and_what_came_just_before_it_is_erased(daemon):
    send(daemon, "stolen", letter(ANN, Message_ID="<before@acmetools.com>"))
    wait_for(lambda: "TRUST_REPLY" in status_of_reply(daemon, "<before@acmetools.com>"))
    send(daemon, "stolen", letter(ANN, _GTUBE, Message_ID="<spam@acmetools.com>"), many(10))
    send(daemon, "stolen", letter(ANN, Message_ID="<between@acmetools.com>"))
    send(daemon, "ann", letter(ANN, Message_ID="<after@acmetools.com>"))
    wait_for(lambda: "TRUST_REPLY" in status_of_reply(daemon, "<after@acmetools.com>"))
    for name in ("spam", "between"):
        assert "TRUST" not in status_of_reply(daemon, f"<{name}@acmetools.com>")
    send(daemon, "stolen", SPAM, many(90))
    wait_for(lambda: "TRUST" not in status_of_reply(daemon, "<before@acmetools.com>"))
