"""The template process, and the workers that it forks. Run by `template`, with a socket as stdin.

It reads a config and a model folder, answers with the model's identity or an InputError, and
then forks one worker for each socket that it is passed. All of them end when the daemon closes
their sockets, and not on a signal to the process group: mail in flight must finish first.

Limits: the kernel ends a worker that overruns a task's CPU time, even inside a C library, and
refuses it memory past `limits.worker_memory_mb`.
"""

import gc
import os
import resource
import select
import signal
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from filters.errors import InputError
from milterd.config import MEGABYTE
from milterd.log import locate
from milterd.workers.channel import Crash, frame, read_frame

if TYPE_CHECKING:
    from milterd.workers.judge import Judge

_READ_AHEAD = 64 * 1024
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # so that most messages are over before one comes
_OOM_SCORE = "800"  # when the host runs out of memory, a worker is the cheapest loss


def main(warm_up: bool = True) -> None:
    """Without `warm_up`, each worker loads only the tables that its messages need."""
    gc.disable()  # loading makes many objects, and little garbage
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGCHLD):
        signal.signal(number, signal.SIG_IGN)
    from milterd.workers.judge import Judge  # slow, so only once the signals are set

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would hold mail
    with socket.socket(fileno=0) as control, suppress(EOFError, ConnectionError):
        with control.makefile("rb") as stream:
            (config, model_dir), _ = read_frame(stream)
        try:
            judge = Judge(config, model_dir)
        except InputError as error:
            control.sendall(frame(InputError(str(error)))[0])
            return
        if warm_up:
            judge.warm_up()
        gc.freeze()  # or the collector would write to, and so copy, every shared page
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
        control.sendall(frame(judge.model)[0])
        while descriptors := socket.recv_fds(control, 1, 1)[1]:
            with socket.socket(fileno=descriptors[0]) as channel, suppress(OSError):
                if os.fork() == 0:
                    try:
                        _confine(config.limits.worker_memory_mb * MEGABYTE)
                        _work(judge, channel)
                    finally:
                        os._exit(0)
    with suppress(ChildProcessError):
        os.wait()  # with SIGCHLD ignored, this returns when the last worker has ended


def _confine(memory: int) -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # lets go of the template's socket
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with suppress(ValueError):  # a lower limit is in force already
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text(_OOM_SCORE)


def _work(judge: "Judge", channel: socket.socket) -> None:
    channel.setblocking(True)
    stream = os.fdopen(channel.fileno(), "rb", _READ_AHEAD, closefd=False)
    channel.sendall(frame(os.getpid())[0])
    # Waiting in `read`, a worker would also be woken when the daemon takes its last answer.
    arrival = select.poll()
    arrival.register(channel, select.POLLIN)
    while arrival.poll():
        (task, cpu_seconds), raw = read_frame(stream)
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        try:
            result = task.run(judge, raw)
        except Exception as error:
            result = Crash(locate(error))
        del raw
        channel.sendall(frame(result)[0])


if __name__ == "__main__":
    main()
