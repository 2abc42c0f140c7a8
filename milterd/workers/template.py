"""The daemon's handle on a template process: one config and one model, ready to fork workers.

Errors: `Template.start` raises InputError if the model or the config cannot be loaded.
"""

import asyncio
import os
import socket
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config
from milterd.workers.channel import frame, is_whole, value_of

START_SECONDS = 120.0
# glibc would give each large buffer back at once, and the next message would fault it in again.
_KEEP_FREED_MEMORY = {
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(32 << 20),
}


@dataclass(frozen=True)
class ModelInfo:
    id: str
    created: datetime


class Template:
    model: ModelInfo

    def __init__(self, model_dir: Path) -> None:
        self.model_dir = model_dir
        self._control, theirs = socket.socketpair()
        self._control.setblocking(False)
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "milterd.workers.children"],
                stdin=theirs.fileno(),
                env=_KEEP_FREED_MEMORY | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )

    @classmethod
    async def start(cls, config: Config, model_dir: Path) -> "Template":
        template = cls(model_dir)
        try:
            async with asyncio.timeout(START_SECONDS):
                template.model = await template._load(config)
        except BaseException as error:
            template.kill()
            if isinstance(error, OSError):
                raise InputError(f"{model_dir}: the process loading it died or stalled") from None
            raise
        return template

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
