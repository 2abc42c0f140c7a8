"""Reads the config for a reload in a process of its own, so that mail flows meanwhile.

Long lists take seconds to parse, and a thread would hold the interpreter's lock for that time.
The process writes a pickled Config or InputError to its standard output.

Errors: InputError, as from `load_config`. Limits: READ_SECONDS.
"""

import asyncio
import gc
import os
import pickle
import subprocess
import sys
from pathlib import Path

from filters.errors import InputError
from milterd.config import DEFAULT_PATH, Config, load_config

READ_SECONDS = 120.0


async def read_config(path: Path | None) -> Config:
    try:
        done = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-P", "-m", __name__, *([str(path)] if path else [])],
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # a second SIGHUP to the daemon's group must not end it
            timeout=READ_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        cause = "the process reading it died or stalled"
        raise InputError(f"{path or DEFAULT_PATH}: {cause}") from None
    answer: Config | InputError = await asyncio.to_thread(pickle.loads, done.stdout)
    if isinstance(answer, InputError):
        raise answer
    return answer


def _answer(path: Path | None) -> Config | InputError:
    try:
        config = load_config(path)
    except InputError as error:
        return InputError(str(error))
    # These lookup tables are made at their first use, which must not fall to the daemon.
    _ = config.site.names, config.policy.overrides
    _ = config.policy.allow.names, config.policy.block.names
    return config


if __name__ == "__main__":
    gc.disable()  # parsing makes millions of objects, and no garbage
    pickle.dump(_answer(Path(sys.argv[1]) if sys.argv[1:] else None), sys.stdout.buffer)
