"""Runs a parser in native code in a child process, and collects what it prints.

Such a parser can crash, and its cost cannot be counted before it runs: a PDF page is a program.
The kernel ends the child at a limit of CPU time or memory, and what it had printed by then stands.
Starting Python costs far more than most files do, so each program is started once and then forks.
"""

import base64
import json
import os
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from filters.attachments.budget import Budget
from filters.attachments.children.protocol import ANSWER, REQUEST
from filters.attachments.content import (
    DAMAGED,
    OUR_ERROR,
    OVER_BUDGET,
    TOO_LARGE,
    DocumentContent,
    InnerPicture,
    Member,
)
from filters.attachments.limits import MEGABYTE_WORK
from filters.attachments.text_files import links_of

START_WORK = 110
MAX_WORK = 500
MIN_WORK = 60
RENDERING_WORK = 100  # a page; the time really used would differ from run to run
_ROOT = str(Path(__file__).parents[2])
# By program and by our own process id, since a fork of ours must not share its parent's.
_idle: dict[tuple[str, int], "subprocess.Popen[bytes]"] = {}


def read_in_child(program: str, data: bytes, budget: Budget) -> DocumentContent:
    """`program` names a module in `children`."""
    if not budget.take(START_WORK + MIN_WORK):
        return DocumentContent(fault=OVER_BUDGET)
    milliseconds = MIN_WORK + budget.take_up_to(MAX_WORK - MIN_WORK, share=1)
    status, output = _exchange(program, data, milliseconds / 1000)
    records = [json.loads(line) for line in output.split(b"\n")[:-1]]  # whole lines only
    if not records:  # not even the record that says it has started
        return DocumentContent(fault=OUR_ERROR)
    pictures = tuple(
        InnerPicture(base64.b64decode(record["picture"]), record.get("needs_ocr", True))
        for record in records
        if "picture" in record
    )
    if status >= 0:
        used = RENDERING_WORK * len(pictures) + len(output) / 1e6 * MEGABYTE_WORK
        budget.refund(max(0, milliseconds - used))
    cut_short = status < 0 or any(record.get("cut_short") for record in records)
    names = dict.fromkeys(record["name"] for record in records if "name" in record)
    contents = {r["name"]: base64.b64decode(r["data"]) for r in records if "data" in r}
    return DocumentContent(
        text="\n".join(record["text"] for record in records if record.get("text")),
        pictures=pictures,
        fault=TOO_LARGE if cut_short else DAMAGED if status else "",
        links=links_of(url for record in records for url in record.get("urls", ())),
        members=tuple(Member(name, contents.get(name, b"")) for name in names),
        locked=any(record.get("locked") for record in records),
    )


def _exchange(program: str, data: bytes, seconds: float) -> tuple[int, bytes]:
    """The child's exit code and what it printed. That is nothing if its program has failed."""
    key = program, os.getpid()
    process = _idle.pop(key, None)
    if process is None or process.poll() is not None:
        process = _start(program)
    assert process.stdin and process.stdout
    with suppress(BrokenPipeError, struct.error):
        process.stdin.writelines([REQUEST.pack(seconds, len(data)), data])
        process.stdin.flush()
        status, length = ANSWER.unpack(process.stdout.read(ANSWER.size))
        output = process.stdout.read(length)
        _idle[key] = process
        return status, output
    process.communicate()
    return process.returncode, b""


def _start(program: str) -> "subprocess.Popen[bytes]":
    path = os.pathsep.join(filter(None, [_ROOT, os.environ.get("PYTHONPATH")]))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"filters.attachments.children.{program}"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": path, "LC_ALL": "C.UTF-8"},  # for names in archives
    )
