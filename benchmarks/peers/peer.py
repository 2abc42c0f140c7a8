"""What the benchmark asks of a filter, and the parts that the four of them share.

A peer has a `name`, its `protocols`, `train(mail, state)` and
`serve(state, protocol, folder, past_mail)`. The last is a context manager that starts a private
instance and gives a `Server`.
"""

import re
import subprocess
import time
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.processes import cpu_seconds, family
from harness.clients import RECIPIENT, SENDER, Milter, web
from harness.loopback import is_listening, wait_for

LABELS = ("ham", "spam")
CHECKV2, MILTER, PROXY = "/checkv2", "milter", "SMTP proxy"
START_SECONDS = 900  # Rspamd compiles its patterns when it first starts
_ENVELOPE = {"IP": "192.0.2.1", "From": SENDER, "Rcpt": RECIPIENT, "Queue-Id": "4F2A91C"}
_ENVELOPE |= {"Hostname": "client.example.net", "Helo": "client.example.net"}
_IDLE_SECONDS, _IDLE_CPU = 1.5, 0.035


@dataclass(frozen=True)
class Mail:
    path: Path
    raw: bytes
    spam: bool


@dataclass(frozen=True, eq=False)
class Server:
    pids: list[int]
    ask: Callable[[Mail], dict[str, float]]  # the scores that the answer holds, by their names
    judged: Callable[[], int] | None = None  # by its log, where an answer may hold no score

    def cpu_seconds(self):
        return cpu_seconds(family(*self.pids))


def wait_until_idle(servers):
    def are_idle():
        before = {server: server.cpu_seconds() for server in servers}
        time.sleep(_IDLE_SECONDS)
        return all(server.cpu_seconds() - used < _IDLE_CPU for server, used in before.items())

    wait_for(are_idle, "idle servers", START_SECONDS)


def read_mail(folder, limit=None):
    """Ham and spam interleaved, in an order that is the same for every peer and every run."""
    paths = [path for label in LABELS for path in sorted((folder / label).iterdir())]
    Random(0).shuffle(paths)
    return [
        Mail(path, re.sub(rb"\AFrom .*\n", b"", path.read_bytes()), path.parent.name == "spam")
        for path in paths[:limit]
    ]


def paths_by_label(mail):
    return {label: [m.path for m in mail if m.spam == (label == "spam")] for label in LABELS}


@contextmanager
def running(command, log, port=None, **options):
    def is_settled():
        return not port or is_listening(port) or process.poll() is not None

    with log.open("ab") as output:
        options = {"stdout": output, "stderr": output} | options
        with subprocess.Popen(list(map(str, command)), **options) as process:
            try:
                wait_for(is_settled, f"{command[0]} to start", START_SECONDS)
                if process.poll() is not None:
                    raise RuntimeError(f"{command[0]} did not start:\n{log.read_text()}")
                yield process
            finally:
                process.terminate()


def ask_checkv2(port, mail):
    status, answer = web(port, "/checkv2", mail.raw, _ENVELOPE)
    if status != 200:
        raise RuntimeError(f"{mail.path}: HTTP {status}: {answer}")
    return answer


def ask_milter(port, mail):
    macros = b"i", _ENVELOPE["Queue-Id"].encode()
    with Milter(port) as client:
        command, data = client.negotiate().mail(mail.raw, macros=macros)[-1]
    if command == b"t" or (command == b"y" and data.startswith(b"4")):
        raise RuntimeError(f"{mail.path}: the milter deferred it")
    return {}
