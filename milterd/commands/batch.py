"""Runs the service without sockets, for `scan` and `eval`, so that they judge as the daemon does.

A message that defeats a worker gets the daemon's fallbacks, and the batch goes on. Attachments are
read whatever the text scored. There is no envelope: lists see the From address alone, and only
reports that hold for everyone count.

Limits: reading stays at most AHEAD_ITEMS ahead of the output, with BUSY_BYTES being judged.
"""

import argparse
import asyncio
import os
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from filters import STARTER_DIR
from filters.errors import InputError
from milterd.config import DEFAULT_PATH, Config, load_config
from milterd.errors import Deferred
from milterd.log import Log
from milterd.policy.facts import Snapshot
from milterd.service import Service
from milterd.site.store import read_site
from milterd.workers.pool import usable_cores
from milterd.workers.template import Template

AHEAD_ITEMS = 2000
BUSY_BYTES = 64 << 20
BUSY_PER_CORE = 4  # few enough that none waits a minute for a worker
SUPERVISE_SECONDS = 0.25

Item = TypeVar("Item")
Result = TypeVar("Result")


def add_model_choice(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-c", "--config", metavar="FILE", type=Path, help=f"default: {DEFAULT_PATH}, if readable")
    add("--model", metavar="DIR", type=Path, help="default: the config's, else the starter")


@asynccontextmanager
async def running_service(args: argparse.Namespace, forked: bool = False) -> AsyncIterator[Service]:
    """A service with a worker for each core.

    `forked` workers start sooner, but all that the command has loaded counts against their memory.
    """
    template = Template(forked)
    try:
        config, model_dir, snapshot = _chosen_site(args)
        await template.load(config, model_dir)
    except BaseException:
        template.kill()
        raise
    service = Service(config, Log(silent=True), thorough=True)
    service.snapshot = snapshot
    service.pool.change_to(template, config)
    supervisor = asyncio.create_task(_supervise(service))
    try:
        yield service
    except Deferred:
        raise InputError("the scanning processes were killed, perhaps for lack of memory") from None
    finally:
        supervisor.cancel()
        service.pool.close()


def _chosen_site(args: argparse.Namespace) -> tuple[Config, Path, Snapshot]:
    """A model named without a config is used by itself."""
    config, model_dir, snapshot = Config(), args.model or STARTER_DIR, Snapshot()
    if args.config or (not args.model and os.access(DEFAULT_PATH, os.R_OK)):
        config = load_config(args.config)
        model_dir, snapshot = read_site(replace(config, model=args.model or config.model))
    limits = replace(config.limits, queue=AHEAD_ITEMS, picture_queue=AHEAD_ITEMS)
    config = replace(config, workers="auto", picture_workers=usable_cores(), limits=limits)
    return config, model_dir, snapshot


async def _supervise(service: Service) -> None:
    while True:
        await asyncio.sleep(SUPERVISE_SECONDS)
        service.pool.supervise()


async def in_order(
    work: Callable[[Item], Awaitable[Result]], items: Iterable[Item], size: Callable[[Item], int]
) -> AsyncIterator[Result]:
    """Work on several items at once. If `items` raises, the results before it still come first."""
    results: deque[asyncio.Future[Result]] = deque()
    busy: dict[asyncio.Future[Result], int] = {}  # with the size of each
    most_busy, one_ended = BUSY_PER_CORE * usable_cores(), asyncio.Event()
    failure = None

    def on_end(result: asyncio.Future[Result]) -> None:
        del busy[result]
        one_ended.set()

    try:
        try:
            for item in items:
                results.append(asyncio.ensure_future(work(item)))
                busy[results[-1]] = size(item)
                results[-1].add_done_callback(on_end)
                while len(busy) >= most_busy or sum(busy.values()) > BUSY_BYTES:
                    one_ended.clear()
                    await one_ended.wait()
                while results and (results[0].done() or len(results) >= AHEAD_ITEMS):
                    yield await results.popleft()
        except InputError as error:
            failure = error
        while results:
            yield await results.popleft()
    finally:
        for result in results:
            result.cancel()
    if failure:
        raise failure
