"""Exim's `spam` condition, from the lines in etc/exim. unpack-exim.sh provides the program."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness.clients import REJECT_SPAM
from harness.daemon import Daemon
from harness.loopback import crlf, free_port
from harness.samples import GTUBE, HAM_EN, SPAM_ZH
from tests import needs

ETC = Path(__file__).parents[2] / "etc" / "exim"
UNPACKED = Path("/opt/exim4/usr/sbin/exim4")
CONFIG = """
primary_hostname = mx.example.org
spool_directory = {spool}
log_file_path = {spool}/%slog
keep_environment =
tls_advertise_hosts =
queue_only
acl_smtp_rcpt = accept
acl_smtp_data = data
{main}
begin acl
data:
{acl}
accept
"""
CLASSIC_ACL = "deny spam = nobody\n message = $spam_score_int $spam_report"


@pytest.fixture(scope="module")
def port(tmp_path_factory, model_dir):
    policy = {"reject_at": 500, "block": {"domains": ["blocked.example"]}}
    with Daemon(tmp_path_factory.mktemp("exim"), model=model_dir, policy=policy) as daemon:
        yield daemon.ports["spamd"]


@pytest.fixture
def exim():
    """Sends one message in an SMTP session. Gives the reply to it, and its header if queued."""
    program = UNPACKED if UNPACKED.exists() else needs.program("exim4")
    needs.root()
    with tempfile.TemporaryDirectory() as spool:
        shutil.chown(spool, "Debian-exim", "Debian-exim")
        config = Path(spool, "exim.conf")

        def send(port, raw, sender="a@example.net", classic=False, login=None):
            main = (ETC / "main.conf").read_text().replace("783", str(port))
            acl = (ETC / "acl_check_data.conf").read_text()
            if classic:
                main, acl = main.replace(" variant=rspamd", ""), CLASSIC_ACL
            config.write_text(CONFIG.format(spool=spool, main=main, acl=acl))
            envelope = f"EHLO a\nMAIL FROM:<{sender}>\nRCPT TO:<user@example.org>\nDATA\n"
            dialogue = crlf(envelope.encode() + raw + b".\nQUIT\n")
            command = [program, "-C", config]
            client = ["-oMa", "192.0.2.1", "-oMaa", "plain", "-oMai", login] if login else []
            said = subprocess.run(
                [*command, *client, "-bs"], input=dialogue, capture_output=True
            ).stdout
            reply = b"\n".join(said.partition(b"\n354")[2].splitlines()[1:-1])
            queued = re.match(rb"250 OK id=(\S+)", reply)
            return reply, queued and subprocess.check_output([*command, "-Mvc", queued[1]])

        yield send


def test_the_shipped_acl_tags_refuses_and_defers(exim, port):
    tagged = exim(port, b"X-Spam-Flag: NO\n" + SPAM_ZH)[1]
    assert re.findall(rb"X-Spam-Flag: \w+", tagged) == [b"X-Spam-Flag: YES"]
    assert re.findall(rb"X-Spam-\w+", exim(port, b"X-Spam-Flag: YES\n" + HAM_EN)[1]) == [
        b"X-Spam-Score"
    ]
    assert exim(port, GTUBE)[0] == REJECT_SPAM
    assert exim(port, HAM_EN, sender="a@blocked.example")[0] == REJECT_SPAM
    assert exim(free_port(), HAM_EN)[0].startswith(b"451")


def test_a_held_login_is_told_why_and_outgoing_mail_gets_no_score(exim, tmp_path, model_dir):
    with Daemon(tmp_path, model=model_dir, outbound={"spam_recipients_per_hour": 1}) as daemon:
        port = daemon.ports["spamd"]
        assert b"X-Spam" not in exim(port, GTUBE, login="ann")[1]
        reply = exim(port, HAM_EN, login="ann")[0]
    assert reply.startswith(b"451")
    assert b"This account has sent too much mail" in reply


def test_an_acl_written_for_spamassassin(exim, port):
    assert exim(port, HAM_EN, classic=True)[0].startswith(b"250")
    assert re.match(
        rb"(?s)550-\d{4,} Content analysis.* GTUBE ", exim(port, GTUBE, classic=True)[0]
    )
