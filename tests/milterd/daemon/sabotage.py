"""Installed as `sitecustomize`: makes a worker fail on a message that asks for it.

A message holding `sabotage:STAGE:HOW` fails in that stage (text, salvage or pictures).
"""

import os
import re
import signal
import sys
import time


def _spin():
    re.match("(a+)+$", "a" * 80 + "!")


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
        if asked := re.search(rb"sabotage:%b:(\w+)" % task.stage.value.encode(), raw):
            _HOW[asked[1]]()
        return honest(self, task, raw)

    return judge


if "milterd.workers.children" in sys.orig_argv:
    from milterd.workers.judge import Judge

    Judge.judge = _sabotage(Judge.judge)
