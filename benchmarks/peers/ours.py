"""milterd with every default, one text worker, and the protocol that is measured.

It runs as at a site: it keeps a history, and its store holds reports and correspondents.
"""

import subprocess
import time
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
from harness.clients import RECIPIENT, send_mail
from harness.daemon import MILTERD, Daemon
from harness.sink import Sink
from milterd.config import Config
from milterd.policy.people import Fact, Kind
from milterd.policy.reporters import ADMIN
from milterd.site.entries import prepare
from milterd.site.store import Store

name = "milterd"
protocols = (CHECKV2, MILTER, PROXY)

REPORTS = 500
CORRESPONDENTS = 10_000


def train(mail, state):
    inputs = [
        word for label, paths in paths_by_label(mail).items() for word in (f"--{label}", *paths)
    ]
    command = [*MILTERD, "train", "--out", state, *inputs]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def serve(state, protocol, folder, past_mail):
    fill_store(Config(state_dir=folder / "state"), past_mail[-REPORTS:])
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


def fill_store(config, reported, correspondents=CORRESPONDENTS):
    facts = [Fact(Kind.OUR_DOMAIN, RECIPIENT.partition("@")[2])]
    for number in range(correspondents):
        facts += [
            Fact(Kind.CORRESPONDENT, f"buyer{number}@firm{number // 4}.com"),
            Fact(Kind.SENT, f"{number}@mail.example.org"),
        ]
    with Store(config) as store:
        store.people.learn((RECIPIENT, time.time(), fact) for fact in facts)
        for label, spam in (("spam", True), ("ham", False)):
            entries = [prepare(config, mail.raw) for mail in reported if mail.spam == spam]
            store.apply(entries, label, ADMIN)
