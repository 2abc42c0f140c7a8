"""Debian's bogofilter. It has no daemon, so one process is fed file names through a pipe."""

import subprocess
import threading
from contextlib import contextmanager

from benchmarks.peers.peer import Server, paths_by_label, running

name = "bogofilter"
protocols = ("pipe",)


def train(mail, state):
    for label, paths in paths_by_label(mail).items():
        register = "-s" if label == "spam" else "-n"
        subprocess.run(["bogofilter", "-d", state, register, "-B", *paths], check=True)


@contextmanager
def serve(state, protocol, folder, past_mail):
    def ask(mail):
        with turn:
            print(mail.path, file=process.stdin, flush=True)
            return {"score": float(process.stdout.readline().split()[-1])}

    turn = threading.Lock()
    command = ["stdbuf", "-oL", "bogofilter", "-d", state, "-b", "-TT"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with running(command, folder / "bogofilter.log", **pipes) as process:
        yield Server([process.pid], ask)
