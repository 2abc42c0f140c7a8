"""A private Postfix, set up from the very lines in etc/postfix with only the ports changed.

    with Sink() as sink, Postfix("after-queue", sink.port) as postfix:   # as root
        with postfix.daemon(folder, model=model_dir) as daemon: ...

All its mail, bounces included, goes to the sink. It looks nothing up in DNS.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness.clients import RECIPIENT, SENDER, send_mail
from harness.daemon import Daemon
from harness.loopback import HOST, free_port, is_listening, wait_for

ETC = Path(__file__).parents[1] / "etc" / "postfix"
HOOKUPS = ("after-queue", "before-queue", "milter")
_PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"

_MAIN = """\
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file = {folder}/maillog
maillog_file_prefixes = {folder}
myhostname = mx.example.org
mydestination =
relay_domains = example.org
mynetworks = 127.0.0.0/8
inet_interfaces = {host}
inet_protocols = ipv4
alias_maps =
alias_database =
relayhost = [{host}]:{sink}
smtp_dns_support_level = disabled
smtp_line_length_limit = 0
smtpd_peername_lookup = no
local_header_rewrite_clients =
in_flow_delay = 0
notify_classes =
"""
_SERVICES = """\
pickup unix n - n 60 1 pickup
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n 1000? 0 flush
proxymap unix - - n - - proxymap
smtp unix - - n - - smtp
relay unix - - n - - smtp
showq unix n - n - - showq
error unix - - n - - error
retry unix - - n - - error
anvil unix - - n - 1 anvil
scache unix - - n - 1 scache
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix:
    """A hookup that is not in HOOKUPS has no filter. `main` and `master` are further lines.

    `milters` are the ports of the site's other milters.
    """

    def __init__(self, hookup, sink_port, main="", master="", milters=()):
        self.hookup = hookup
        self.port, self.filter_port, self.reinjection_port = (free_port() for _ in range(3))
        self.folder = Path(tempfile.mkdtemp(prefix="milterd-postfix-"))
        self.folder.chmod(0o755)
        (self.folder / "queue").mkdir()
        shutil.copy(ETC / "forged_results", self.folder)
        base = _MAIN.format(folder=self.folder, host=HOST, sink=sink_port)
        others = "smtpd_milters =" + "".join(f" inet:{HOST}:{port}" for port in milters)
        shipped, lists = re.subn("(?m)^smtpd_milters =", others, self._shipped("main.cf"))
        self._write("main.cf", base + shipped + ("" if lists else f"{others}\n") + main)
        front = self._shipped("master.cf")
        if not re.search(rf"(?m)^{self.port} +inet", front):
            front += f"{self.port} inet n - n - - smtpd\n"
        self._write("master.cf", _SERVICES + front + master)

    def _shipped(self, name):
        path = ETC / f"{self.hookup}.{name}"
        lines = path.read_text() if path.exists() else ""
        ports = {
            "10025": self.filter_port,
            "11332": self.filter_port,
            "10026": self.reinjection_port,
        }
        lines = re.sub("|".join(ports), lambda found: str(ports[found[0]]), lines)
        return re.sub(r"(?m)^smtp(?= +inet)", str(self.port), lines)

    def _write(self, name, text):
        (self.folder / name).write_text(text + "\n")
        os.utime(self.folder / name, (0, 1e9))  # Postfix waits for a fresh file to settle

    def daemon(self, folder, **settings):
        """A Daemon, not yet started, that listens where this Postfix expects it."""
        site = {"deliver_via": f"{HOST}:{self.reinjection_port}", **settings.pop("site", {})}
        daemon = Daemon(folder, **{"next_hop": self.reinjection_port, "site": site, **settings})
        if self.hookup == "milter":
            daemon.ports["milter"] = self.filter_port
            daemon.configure()
        else:
            daemon.ports["proxy"] = self.filter_port
            daemon.configure(proxy={"mode": self.hookup})
        return daemon

    def run(self, program, *arguments):
        command = [shutil.which(program, path=_PATH), "-c", str(self.folder), *arguments]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{command} failed: {done.stderr}\n{self.log}")
        return done.stdout

    def start(self):
        self.run("postfix", "start")
        wait_for(lambda: is_listening(self.port), lambda: f"Postfix:\n{self.log}")
        return self

    def stop(self):
        try:
            self.run("postfix", "abort")
            wait_for(lambda: not is_listening(self.port), "Postfix to stop")
        finally:
            shutil.rmtree(self.folder, ignore_errors=True)

    def send(self, raw, **envelope):
        """The last SMTP reply."""
        return send_mail(self.port, raw, **envelope)

    def sendmail(self, raw, sender=SENDER, recipient=RECIPIENT):
        """Submit a message as a program on the mail server does."""
        command = [shutil.which("sendmail", path=_PATH), "-C", str(self.folder), "-i"]
        subprocess.run([*command, "-f", sender, recipient], input=raw, check=True)

    def queue(self, name=None):
        entries = map(json.loads, self.run("postqueue", "-j").splitlines())
        return [entry for entry in entries if name in (None, entry["queue_name"])]

    def flush(self):
        self.run("postqueue", "-f")

    def settle(self, seconds=120):
        """Wait until all mail has left, retrying what was deferred."""

        def empty():
            names = {entry["queue_name"] for entry in self.queue()}
            # A flush that meets a delivery under way parks that message in `incoming`.
            if names and "active" not in names:
                self.flush()
            return not names

        # A listing can miss a message that is moving between queues, so ask for two.
        wait_for(lambda: empty() and empty(), lambda: f"the queue:\n{self.log[-3000:]}", seconds)

    @property
    def log(self):
        path = self.folder / "maillog"
        return path.read_text(errors="replace") if path.exists() else ""

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


def below_added_fields(data):
    """A delivered message from its first field that is neither a Received nor one of ours."""
    return re.sub(rb"\A(?:(?:Received|X-Spam-\w+):.*\n(?:[ \t].*\n)*)*", b"", data)
