"""Debian's spamd with its shipped rules, local tests only, one child, and Bayes in DBM files."""

import shutil
import subprocess
from contextlib import contextmanager

from benchmarks.peers.peer import Server, paths_by_label, running
from harness.clients import spamd
from harness.loopback import HOST, free_port

name = "SpamAssassin"
protocols = ("spamd",)

_USER = "nobody"  # spamd will not scan as root
_SETTINGS = (
    "bayes_auto_learn 0",
    "bayes_auto_expire 0",
    "bayes_min_ham_num 1",
    "bayes_min_spam_num 1",
    "clear_report_template",
    "report _SCORE_ _BAYES_",
)


def train(mail, state):
    for label, paths in paths_by_label(mail).items():
        command = ["sa-learn", "--local", f"--{label}", "-p", "/dev/null", *_options(state), *paths]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def serve(state, protocol, folder, past_mail):
    def ask(mail):
        score, bayes = spamd(port, "REPORT", mail.raw).partition(b"\r\n\r\n")[2].split()
        return {"score": float(score), "Bayes": float(bayes)}

    port, copy = free_port(), shutil.copytree(state, folder / "bayes")
    folder.chmod(0o755)
    for path in (copy, *copy.iterdir()):
        shutil.chown(path, _USER)
    command = ["spamd", "--local", "--nouser-config", f"--username={_USER}", "--syslog=stderr"]
    command += [f"--listen={HOST}:{port}", "--max-children=1", "--max-conn-per-child=1000000"]
    with running([*command, *_options(copy)], folder / "spamd.log", port) as process:
        yield Server([process.pid], ask)


def _options(state):
    return [f"--cf={line}" for line in (*_SETTINGS, f"bayes_path {state}/bayes")]
