"""A private Dovecot that only stores mail, in any format, and serves it over TLS. Needs root."""

import imaplib
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness.loopback import HOST, PATIENCE, crlf, free_port, is_listening, wait_for

MASTER, MASTER_PASSWORD, PASSWORD = "trainer", "主 secret", "secret"

_CONFIG = """\
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/log
protocols = imap
listen = {host}
ssl_cert = <{folder}/cert.pem
ssl_key = <{folder}/key.pem
auth_failure_delay = 0
mail_location = {location}
mail_plugins = zlib
passdb {{
  driver = passwd-file
  master = yes
  args = {folder}/masters
}}
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = passwd-file
  args = {folder}/users
  default_fields = uid=nobody gid=nogroup home={folder}/home/%u
}}
namespace inbox {{
  inbox = yes
  separator = /
  mailbox Rubbish {{
    special_use = \\Junk
  }}
  mailbox Gesendet {{
    special_use = \\Sent
  }}
  mailbox Papierkorb {{
    special_use = \\Trash
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
"""


class ImapStore:
    def __init__(self, program, users, location="mdbox:~/mdbox"):
        """`users` maps each name to its own settings, such as "zlib_save=lz4"."""
        self._program = program
        self.port, self.tls_port = free_port(), free_port()
        self.folder = folder = Path(tempfile.mkdtemp(prefix="milterd-imap-"))
        folder.chmod(0o755)
        (folder / "home").mkdir()
        shutil.chown(folder / "home", "nobody")
        self.certificate, self.master_password = folder / "cert.pem", folder / "master-password"
        self._openssl(
            "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2"
            f" -subj /CN=test -addext subjectAltName=IP:{HOST}"
        )
        self._openssl("pkey -in key.pem -pubout -out public.pem")
        self.master_password.write_text(f"{MASTER_PASSWORD}\n")
        (folder / "masters").write_text(f"{MASTER}:{{PLAIN}}{MASTER_PASSWORD}\n")
        lines = (
            f"{name}:{{PLAIN}}{PASSWORD}::::::" + " ".join(f"userdb_{s}" for s in own.split())
            for name, own in users.items()
        )
        (folder / "users").write_text("\n".join(lines) + "\n")
        values = {"host": HOST, "port": self.port, "tls_port": self.tls_port, "location": location}
        (folder / "dovecot.conf").write_text(_CONFIG.format(folder=folder, **values))

    def encrypt_new_mail(self):
        """Call it before the server starts."""
        with (self.folder / "dovecot.conf").open("a") as config:
            config.write(
                "mail_plugins = mail_crypt\n"
                f"plugin {{\n  mail_crypt_save_version = 2\n"
                f"  mail_crypt_global_public_key = <{self.folder}/public.pem\n"
                f"  mail_crypt_global_private_key = <{self.folder}/key.pem\n}}\n"
            )

    def _openssl(self, arguments):
        command = ["openssl", *arguments.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def login(self, user):
        client = imaplib.IMAP4(HOST, self.port, timeout=PATIENCE)
        client.login(user, PASSWORD)
        return client

    def file(self, user, messages):
        """Each message is a folder, its flags and its bytes."""
        with self.login(user) as client:
            for folder, flags, raw in messages:
                client.create(f'"{folder}"')
                status, text = client.append(f'"{folder}"', f"({flags})", None, crlf(raw))
                assert status == "OK", (text, (self.folder / "log").read_text())

    def __enter__(self):
        self._process = subprocess.Popen([self._program, "-F", "-c", self.folder / "dovecot.conf"])
        wait_for(lambda: is_listening(self.port) and is_listening(self.tls_port), "Dovecot")
        return self

    def __exit__(self, *error):
        self._process.terminate()
        self._process.wait(PATIENCE)
        shutil.rmtree(self.folder, ignore_errors=True)
