"""The recipe of docs/full-stack.md: real Postfix, OpenDKIM, OpenDMARC and Dovecot logins.

The shipped files are used with only their ports and paths changed.
"""

import pwd
import re
import smtplib
import ssl
import subprocess
import textwrap
from contextlib import contextmanager
from email.utils import make_msgid
from types import SimpleNamespace
from unittest import mock

import dkim
import pytest
import yaml

from harness.daemon import MILTERD, Daemon
from harness.loopback import HOST, PATIENCE, free_port, wait_for
from harness.postfix import ETC, Postfix
from harness.samples import INVOICE_ADVERT, MEETING_NOTE, compose
from harness.sink import Sink
from tests import needs
from tests.mta import authenticators
from tests.mta.dovecot import ROOT, Dovecot

SUPPLIER, FREEMAIL, STRANGER = "192.0.2.5", "203.0.113.9", "198.51.100.7"
RECORDS = {
    "example.org": "v=spf1 -all",
    "_dmarc.example.org": "v=DMARC1; p=reject",
    "supplier.example": f"v=spf1 ip4:{SUPPLIER} -all",
    "_dmarc.supplier.example": "v=DMARC1; p=quarantine",
    "gmail.com": f"v=spf1 ip4:{FREEMAIL} -all",
    "_dmarc.gmail.com": "v=DMARC1; p=none",
}
MAIN = """
smtpd_authorized_xclient_hosts = 127.0.0.1
smtpd_tls_chain_files = {folder}/tls.pem
"""


class FullStack(Postfix):
    def __init__(self, sink_port, folder, milter_ports):
        self.submission_port, self._milter_ports = free_port(), milter_ports
        pem = folder / "tls.pem"
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=mx.example.org -keyout - -out -"
        pem.write_bytes(subprocess.check_output([needs.program("openssl"), *request.split()]))
        main = MAIN.format(folder=folder) + (ETC / "forged_results.main.cf").read_text()
        super().__init__("full-stack", sink_port, main, "tlsmgr unix - - n 1000? 1 tlsmgr\n")

    def _shipped(self, name):
        lines = super()._shipped(name).replace("  y  ", "  n  ")  # no chroot
        for program, port in zip(("opendkim", "opendmarc"), self._milter_ports, strict=True):
            shipped_port = re.search(
                r"Socket inet:(\d+)", (ETC.parent / f"{program}.conf").read_text()
            )
            lines = re.sub(rf":{shipped_port[1]}\b", f":{port}", lines)
        return re.sub(r"(?m)^submission", str(self.submission_port), lines)


def shipped_authenticators():
    """Makes `authenticators` start the two programs from the shipped files."""

    def without_paths(name):
        lines = (ETC.parent / name).read_text()
        return re.sub(
            r"(?m)^(Socket|UserID|PidFile|TrustAnchorFile|Selector|KeyFile) .*", "", lines
        )

    key = "Selector test\nKeyFile {folder}/key\nRequireSafeKeys no\nNameservers {resolver}\n"
    return mock.patch.multiple(
        authenticators,
        _OPENDKIM=without_paths("opendkim.conf") + key,
        _OPENDMARC=without_paths("opendmarc.conf"),
        _BOTH="Socket inet:{port}@{host}\nBackground false\n",
    )


def dovecot_for(postfix):
    dovecot, account = Dovecot("2.3"), pwd.getpwnam("postfix")
    lines = (ETC.parent / "dovecot/postfix-logins.conf").read_text()
    lines = lines.replace("/var/spool/postfix", str(postfix.folder / "queue"))
    uid, gid = account.pw_uid, account.pw_gid
    for name, entry in {"passwd": f"{uid}:{gid}::/:/bin/false", "group": f"{gid}:"}.items():
        with (dovecot.folder / name).open("a") as accounts:
            accounts.write(f"postfix:x:{entry}\n")
    (dovecot.folder / "etc/conf.d/postfix-logins.conf").write_text(lines)
    return dovecot


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    needs.program("postfix")
    needs.root()
    folder = tmp_path_factory.mktemp("full-stack")
    (lines,) = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/full-stack.md").read_text())
    settings = yaml.safe_load(textwrap.dedent(lines))
    with (
        shipped_authenticators(),
        authenticators.authenticators(folder, RECORDS) as milters,
        Sink() as sink,
        FullStack(sink.port, folder, milters.ports) as postfix,
        dovecot_for(postfix),
    ):
        listen = settings["milter"]["listen"]
        settings["milter"]["listen"] = listen.replace("11332", str(postfix.filter_port))
        with Daemon(folder / "daemon", **settings) as daemon:
            yield SimpleNamespace(sink=sink, postfix=postfix, daemon=daemon, milters=milters)


def letter(author, to, subject="测试报告", text=MEETING_NOTE, **fields):
    message = compose(subject, text, author)
    for name, value in {"To": to, "Message-ID": make_msgid(domain="pc.example"), **fields}.items():
        del message[name]
        message[name] = value
    return message


@contextmanager
def connection(port, address):
    """As from a client at `address`, since the milters trust loopback."""
    with smtplib.SMTP(HOST, port, "client.example.net", timeout=PATIENCE) as client:
        if client.ehlo() and client.has_extn("starttls"):
            unchecked = ssl.create_default_context()
            unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
            client.starttls(context=unchecked)
        assert client.docmd("XCLIENT", f"NAME=[UNAVAILABLE] ADDR={address}")[0] == 220
        client.ehlo()
        yield client


