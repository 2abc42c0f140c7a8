"""Installed as `sitecustomize`: makes a worker fail on a message that asks for it.

A message holding `sabotage:STAGE:HOW` fails in that stage (text, salvage or pictures). With
`sabotage:STAGE:hold PATH`, the worker writes to that file, and waits until it is deleted.
"""

import os
import re
import signal
import sys
import time
from pathlib import Path


def _spin():
    re.match("(a+)+$", "a" * 80 + "!")


def _hold(path):
    path.write_text("held")
    while path.exists():
        time.sleep(0.02)


_HOW = {
    b"crash": lambda: os.kill(os.getpid(), signal.SIGSEGV),
    b"spin": _spin,
    b"sleep": lambda: time.sleep(600),
    b"dawdle": lambda: time.sleep(1),
    b"grow": lambda: bytes(8 << 30),
    b"raise": lambda: int("private words"),
}


def _sabotage(honest):
    def judge(self, task, raw):
        stage = task.stage.value.encode()
        if asked := re.search(rb"sabotage:%b:hold (\S+)" % stage, raw):
            _hold(Path(asked[1].decode()))
        elif asked := re.search(rb"sabotage:%b:(\w+)" % stage, raw):
            _HOW[asked[1]]()
        return honest(self, task, raw)

    return judge


if {"milterd.workers.children", "scan"} & set(sys.orig_argv):  # `scan` forks its template
    from milterd.workers.judge import Judge

    Judge.judge = _sabotage(Judge.judge)
