"""Each hookup, in a real Postfix that is set up from the lines in etc/postfix."""

import base64
import json
import re
import subprocess
from types import SimpleNamespace

import dkim
import pytest

from harness.clients import REJECT_SPAM, Smtp
from harness.loopback import crlf, wait_for
from harness.postfix import HOOKUPS, Postfix, below_added_fields
from harness.samples import GTUBE, HAM_EN, HAM_ZH, SPAM_EN, SPAM_ZH
from harness.sink import Relay, Sink
from tests import needs
from tests.site_mail import milterd

SIZE_LIMIT = 200_000
EASY = "easy@example.org"
# The alias names itself, so a second expansion would give its other member a second copy.
MAIN = f"""
message_size_limit = {SIZE_LIMIT}
virtual_alias_maps = inline:{{ {{team@example.org = team@example.org, bob@example.org}},
  {{held-team@example.org = held-team@example.org, held@example.org}} }}
"""
POLICY = {
    "reject_at": 500,
    "recipients": {
        "held@example.org": {"quarantine_at": 5, "reject_at": None},
        "held-team@example.org": {"quarantine_at": 5, "reject_at": None},
        EASY: {"tag_at": 400},
    },
}
AWKWARD = (
    b"From: a@example.net\r\nSubject:no space,\r\n\t folded  \r\nX-Empty:\r\n\r\n"
    b".\r\n..dots\r\nFrom here\r\n\xb7\xa2\xc6\xb1 \r\n" + b"long " * 1000 + b"\r\n\r\n\r\n"
)


@pytest.fixture(scope="module", params=HOOKUPS)
def _site(request, tmp_path_factory, model_dir):
    needs.program("postfix")
    needs.root()
    folder = tmp_path_factory.mktemp("postfix")
    with (
        Sink() as sink,
        Postfix(request.param, sink.port, MAIN) as postfix,
        Relay(postfix.reinjection_port) as relay,
        postfix.daemon(folder, next_hop=relay.port, model=model_dir, policy=POLICY) as daemon,
    ):
        yield SimpleNamespace(sink=sink, postfix=postfix, relay=relay, daemon=daemon)


@pytest.fixture
def site(_site):
    _site.sink.deliveries = []
    yield _site
    assert "status=bounced" not in _site.postfix.log
    assert not _site.daemon.events("error")


def deliver(site, *messages, **envelope):
    with Smtp(site.postfix.port) as client:
        client.hello()
        for raw in messages:
            assert client.mail(raw, **envelope).startswith(b"250")
    site.postfix.settle()
    return site.sink.deliveries


def test_each_message_arrives_once_unchanged_with_its_verdict(site):
    flags = {HAM_EN: None, HAM_ZH: None, SPAM_EN: "YES", SPAM_ZH: "YES"}
    deliveries = deliver(site, *flags, AWKWARD)
    arrived = {below_added_fields(delivery.data): delivery.headers for delivery in deliveries}
    assert len(deliveries) == len(arrived)
    assert arrived.keys() == {AWKWARD, *map(crlf, flags)}
    assert {raw: arrived[crlf(raw)]["X-Spam-Flag"] for raw in flags} == flags
    assert all(len(headers.get_all("X-Spam-Status")) == 1 for headers in arrived.values())
    assert site.daemon.events()[-1]["client"] == "127.0.0.1"


def newest_held(site):
    found = milterd("history", "-c", site.daemon.config, "--held", "--json", "--limit", 1)
    return json.loads(found.stdout)


def test_forged_fields_are_gone(site):
    forged = (
        b"X-Spam-Flag: NO\nx-spam-STATUS: No,\n\tFORGED\nX-Spam-Flag : NO\nX-Spam-Quarantine: YES\n"
    )
    (delivery,) = deliver(site, forged + b"X-Other: 1\nX-Spam-Flag: NO\n" + SPAM_EN)
    assert delivery.headers.get_all("X-Spam-Flag") == ["YES"]
    assert b"FORGED" not in delivery.data
    assert below_added_fields(delivery.data) == b"X-Other: 1\r\n" + crlf(SPAM_EN)


def test_the_milter_also_sees_mail_from_local_sendmail(site):
    if site.postfix.hookup != "milter":
        pytest.skip("the proxies are hooked up to port 25 alone")
    site.daemon.kill()
    try:
        site.postfix.sendmail(b"X-Spam-Flag: NO\n" + SPAM_EN)
        wait_for(lambda: re.search(r"milter-reject: .* 4\.\d", site.postfix.log))
    finally:
        site.daemon.start()
    site.postfix.sendmail(HAM_EN)  # wakes the pickup service
    flags = [delivery.headers.get_all("X-Spam-Flag") for delivery in site.sink.wait(2)]
    assert sorted(flags, key=bool) == [None, ["YES"]]
    site.postfix.sendmail(GTUBE)  # a refusal would be a bounce
    assert site.sink.wait(3)[2].headers["X-Spam-Flag"] == "YES"


