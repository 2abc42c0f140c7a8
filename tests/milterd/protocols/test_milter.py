import struct
import subprocess

import pytest

from harness.clients import REJECT_SPAM, Milter, inserted_fields, milter_packet
from harness.samples import GTUBE, HAM_EN, SPAM_EN
from tests import needs

MILTERTEST = """
conn = mt.connect("inet:" .. port .. "@127.0.0.1")
function send(body)
  assert(mt.mailfrom(conn, "<a@example.net>") == nil)
  assert(mt.rcptto(conn, "<user@example.org>") == nil)
  assert(mt.header(conn, "Subject", "Notes") == nil)
  assert(mt.header(conn, "X-Spam-Flag", "NO") == nil)
  assert(mt.eoh(conn) == nil)
  assert(mt.bodystring(conn, body) == nil)
  assert(mt.eom(conn) == nil)
end
assert(mt.conninfo(conn, "client.example.net", "192.0.2.1") == nil)
assert(mt.helo(conn, "client.example.net") == nil)
send("See you at the meeting.")
assert(mt.getreply(conn) == SMFIR_CONTINUE)
assert(mt.eom_check(conn, MT_HDRINSERT, "X-Spam-Status"))
assert(mt.eom_check(conn, MT_HDRDELETE, "x-spam-flag"))
send("XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X")
assert(mt.eom_check(conn, MT_SMTPREPLY, "550", "5.7.1", "Message refused as spam"))
mt.disconnect(conn)
mt.echo("all done")
"""


def test_miltertest(served):
    command = [needs.program("miltertest"), "-D", f"port={served.ports['milter']}"]
    done = subprocess.run(command, input=MILTERTEST, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "all done\n"), done.stderr


@pytest.mark.parametrize("chunk", [1, None])
def test_several_messages_on_a_connection_cut_at_any_byte(served, chunk):
    with Milter(served.ports["milter"], chunk) as mta:
        mta.negotiate()
        assert mta.mail(GTUBE) == [(b"y", REJECT_SPAM + b"\0")]
        assert inserted_fields(mta.mail(SPAM_EN))["X-Spam-Flag"] == "YES"
        assert inserted_fields(mta.mail(HAM_EN))["X-Spam-Status"].startswith("No")


def test_forged_fields_are_deleted_from_the_highest_index_down(served):
    with Milter(served.ports["milter"]) as mta:
        packets = mta.negotiate().mail(b"X-Spam-Flag: NO\nx-spam-flag: NO\n" + HAM_EN)
    assert packets[:2] == [(b"m", struct.pack("!I", n) + b"x-spam-flag\0\0") for n in (2, 1)]


def test_a_flood_of_forged_fields_does_not_keep_the_mta_deleting_for_hours(served):
    with Milter(served.ports["milter"]) as mta:
        packets = mta.negotiate().mail(b"X-Spam-Flag: NO\n" * 10_000 + b"\nhi")
    assert sum(command == b"m" for command, _ in packets) == 2500


def test_the_envelope_reaches_policy_and_a_login_lasts_one_message(served):
    with Milter(served.ports["milter"]) as mta:
        mta.negotiate(client="203.0.113.9")
        login = (b"{auth_authen}", b"ann", b"i", b"4QUEUE")
        assert not inserted_fields(mta.mail(HAM_EN, macros=login))
        assert "ALLOW_AUTHENTICATED" in served.events()[-1]["symbols"]
        assert served.events()[-1]["queue_id"] == "4QUEUE"
        assert mta.mail(HAM_EN)[-1][0] == b"y"
        assert (b"d", b"") in mta.mail(HAM_EN, recipients=["held@example.org"])


@pytest.mark.parametrize(
    "nonsense", [b"\xff\xff\xff\xffB", b"\0\0\0\0", b"GET / HTTP/1.1\r\n", milter_packet(b"?")]
)
def test_a_peer_that_breaks_the_protocol_is_dropped(served, nonsense):
    with Milter(served.ports["milter"]) as mta:
        mta.negotiate().send(nonsense)
        assert mta.rest() == b""
    with Milter(served.ports["milter"]) as mta:
        assert mta.negotiate().mail(HAM_EN)[-1] == (b"c", b"")
