"""Real OpenDKIM and OpenDMARC for mx.example.org, whose only DNS server is a stub on loopback.

OpenDMARC has no setting for its resolver, so both run with a resolv.conf of their own.
"""

import base64
import random
import socketserver
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import dns.message
import dns.rcode
import dns.rdatatype
import dns.rrset

from harness.loopback import HOST, free_port, is_listening, wait_for
from tests import needs

_OPENDKIM = """\
Mode sv
Domain example.org
Selector test
KeyFile {folder}/key
RequireSafeKeys no
Nameservers {resolver}
"""
_OPENDMARC = """\
RejectFailures true
SPFSelfValidate true
"""
_BOTH = """\
Socket inet:{port}@{host}
AuthservID mx.example.org
AuthservIDWithJobID true
Background false
"""


@contextmanager
def authenticators(folder, records):
    """Gives their `ports`, and the `key` that every domain's selector "test" publishes."""
    openssl = needs.program("openssl")
    key = subprocess.check_output([openssl, "genrsa", "1024"])
    (folder / "key").write_bytes(key)
    public = subprocess.check_output([openssl, "rsa", "-pubout", "-outform", "DER"], input=key)
    record = "v=DKIM1; p=" + base64.b64encode(public).decode()
    with ExitStack() as stack:
        resolver = stack.enter_context(_dns_stub(records, record))
        (folder / "resolv.conf").write_text(f"nameserver {resolver}\n")
        ports = []
        for name, lines in (("opendkim", _OPENDKIM), ("opendmarc", _OPENDMARC)):
            ports.append(free_port())
            values = {"folder": folder, "resolver": resolver, "port": ports[-1], "host": HOST}
            (folder / name).write_text((lines + _BOTH).format(**values))
            option = "-x" if name == "opendkim" else "-c"
            script = 'mount --bind "$0" /etc/resolv.conf && exec "$@"'
            command = [needs.program("unshare"), "-m", "sh", "-c", script, folder / "resolv.conf"]
            process = subprocess.Popen([*command, needs.program(name), option, folder / name])
            stack.callback(process.wait)
            stack.callback(process.kill)
            wait_for(lambda: is_listening(ports[-1]), name, 30)
        yield SimpleNamespace(ports=ports, key=key, record=record.encode())


@contextmanager
def _dns_stub(records, dkim_record):
    def answer(request, client, server):
        query = dns.message.from_wire(request[0])
        (question,), response = query.question, dns.message.make_response(query, True)
        name = question.name.to_text(omit_final_dot=True).lower()
        text = dkim_record if name.startswith("test._domainkey.") else records.get(name)
        if text is None:
            response.set_rcode(dns.rcode.NXDOMAIN)
        elif question.rdtype == dns.rdatatype.TXT:
            response.answer.append(dns.rrset.from_text(question.name, 60, "IN", "TXT", f'"{text}"'))
        request[1].sendto(response.to_wire(), client)

    # resolv.conf cannot name a port, so the stub takes a loopback address of its own.
    address = "127.53.{}.{}".format(*random.SystemRandom().sample(range(1, 255), 2))
    with socketserver.UDPServer((address, 53), answer) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield address
        finally:
            server.shutdown()