def test_after_the_queue_each_recipient_gets_their_own_outcome(site):
    recipients = ["a@example.org", EASY, "b@example.org", "held@example.org"]
    deliveries = deliver(site, SPAM_EN, recipients=recipients)
    flags = sorted((r, d.headers["X-Spam-Flag"]) for d in deliveries for r in d.recipients)
    if site.postfix.hookup == "after-queue":
        assert flags == [("a@example.org", "YES"), ("b@example.org", "YES"), (EASY, None)]
    else:
        assert flags == [(recipient, None) for recipient in sorted(recipients[:-1])]
    assert newest_held(site)["to"] == ["held@example.org"]


def test_an_alias_expands_once(site):
    deliveries = deliver(site, HAM_EN, recipients=["team@example.org"])
    reached = sorted(recipient for delivery in deliveries for recipient in delivery.recipients)
    assert reached == ["bob@example.org", "team@example.org"]


def test_the_null_sender_dsn_and_smtputf8_pass(site):
    options = " BODY=8BITMIME SMTPUTF8 RET=HDRS ENVID=abc"
    (delivery,) = deliver(site, HAM_ZH, sender="", recipients=["用户@example.org"], options=options)
    assert (delivery.sender, delivery.recipients) == ("", ["用户@example.org"])
    assert set(options.encode().split()) <= set(delivery.commands[0].split())


def test_a_message_at_the_size_limit_is_not_bounced_for_our_fields(site):
    for size in range(SIZE_LIMIT, 0, -100):
        if site.postfix.send(HAM_EN.ljust(size, b"x")).startswith(b"250"):
            break
    assert size > SIZE_LIMIT - 2000
    assert len(deliver(site)) == 1


def test_spam_is_refused_in_the_session_or_tagged_but_never_bounced(site):
    reply = site.postfix.send(GTUBE)
    deliveries = deliver(site)
    if site.postfix.hookup == "after-queue":
        assert [(d.sender, d.headers["X-Spam-Flag"]) for d in deliveries] == [
            ("sender@example.net", "YES")
        ]
    else:
        assert (reply, deliveries) == (REJECT_SPAM, [])


def test_held_mail_is_released_as_it_came_with_its_aliases_expanded_once(site):
    raw = b"Delivered-To: elsewhere@example.net\r\n" + AWKWARD + crlf(SPAM_EN) * 20 + crlf(GTUBE)
    assert not deliver(site, b"X-Spam-Flag: YES\r\n" + raw, recipients=["held-team@example.org"])
    assert not site.postfix.queue()
    judged = len(site.daemon.events())
    assert milterd("release", "-c", site.daemon.config, newest_held(site)["id"]).returncode == 0
    deliveries = deliver(site)
    reached = sorted(recipient for delivery in deliveries for recipient in delivery.recipients)
    assert reached == ["held-team@example.org", "held@example.org"]
    for delivery in deliveries:
        assert (delivery.sender, below_added_fields(delivery.data)) == ("sender@example.net", raw)
        assert not [name for name in delivery.headers if name.startswith("X-Spam")]
    assert len(site.daemon.events()) == judged


def test_a_dkim_signature_still_verifies(site):
    openssl = needs.program("openssl")
    key = subprocess.check_output([openssl, "genrsa", "2048"])
    public = subprocess.run(
        [openssl, "rsa", "-pubout", "-outform", "DER"], input=key, capture_output=True
    )
    record = b"v=DKIM1; p=" + base64.b64encode(public.stdout)
    exact = {"canonicalize": (b"simple", b"simple")}
    raws = [AWKWARD, crlf(SPAM_ZH)]
    signed = [dkim.sign(raw, b"test", b"example.net", key, **exact) + raw for raw in raws]
    first, second = deliver(site, *(b"X-Spam-Flag: NO\r\n" + raw for raw in signed))
    for data, holds in ((first.data, True), (second.data, True), (first.data + b"x\r\n", False)):
        assert dkim.verify(data, dnsfunc=lambda name, timeout: record) is holds


def survives_an_outage(site, end_outage):
    try:
        reply = site.postfix.send(SPAM_EN)
        if site.postfix.hookup == "after-queue":
            wait_for(lambda: site.postfix.queue("deferred"))
        assert not site.sink.deliveries
    finally:
        end_outage()
    assert reply.startswith(b"250" if site.postfix.hookup == "after-queue" else b"4")
    (delivery,) = deliver(site) if reply.startswith(b"250") else deliver(site, SPAM_EN)
    return delivery.headers["X-Spam-Flag"] == "YES"


def test_mail_waits_while_the_daemon_is_down(site):
    site.daemon.kill()
    assert survives_an_outage(site, site.daemon.start)


def test_mail_waits_while_the_next_hop_is_down(site):
    site.relay.stop()
    if site.postfix.hookup == "milter":  # it has none
        assert len(deliver(site, SPAM_EN)) == 1
    else:
        assert survives_an_outage(site, site.relay.start)
