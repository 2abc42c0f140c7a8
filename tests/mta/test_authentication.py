"""Each hookup beside real OpenDKIM and OpenDMARC, with the shipped rules for forged results."""

from types import SimpleNamespace

import dkim
import pytest

from harness.clients import Smtp
from harness.postfix import ETC, HOOKUPS, Postfix
from harness.sink import Sink
from tests import needs
from tests.mta.authenticators import authenticators
from tests.site_mail import milterd

BANK, STRANGER, CHECKED = "192.0.2.5", "198.51.100.7", "203.0.113.9"
HELD = "held@example.org"
RECORDS = {
    "example.org": "v=spf1 -all",
    "_dmarc.example.org": "v=DMARC1; p=reject",
    "bank.example": f"v=spf1 ip4:{BANK} -all",
    "_dmarc.bank.example": "v=DMARC1; p=reject",
}
# For the client CHECKED, the access table answers as an SPF policy server would.
MAIN = f"""
smtpd_authorized_xclient_hosts = 127.0.0.1
smtpd_recipient_restrictions = check_client_access inline:{{
  {{ {CHECKED} = PREPEND Authentication-Results: s3cret; spf=pass smtp.mailfrom=shop.example }} }}
"""


@pytest.fixture(scope="module")
def milters(tmp_path_factory):
    needs.program("postfix")
    needs.root()
    with authenticators(tmp_path_factory.mktemp("milters"), RECORDS) as milters:
        yield milters


@pytest.fixture(scope="module", params=HOOKUPS)
def site(request, milters, tmp_path_factory, model_dir):
    trusts = request.param != "before-queue"
    policy = {"allow": {"domains": ["bank.example", "shop.example"]}}
    policy["recipients"] = {HELD: {"tag_at": -500, "quarantine_at": -500}}
    policy["authserv_ids"] = ["mx.example.org"] * trusts
    main = MAIN + (ETC / "forged_results.main.cf").read_text()
    with Sink() as sink:
        postfix = Postfix(request.param, sink.port, main, milters=milters.ports)
        rules = postfix.folder / "forged_results"
        rules.write_text(rules.read_text().replace("#/^", "/^").replace("SECRET", "s3cret"))
        folder = tmp_path_factory.mktemp("daemon")
        with postfix, postfix.daemon(folder, model=model_dir, policy=policy) as daemon:
            yield SimpleNamespace(sink=sink, postfix=postfix, daemon=daemon, trusts=trusts)


def letter(author, top=b"", rest=b"\r\nThe minutes will follow on Monday.\r\n"):
    return top + f"From: {author}\r\nTo: user@example.org\r\nSubject: Minutes\r\n".encode() + rest


def send(site, address, sender, raw):
    """What arrives from the client at `address`, or the reply if it is refused."""
    site.sink.deliveries = []
    with Smtp(site.postfix.port) as client:
        if address:
            xclient = f"XCLIENT NAME=[UNAVAILABLE] ADDR={address}"
            assert client.hello().say(xclient).startswith(b"220")
            client.say("EHLO client.example.net")
        else:
            client.hello()
        reply = client.mail(raw, sender=sender)
    return site.sink.wait(1)[0] if reply.startswith(b"250") else reply


def results(delivery):
    return " ".join(delivery.headers.get_all("Authentication-Results", []))


def is_allowed(delivery):
    return "ALLOW_SENDER" in delivery.headers["X-Spam-Status"]


def test_the_sites_domain_is_signed_for_its_own_host_and_refused_from_outside(site):
    boss = "boss@example.org"
    assert "d=example.org" in send(site, None, boss, letter(boss)).headers["DKIM-Signature"]
    claim = b"Authentication-Results: mx.example.org; spf=pass smtp.mailfrom=example.org\r\n"
    for top in (b"", claim):
        assert b"rejected by DMARC policy" in send(site, STRANGER, boss, letter(boss, top))


