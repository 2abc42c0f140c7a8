import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests import needs

RULE = Path(__file__).parents[2] / "etc/dovecot/file-junk.sieve"


@pytest.mark.parametrize(
    ("field", "folder"), [("X-Spam-Flag: YES", "Junk"), ("X-Spam-Status: No, score=4.9", "INBOX")]
)
def test_tagged_mail_is_filed_into_junk(field, folder):
    program = needs.program("sieve-test")
    needs.root()
    with tempfile.TemporaryDirectory() as home:
        shutil.chown(home, "nobody")
        Path(home, "message").write_text(f"{field}\nFrom: a@example.net\n\nhi\n")
        settings = f"mail_uid = nobody\nmail_gid = nogroup\nmail_location = maildir:{home}/mail\n"
        Path(home, "dovecot.conf").write_text(settings)
        command = [
            program,
            "-c",
            f"{home}/dovecot.conf",
            shutil.copy(RULE, home),
            f"{home}/message",
        ]
        done = subprocess.run(
            command, capture_output=True, text=True, cwd=home, env={"HOME": home, "USER": "nobody"}
        )
    assert f"store message in folder: {folder}\n" in done.stdout, done.stderr
