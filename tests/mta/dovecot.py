"""A private Dovecot, set up from the files in etc/dovecot with only the paths changed."""

import imaplib
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from harness.loopback import HOST, PATIENCE, free_port, is_listening, wait_for
from tests import needs

ETC = Path(__file__).parents[2] / "etc" / "dovecot"
MAIL_USER, MAIL_GROUP = "nobody", "nogroup"
REPORT_GROUP = "mail"  # any group that exists, and that the mail user is not in
# All that `learn --socket` may import, for it runs once for each message moved.
CLIENT_PACKAGES = ("milterd", "filters", "training", "yaml", "tqdm")

_CONFIG = """\
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/log
protocols = imap
listen = {host}
ssl = no
disable_plaintext_auth = no
mail_location = maildir:~/Maildir
passdb {{
  driver = static
  args = password=secret
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/home/%u
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
service anvil {{
  chroot =
}}
!include {folder}/scripts/90-milterd-learn.conf
"""


class Dovecot:
    def __init__(self):
        self._program = needs.program("dovecot")
        needs.program("sievec")
        needs.root()
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="milterd-dovecot-"))
        self.folder.chmod(0o755)
        self.report_socket = self.folder / "report.sock"
        (self.folder / "home").mkdir()
        shutil.chown(self.folder / "home", MAIL_USER)
        self.milterd = self._install_client()
        self._install_scripts()
        values = {"host": HOST, "port": self.port, "user": MAIL_USER, "group": MAIL_GROUP}
        (self.folder / "dovecot.conf").write_text(_CONFIG.format(folder=self.folder, **values))
        for script in (self.folder / "scripts").glob("milterd-*.sieve"):
            subprocess.run(["sievec", "-c", self.folder / "dovecot.conf", script], check=True)

    def _install_client(self):
        """The checkout and its Python may lie in a home that the mail user cannot enter."""
        for name in CLIENT_PACKAGES:
            source = importlib.util.find_spec(name).submodule_search_locations[0]
            skipped = shutil.ignore_patterns("*.npy", "*.mbox", "*.so", "__pycache__")
            shutil.copytree(source, self.folder / "lib" / name, ignore=skipped)
        script = self.folder / "milterd"
        for python in (sys.executable, "/usr/bin/python3"):
            start = f'PYTHONPATH={self.folder}/lib exec {python} -S -P -m milterd "$@"'
            script.write_text(f"#!/bin/sh\n{start}\n")
            script.chmod(0o755)
            if not subprocess.run([script, "-h"], user=MAIL_USER, capture_output=True).returncode:
                return script
        return needs.missing(f"{MAIL_USER} can run no Python 3.11")

    def _install_scripts(self):
        shutil.copytree(ETC, self.folder / "scripts")
        for path in (self.folder / "scripts").iterdir():
            text = path.read_text().replace("/etc/dovecot/milterd", str(path.parent))
            text = text.replace("groups = milterd-report", f"groups = {REPORT_GROUP}")
            text = text.replace("/usr/local/bin/milterd", str(self.milterd))
            path.write_text(text.replace("/run/milterd/report.sock", str(self.report_socket)))

    def login(self, user):
        client = Client(HOST, self.port, timeout=PATIENCE)
        client.login(user, "secret")
        return client

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def __enter__(self):
        self._process = subprocess.Popen([self._program, "-F", "-c", self.folder / "dovecot.conf"])
        wait_for(lambda: is_listening(self.port), "Dovecot")
        return self

    def __exit__(self, *error):
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(PATIENCE)
        shutil.rmtree(self.folder, ignore_errors=True)


class Client(imaplib.IMAP4):
    def deliver(self, raw):
        assert self.append("INBOX", None, None, raw)[0] == "OK"

    def move_all(self, source, target):
        self.create(target)
        assert self.select(source)[0] == "OK"
        assert self.uid("MOVE", "1:*", target)[0] == "OK"