def deliver(site, client, message):
    site.sink.deliveries = []
    client.send_message(message)
    site.postfix.settle()
    return site.sink.wait(1)[0]


def submit(site, login, message):
    with connection(site.postfix.submission_port, STRANGER) as client:
        client.login(login, "secret")
        return deliver(site, client, message)


def receive(site, address, message):
    with connection(site.postfix.port, address) as client:
        return deliver(site, client, message)


def results(delivery):
    return " ".join(delivery.headers.get_all("Authentication-Results", []))


def is_signed(site, delivery):
    return dkim.verify(delivery.data, dnsfunc=lambda name, timeout: site.milters.record)


def test_mail_from_a_login_or_from_sendmail_is_signed(site):
    message = letter("ann@example.org", "friend@elsewhere.example")
    assert is_signed(site, submit(site, "ann@example.org", message))
    site.sink.deliveries = []
    site.postfix.sendmail(bytes(message).replace(b"\r\n", b"\n"), "ann@example.org")
    assert is_signed(site, site.sink.wait(1)[0])


def test_port_587_needs_the_right_password_and_port_25_takes_none(site):
    with connection(site.postfix.submission_port, FREEMAIL) as client:
        with pytest.raises(smtplib.SMTPRecipientsRefused):
            client.send_message(letter("ann@example.org", "bob@example.org"))
        with pytest.raises(smtplib.SMTPAuthenticationError):
            client.login("ann@example.org", "wrong")
    with connection(site.postfix.port, FREEMAIL) as client:
        assert not client.has_extn("auth")


def test_milterd_reads_the_results_of_incoming_mail(site):
    policy = site.daemon.settings["policy"]
    assert site.daemon.reload(policy=policy | {"allow": {"senders": ["news@supplier.example"]}})
    message = letter("news@supplier.example", "ann@example.org")
    genuine = receive(site, SUPPLIER, message)
    assert "dmarc=pass" in results(genuine)
    assert "ALLOW_SENDER" in genuine.headers["X-Spam-Status"]

    message["Authentication-Results"] = "mx.example.org; dkim=pass header.d=supplier.example"
    message["Received-SPF"] = "pass identity=mailfrom; envelope-from=news@supplier.example"
    forged = receive(site, STRANGER, message)
    assert "dmarc=fail" in results(forged)
    assert "ALLOW_SENDER" not in forged.headers["X-Spam-Status"]


def test_the_sites_own_domain_is_refused_from_outside(site):
    with pytest.raises(smtplib.SMTPDataError, match="rejected by DMARC policy"):
        receive(site, STRANGER, letter("boss@example.org", "ann@example.org"))


def score(delivery):
    return float(delivery.headers["X-Spam-Score"])


def test_outgoing_mail_gets_no_verdict_and_teaches_the_bosss_name(site):
    def status_of_fraud():
        text = "我在外面开会，不方便接电话。有一笔合同款今天要付，你先安排转账，手续我回来补。"
        fraud = letter("陈建国 <office.cjg88@gmail.com>", "cashier@example.org", "付款", text)
        return receive(site, FREEMAIL, fraud).headers["X-Spam-Status"]

    assert "FRAUD_COLLEAGUE_NAME" not in status_of_fraud()
    sent = submit(site, "boss@example.org", letter("陈建国 <boss@example.org>", "li@buyer.example"))
    assert is_signed(site, sent)
    assert not [name for name in sent.headers if name.lower().startswith("x-spam")]
    wait_for(lambda: "FRAUD_COLLEAGUE_NAME" in status_of_fraud(), "the name to be learnt", 30)
    assert status_of_fraud().startswith("Yes")


def test_a_suppliers_reply_is_credited(site):
    buyer, supplier = "buyer@example.org", "sales@supplier.example"
    enquiry = letter(buyer, supplier, "询价", "你好，封箱胶带一次要200箱，请报个价。")
    offer = "厂家直销，每箱128元，量大从优，正规发票，货到付款，欢迎来电洽谈！"

    def score_of_reply():
        answers = {"In-Reply-To": enquiry["Message-ID"]}
        reply = letter(supplier, buyer, "回复：询价", offer, **answers)
        return score(receive(site, SUPPLIER, reply))

    unasked = score_of_reply()
    submit(site, buyer, enquiry)
    wait_for(lambda: score_of_reply() < min(unasked - 1, 5), "the credit", 30)


def test_a_login_that_sends_spam_is_stopped_until_the_admin_lifts_it(site):
    stolen = "stolen@example.org"
    note = letter(stolen, "friend@elsewhere.example")

    def refusal():
        try:
            submit(site, stolen, note)
        except smtplib.SMTPDataError as error:
            return error
        return None

    assert not refusal()
    for batch in range(4):
        victims = ", ".join(f"victim{batch}-{number}@elsewhere.example" for number in range(25))
        submit(site, stolen, letter(stolen, victims, "优惠代开发票", INVOICE_ADVERT))
    wait_for(refusal, "the limit", 30)
    assert refusal().smtp_code // 100 == 4
    assert b"spam" in refusal().smtp_error
    assert is_signed(site, submit(site, "ann@example.org", letter("ann@example.org", stolen)))

    subprocess.run([*MILTERD, "outbound", "lift", "-c", site.daemon.config, stolen], check=True)
    wait_for(lambda: not refusal(), "the limit to be lifted", 30)