def test_a_strangers_held_mail_in_the_sites_name_is_not_signed_on_release(site):
    """Before the queue, DMARC first sees it on release, and so refuses it only then."""
    site.sink.deliveries = []
    with Smtp(site.postfix.port) as client:
        client.hello().say(f"XCLIENT NAME=[UNAVAILABLE] ADDR={STRANGER}")
        client.say("EHLO client.example.net")
        reply = client.mail(letter("boss@example.org"), sender="a@example.net", recipients=[HELD])
    site.postfix.settle()
    if site.postfix.hookup == "before-queue":
        released = milterd("release", "-c", site.daemon.config, site.daemon.events()[-1]["held_as"])
        assert "still held" in released.stderr and "DMARC" in released.stderr
    else:
        assert reply.startswith(b"550")
    assert not site.sink.deliveries


def test_spf_is_checked_against_each_real_client(site):
    sender = "a@bank.example"
    for _ in range(2):
        delivery = send(site, BANK, sender, letter(sender))
        assert "dmarc=pass" in results(delivery)
        assert is_allowed(delivery) is site.trusts
        assert b"rejected by DMARC policy" in send(site, STRANGER, sender, letter(sender))


@pytest.mark.parametrize(
    "start",
    [
        b"Authentication-Results: mx.example.org",
        b"authentication-RESULTS :\r\n\tMX.example.org/4ABC 1",
        b"Authentication-Results: (other.example;) mx.example.org",
        b'Authentication-Results: "mx.example.org"',
        b'Authentication-Results: mx."example".org',
        b"Authentication-Results: mx.\\xexample.org",
        b"Authentication-Results: \xc2\xa0mx.example.org",
    ],
)
def test_a_forged_result_is_removed(site, start):
    forged = start + b"; dkim=pass header.d=shop.example header.b=FORGED\r\n"
    delivery = send(site, STRANGER, "a@shop.example", letter("a@shop.example", forged))
    assert b"FORGED" not in delivery.data
    assert not is_allowed(delivery)


def test_a_policy_servers_result_stays_and_its_secret_does_not(site):
    delivery = send(site, CHECKED, "a@shop.example", letter("a@shop.example"))
    assert "mx.example.org; spf=pass smtp.mailfrom=shop.example" in results(delivery)
    assert b"s3cret" not in delivery.data
    assert is_allowed(delivery) is site.trusts


def test_signed_results_of_others_and_of_attached_messages_stay(site, milters):
    ours = b"Authentication-Results: mx.example.org; dkim=none\r\n"
    rest = (
        b"MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n"
        b"Content-Type: message/rfc822\r\n%b\r\n%b\r\n--b--\r\n"
        % (ours, letter("x@y.example", ours))
    )
    raw = letter("a@bank.example", b"Authentication-Results: list.example; spf=pass\r\n", rest)
    covered = [b"from", b"authentication-results"]
    signature = dkim.sign(raw, b"test", b"bank.example", milters.key, include_headers=covered)
    delivery = send(site, STRANGER, "a@forwarder.example", signature + raw)
    assert "dkim=pass" in results(delivery)
    assert is_allowed(delivery) is site.trusts
    assert dkim.verify(delivery.data, dnsfunc=lambda name, timeout: milters.record)


def test_the_released_recipe_still_delivers_and_the_log_asks_for_the_new_one(tmp_path, model_dir):
    needs.program("postfix")
    needs.root()
    with Sink() as sink:
        postfix = Postfix("before-queue", sink.port, MAIN)
        master = postfix.folder / "master.cf"
        lines = master.read_text().replace("  -o smtpd_authorized_xclient_hosts=static:all\n", "")
        lines = lines.replace("xforward_hosts=", "xforward_hosts=127.0.0.0/8")
        master.write_text(lines.replace("static:all", "127.0.0.0/8"))
        with postfix, postfix.daemon(tmp_path, model=model_dir) as daemon:
            site = SimpleNamespace(sink=sink, postfix=postfix)
            assert send(site, BANK, "a@bank.example", letter("a@bank.example")).recipients
            assert "before-queue.master.cf" in daemon.events("warning")[-1]["text"]
