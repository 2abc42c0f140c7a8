"""milterd with every default, one text worker, and the protocol that is measured."""

import subprocess
from contextlib import contextmanager

from benchmarks.peers.peer import (
    CHECKV2,
    MILTER,
    PROXY,
    Server,
    ask_checkv2,
    ask_milter,
    paths_by_label,
)
from harness.clients import send_mail
from harness.daemon import MILTERD, Daemon
from harness.sink import Sink

name = "milterd"
protocols = (CHECKV2, MILTER, PROXY)


def train(mail, state):
    inputs = [
        word for label, paths in paths_by_label(mail).items() for word in (f"--{label}", *paths)
    ]
    command = [*MILTERD, "train", "--out", state, *inputs]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def serve(state, protocol, folder):
    with Sink() as sink, Daemon(folder, sink.port, model=state, log_format="plain") as daemon:

        def ask(mail):
            if protocol == CHECKV2:
                return {"score": ask_checkv2(daemon.ports["http"], mail)["score"]}
            if protocol == MILTER:
                return ask_milter(daemon.ports["milter"], mail)
            if not (reply := send_mail(daemon.ports["proxy"], mail.raw)).startswith(b"250"):
                raise RuntimeError(f"{mail.path}: {reply}")
            return {}

        def judged():
            return sum(" score=" in x and "UNCHECKED" not in x for x in daemon.log.splitlines())

        yield Server([daemon.process.pid], ask, judged)
