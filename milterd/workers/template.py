"""The daemon's handle on a template process: one config and one model, ready to fork workers.

The daemon starts it as a new program, since the daemon has threads and holds the site's state.
`scan` forks it before it has either, and so does not wait for the same imports twice.

Errors: `Template.load` raises InputError if the model or the config cannot be loaded.
"""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config
from milterd.workers.channel import ModelInfo, frame, is_whole, value_of

START_SECONDS = 120.0
# glibc would give each large buffer back at once, and the next message would fault it in again.
_KEEP_FREED_MEMORY = {
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(32 << 20),
}


class Template:
    model: ModelInfo
    model_dir: Path

    def __init__(self, forked: bool = False) -> None:
        self._control, theirs = socket.socketpair()
        self._control.setblocking(False)
        with theirs:
            self._process = _Fork(theirs) if forked else _spawn(theirs)

    @classmethod
    async def start(cls, config: Config, model_dir: Path) -> "Template":
        template = cls()
        await template.load(config, model_dir)
        return template

    async def load(self, config: Config, model_dir: Path) -> None:
        """If this fails, the process is ended."""
        self.model_dir = model_dir
        try:
            async with asyncio.timeout(START_SECONDS):
                self.model = await self._load(config)
        except BaseException as error:
            self.kill()
            if isinstance(error, OSError):
                raise InputError(f"{model_dir}: the process loading it died or stalled") from None
            raise

    async def _load(self, config: Config) -> ModelInfo:
        loop, data = asyncio.get_running_loop(), b""
        await loop.sock_sendall(self._control, frame((config, self.model_dir))[0])
        while not is_whole(data):
            if not (block := await loop.sock_recv(self._control, 4096)):
                raise ConnectionResetError
            data += block
        answer: ModelInfo | InputError = value_of(data)
        if isinstance(answer, InputError):
            raise answer
        return answer

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def fork(self) -> socket.socket:
        """The socket of a new worker. If none could be made, it is simply at its end."""
        ours, theirs = socket.socketpair()
        with theirs, suppress(OSError):
            socket.send_fds(self._control, [b"w"], [theirs.fileno()])
        return ours

    def retire(self) -> None:
        """It ends after its last worker."""
        self._control.close()

    def kill(self) -> None:
        self._control.close()
        self._process.kill()
        self._process.wait()


def _spawn(control: socket.socket) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "milterd.workers.children"],
        stdin=control.fileno(),
        env=_KEEP_FREED_MEMORY | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )


class _Fork:
    """A copy of this process as the template, with those methods of Popen that Template uses."""

    def __init__(self, control: socket.socket) -> None:
        from milterd.workers import children

        self._status: int | None = None
        self._pid = os.fork()
        if self._pid == 0:
            try:
                os.dup2(control.fileno(), 0)
                # Holding the parent's end of the socket, it would outlive a parent that is killed.
                os.closerange(3, os.sysconf("SC_OPEN_MAX"))
                children.main(warm_up=False)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(0)

    def poll(self) -> int | None:
        return self.wait(os.WNOHANG)

    def wait(self, options: int = 0) -> int | None:
        if self._status is None:
            pid, status = os.waitpid(self._pid, options)
            self._status = status if pid else None
        return self._status

    def kill(self) -> None:
        if self._status is None:
            os.kill(self._pid, signal.SIGKILL)
