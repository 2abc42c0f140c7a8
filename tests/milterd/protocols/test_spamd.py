import re
import socket
import subprocess

import pytest

from harness.clients import spamd
from harness.loopback import HOST, Wire, crlf
from harness.postfix import below_added_fields
from harness.samples import GTUBE, HAM_EN, SPAM_EN, SPAM_ZH
from tests import needs


@pytest.fixture
def spamc(served):
    def spamc(raw, *options):
        where = ["-d", HOST, "-p", str(served.ports["spamd"])]
        command = [needs.program("spamc"), "-x", *where, *options]
        done = subprocess.run(command, input=raw, capture_output=True)
        return done.returncode, done.stdout

    return spamc


def test_ping_check_and_symbols(spamc):
    assert spamc(b"", "-K")[0] == 0
    status, figures = spamc(SPAM_ZH, "-c")
    assert status == 1
    assert re.fullmatch(rb"\d+\.\d/5\.0\n", figures)
    assert spamc(HAM_EN, "-c")[0] == 0
    assert b"GTUBE" in spamc(GTUBE, "-y")[1].split(b",")


def test_reports(spamc):
    assert b"rule name" in spamc(HAM_EN, "-R")[1]
    assert b"rule name" not in spamc(HAM_EN, "-r")[1]
    report = spamc(SPAM_ZH, "-r")[1]
    assert b"rule name" in report
    assert report.isascii()


@pytest.mark.parametrize("options", [(), ("--headers",)])
@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_process_and_headers_return_the_message(spamc, options, ending):
    raw = crlf(SPAM_EN).replace(b"\r\n", ending)
    status, output = spamc(b"X-Spam-Flag: NO" + ending + raw, *options)
    assert status == 0
    assert output.startswith(b"X-Spam-Flag: YES" + ending)
    assert b"Flag: NO" not in output
    assert below_added_fields(output) == raw


def test_tell_is_off_by_default(served):
    reply = spamd(served.ports["spamd"], "TELL", HAM_EN, "Message-class: spam\r\nSet: local\r\n")
    assert reply.startswith(b"SPAMD/1.5 77 ")


def test_a_request_cut_at_every_byte(served):
    port = served.ports["spamd"]
    assert b"Spam: True ; " in spamd(port, "CHECK", SPAM_EN)
    assert spamd(port, "CHECK", SPAM_EN, chunk=1) == spamd(port, "CHECK", SPAM_EN)


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"CHECK SPAMC/1.5\r\nContent-length: 99999999999999\r\n\r\n", 75),
        (b"CHECK SPAMC/1.5\r\nContent-length: -1\r\n\r\n", 76),
        (b"CHECK SPAMC/1.5\r\nContent-length: 50\r\n\r\ncut short", 76),
        (b"DANCE SPAMC/1.5\r\n\r\n", 76),
        (b"x" * 500_000, 76),
    ],
    ids=range(5),
)
def test_bad_requests_get_a_status(served, request_, status):
    with Wire(served.ports["spamd"]) as client:
        client.send(request_)
        client.socket.shutdown(socket.SHUT_WR)
        assert client.rest().startswith(b"SPAMD/1.5 %d " % status)
