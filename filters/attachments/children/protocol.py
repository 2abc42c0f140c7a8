"""A child's side of the exchange: it takes a file on standard input, and prints lines of JSON."""

import base64
import json
import resource
import signal
import sys

MAX_MEMORY = 300 * 1024 * 1024


def take_input() -> bytes:
    """Read the file, and start the limits. The one argument is the CPU time allowed, in seconds."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    data = sys.stdin.buffer.read()
    emit(started=True)
    signal.setitimer(signal.ITIMER_PROF, float(sys.argv[1]))  # its signal ends the process
    return data


def emit(**fields: object) -> None:
    """Print one record at once, so that it survives the process. Bytes are written in base64."""
    print(json.dumps(fields, default=lambda data: base64.b64encode(data).decode()), flush=True)
