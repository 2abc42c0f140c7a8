"""A private Dovecot 2.3 or 2.4, to which the manual's own commands are applied while it runs.

It has a mount namespace in which /etc/dovecot, /run and the accounts are folders and files of the
test. So the shipped files are used unchanged, and this machine's own Dovecot is out of reach.
"""

import base64
import imaplib
import importlib.util
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from harness.loopback import HOST, PATIENCE, free_port, is_listening, wait_for
from tests import debian13, needs

ROOT = Path(__file__).parents[2]
VERSIONS = ("2.3", "2.4")
MAIL_ID, REPORT_GROUP = 65534, 4242
# All that `learn --socket` may import, for it runs once for each message moved.
CLIENT_PACKAGES = ("milterd", "filters", "training", "yaml", "tqdm")

_ACCOUNTS = {"root": 0, "dovecot": 4240, "dovenull": 4241, "nobody": MAIL_ID}
_MOUNTS = {
    "etc": "etc/dovecot",
    "run": "run",
    "state": "var/lib/dovecot",
    "bin": "usr/local/bin",
    "passwd": "etc/passwd",
    "group": "etc/group",
}
# The packages and accounts exist already, and there is no systemd.
_STAND_INS = """
apt() { :; }
groupadd() { :; }
usermod() { :; }
systemctl() { case "$*" in *dovecot*) doveadm reload; sleep 1;; esac; }
"""
_OWN_SETTINGS = {
    "2.3": """\
disable_plaintext_auth = no
mail_location = maildir:~/Maildir
passdb {
  driver = static
  args = password=secret
}
userdb {
  driver = static
  args = uid=nobody gid=nobody home=/run/home/%u allow_all_users=yes
}
""",
    "2.4": """\
dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
auth_allow_cleartext = yes
mail_driver = maildir
mail_path = ~/Maildir
passdb static {
  password = secret
}
userdb static {
  allow_all_users = yes
  fields {
    uid = nobody
    gid = nobody
    home = /run/home/%{user}
  }
}
""",
}
_SETTINGS = """\
log_path = /run/log
protocols = imap
listen = {host}
ssl = no
postmaster_address = postmaster@example.org
namespace inbox {{
  inbox = yes
  mailbox Unwanted {{
    special_use = \\Junk
  }}
  mailbox Gone {{
    special_use = \\Trash
  }}
}}
service imap-login {{
  inet_listener imap {{
    port = {port}
  }}
}}
!include_try conf.d/*.conf
"""


class Dovecot:
    def __init__(self, version):
        needs.root()
        needs.program("sievec")
        self._tree = debian13.tree() if version == "2.4" else Path("/")
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="milterd-dovecot-"))
        self.folder.chmod(0o755)
        for name in ("etc/conf.d", "run/home", "run/milterd", "state", "bin"):
            (self.folder / name).mkdir(parents=True)
        shutil.chown(self.folder / "run/home", MAIL_ID)
        self.report_socket = self.folder / "run/milterd/report.sock"
        users = (f"{name}:x:{n}:{n}::/:/bin/sh\n" for name, n in _ACCOUNTS.items())
        groups = _ACCOUNTS | {"milterd-report": REPORT_GROUP}
        (self.folder / "passwd").write_text("".join(users))
        (self.folder / "group").write_text("".join(f"{g}:x:{n}:\n" for g, n in groups.items()))
        settings = _OWN_SETTINGS[version] + _SETTINGS.format(host=HOST, port=self.port)
        (self.folder / "etc/dovecot.conf").write_text(settings)
        shutil.copytree(ROOT / "etc", self.folder / "run/checkout/etc")
        self._install_client()

    def _install_client(self):
        """The checkout and its Python may lie in a home that the mail user cannot enter."""
        lib, mail_user = self.folder / "run/lib", f"{MAIL_ID}:{MAIL_ID}"
        for name in CLIENT_PACKAGES:
            source = importlib.util.find_spec(name).submodule_search_locations[0]
            skipped = shutil.ignore_patterns("*.npy", "*.mbox", "__pycache__")
            shutil.copytree(source, lib / name, ignore=skipped)
        if self._tree != Path("/"):  # our PyYAML was compiled for another Python
            shutil.rmtree(lib / "yaml")
            (lib / "yaml").symlink_to("/usr/lib/python3/dist-packages/yaml")
        for python in (Path(sys.executable).resolve(), "/usr/bin/python3"):
            start = f"PYTHONPATH=/run/lib exec {python} -S -P"
            if not self.run(f"{start} -c 'import yaml.cyaml'", mail_user).returncode:
                (self.folder / "bin/milterd").write_text(f'#!/bin/sh\n{start} -m milterd "$@"\n')
                (self.folder / "bin/milterd").chmod(0o755)
                return
        needs.missing("the mail user can run no Python that fits our PyYAML")

    def _command(self, script, user="0:0"):
        mounts = [f"mount --bind {self.folder / a} {self._tree / b}" for a, b in _MOUNTS.items()]
        enter = f'exec chroot --userspec={user} --groups= {self._tree} sh -ec "$0"'
        path = "PATH=/usr/local/bin:/usr/sbin:/usr/bin"
        outer = "; ".join([*mounts, enter])
        return ["env", "-i", path, "USER=root", "unshare", "--mount", "sh", "-ec", outer, script]

    def run(self, script, user="0:0", stdin=b""):
        return subprocess.run(self._command(script, user), input=stdin, capture_output=True)

    def follow(self, page, heading):
        """Run the shell commands of one section of the manual."""
        section = (ROOT / "docs" / page).read_text().split(f"\n## {heading}\n")[1]
        commands = re.search(r"(?s)```sh\n(.*?)```", section)[1]
        done = self.run(f"{_STAND_INS}cd /run/checkout\n{commands}")
        assert (done.returncode, done.stderr) == (0, b""), done.stderr

    def login(self, user):
        client = Client(HOST, self.port, timeout=PATIENCE)
        client.login(user, "secret")
        return client

    @property
    def log(self):
        return (self.folder / "run/log").read_text()

    @property
    def mail_errors(self):
        """Those of the processes that run Sieve. A reload makes others complain for a moment."""
        return re.findall(r"(?:imap|lda)\(.*Error: .*", self.log)

    def __enter__(self):
        self._process = subprocess.Popen(self._command("exec dovecot -F"))
        wait_for(lambda: is_listening(self.port) or self._process.poll() is not None, "Dovecot")
        assert self._process.poll() is None
        return self

    def __exit__(self, *error):
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(PATIENCE)
        shutil.rmtree(self.folder, ignore_errors=True)


class Client(imaplib.IMAP4):
    def deliver(self, raw, folder="INBOX"):
        self.create(_quoted(folder))
        assert self.append(_quoted(folder), None, None, raw)[0] == "OK"

    def count(self, folder):
        status, (count,) = self.select(_quoted(folder))
        return int(count) if status == "OK" else 0

    def move_all(self, source, target):
        self.create(_quoted(target))
        assert self.count(source)
        assert self.uid("MOVE", "1:*", _quoted(target))[0] == "OK"


def _quoted(folder):
    """In IMAP's modified UTF-7 (RFC 3501, 5.1.3)."""

    def encode(run):
        digits = base64.b64encode(run[0].encode("utf-16-be"), b"+,").decode()
        return f"&{digits.rstrip('=')}-"

    return '"' + re.sub(r"[^ -~]+", encode, folder) + '"'
