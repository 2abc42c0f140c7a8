"""A parser's side of the exchange: it takes files on standard input, and answers each in turn.

It imports its libraries once, and parses nothing itself. Each file goes to a new fork, which
prints lines of JSON under limits of CPU time and memory. It ends when its input is closed.
"""

import base64
import json
import os
import resource
import signal
import struct
import sys
from collections.abc import Callable
from typing import NoReturn

MAX_MEMORY = 300 * 1024 * 1024
REQUEST = struct.Struct("=dQ")  # the CPU seconds allowed, and the length of the file that follows
ANSWER = struct.Struct("=iQ")  # the fork's exit code, and the length of its lines that follow


def serve(parse: Callable[[bytes], None]) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    while request := sys.stdin.buffer.read(REQUEST.size):
        seconds, length = REQUEST.unpack(request)
        status, lines = _in_fork(parse, sys.stdin.buffer.read(length), seconds)
        sys.stdout.buffer.write(ANSWER.pack(status, len(lines)) + lines)
        sys.stdout.buffer.flush()


def _in_fork(parse: Callable[[bytes], None], data: bytes, seconds: float) -> tuple[int, bytes]:
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        os.close(reading)
        _parse_and_exit(parse, data, seconds, writing)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        lines = pipe.read()
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), lines


def _parse_and_exit(
    parse: Callable[[bytes], None], data: bytes, seconds: float, output: int
) -> NoReturn:
    status = 1
    try:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # it has no part in the later exchanges
        os.dup2(output, 1)
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        emit(started=True)
        signal.setitimer(signal.ITIMER_PROF, seconds)  # its signal ends the process
        parse(data)
        status = 0
    finally:
        os._exit(status)


def emit(**fields: object) -> None:
    """Print one record at once, so that it survives the process. Bytes are written in base64."""
    print(json.dumps(fields, default=lambda data: base64.b64encode(data).decode()), flush=True)
