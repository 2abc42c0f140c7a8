"""The daemon's life: start, reload on SIGHUP, follow the model, and drain on SIGTERM.

A change of config or model is prepared in full, beside the old one, before it takes effect. If
any part fails, the old one goes on serving.

Errors: InputError at start only. Limits: mail in flight gets DRAIN_SECONDS to finish.
"""

import asyncio
import gc
import signal
from collections.abc import Coroutine
from contextlib import ExitStack
from pathlib import Path
from time import monotonic

from filters import STARTER_DIR
from filters.compiled import COMPILED, UNCOMPILED
from filters.errors import InputError
from milterd.config import Config, load_config
from milterd.daemon import systemd
from milterd.daemon.config_reader import read_config
from milterd.daemon.listeners import Listeners, endpoints
from milterd.log import Log, cause_of
from milterd.protocols.connections import Connections
from milterd.protocols.smtp.transaction import Relay
from milterd.service import Service
from milterd.site.follower import Follower
from milterd.workers.template import Template

TICK_SECONDS = 0.25
DRAIN_SECONDS = 30.0
RETRY_MODEL_SECONDS = 30.0
_SHORT_WAIT = 0.01


class Daemon:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._service = Service(load_config(path), Log())
        self.log, self._pool = self._service.log, self._service.pool
        self._connections = Connections(self._service.config.limits, self._service.metrics)
        self._listeners = Listeners(self._connections)
        self._relay = Relay(self._service)
        self._stopping = self._reload_wanted = False
        self._changing: asyncio.Task[None] | None = None
        self._refused_model: tuple[Path, float] | None = None  # and when to try it again

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, setattr, self, "_stopping", True)
        loop.add_signal_handler(signal.SIGHUP, setattr, self, "_reload_wanted", True)
        try:
            await self._start()
            while not self._stopping:
                self._begin_change()
                await self._tick(TICK_SECONDS)
            await self._drain()
        finally:
            self._pool.close()
        self.log.write("stopped")

    async def _start(self) -> None:
        config = self._service.config
        follower = Follower(config)
        await self._adopt(config, follower, fallback=STARTER_DIR)
        gc.freeze()
        while not (self._pool.can_judge or self._stopping):
            self._pool.supervise()
            await asyncio.sleep(_SHORT_WAIT)
        if not COMPILED:
            self.log.write("warning", text=UNCOMPILED)
        self._announce("ready")
        systemd.notify("READY=1")

    async def _tick(self, seconds: float) -> None:
        self._service.snapshot = self._follower.snapshot
        self._service.metrics.store_up.set(self._follower.healthy)
        self._pool.supervise()
        self._connections.drop_stalled()
        self._relay.hops.close_idle()
        systemd.feed_watchdog()
        await asyncio.sleep(seconds)

    async def _drain(self) -> None:
        systemd.notify("STOPPING=1")
        if self._changing:
            self._changing.cancel()
        await self._listeners.change_to([])
        self.log.write("stopping")
        deadline = monotonic() + DRAIN_SECONDS
        while self._connections.open and monotonic() < deadline:
            self._connections.drop_idle()
            await self._tick(_SHORT_WAIT)
        for guard in list(self._connections.open):
            guard.dismiss()
        self._follower.stop()
        self._relay.hops.close_idle(everything=True)
        await self._follower.recorder.stopped()
        await asyncio.sleep(_SHORT_WAIT)

    def _begin_change(self) -> None:
        if self._changing and not self._changing.done():
            return
        if self._reload_wanted:
            self._reload_wanted = False
            change = self._reload()
        elif model_dir := self._model_to_load():
            change = self._change_model(model_dir)
        else:
            return
        self._changing = asyncio.create_task(self._attempt(change))

    async def _attempt(self, change: Coroutine[None, None, str]) -> None:
        try:
            self._announce(await change)
            self._service.metrics.reloads.labels("done").inc()
        except Exception as error:
            self.log.write("change_refused", cause=cause_of(error))
            self._service.metrics.reloads.labels("refused").inc()

    def _model_to_load(self) -> Path | None:
        wanted, template = self._follower.model_dir, self._template
        refused, retry_at = self._refused_model or (None, 0.0)
        if wanted != refused or monotonic() >= retry_at:
            return None if template.alive and wanted == template.model_dir else wanted
        # Workers that outlive their template still hold the good model. After them, mail must flow.
        return None if template.alive or self._pool.can_judge else STARTER_DIR

    async def _change_model(self, model_dir: Path) -> str:
        config = self._service.config
        self._pool.change_to(await self._load(config, model_dir), config)
        return "model_loaded"

    async def _load(self, config: Config, model_dir: Path) -> Template:
        try:
            return await Template.start(config, model_dir)
        except (InputError, OSError):
            if model_dir != STARTER_DIR:
                self._refused_model = model_dir, monotonic() + RETRY_MODEL_SECONDS
            raise

    async def _reload(self) -> str:
        config, old = await read_config(self._path), self._follower
        follower = old if old.suits(config) else Follower(config)
        try:
            await self._adopt(config, follower, fallback=self._template.model_dir)
        finally:
            for unused in {old, follower} - {self._follower}:
                unused.stop()
        return "reloaded"

    async def _adopt(self, config: Config, follower: Follower, fallback: Path) -> None:
        """A damaged promoted version gives way to `fallback`. One named in the config does not."""
        await follower.first_poll()
        try:
            template = await self._load(config, follower.model_dir)
        except InputError as error:
            if config.model or follower.model_dir == fallback:
                raise
            self.log.write("change_refused", cause=str(error))
            template = await self._load(config, fallback)
        with ExitStack() as undo:
            undo.callback(template.kill)
            await self._listeners.change_to(endpoints(config, self._service, self._relay))
            undo.pop_all()
        self._service.follower, self._service.snapshot = follower, follower.snapshot
        self._service.configure(config)
        self._connections.limits = config.limits
        self._pool.change_to(template, config)

    @property
    def _follower(self) -> Follower:
        return self._service.follower

    @property
    def _template(self) -> Template:
        assert self._pool.template
        return self._pool.template

    def _announce(self, event: str) -> None:
        listeners = {k: str(v.listen) for k, v in self._service.config.listeners.items()}
        self.log.write(event, model=self._template.model.id, **listeners)
