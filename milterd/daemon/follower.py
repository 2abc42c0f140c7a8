"""Polls the store from a thread, so that a slow or frozen database never holds up mail or exit."""

import asyncio
import threading
from contextlib import closing

from milterd.config import Config
from milterd.learning.models import last_model_dir
from milterd.learning.watch import Watcher
from milterd.log import Log, locate

POLL_SECONDS = 1.0
FIRST_POLL_SECONDS = 15.0


class Follower:
    def __init__(self, config: Config, log: Log) -> None:
        self.watcher = Watcher(config)
        self.model_dir = last_model_dir(config)  # the one that should serve
        self._settings = _store_settings(config)
        self._log = log
        self._polled, self._stop = threading.Event(), threading.Event()
        threading.Thread(target=self._follow, daemon=True).start()

    def suits(self, config: Config) -> bool:
        return _store_settings(config) == self._settings

    async def first_poll(self) -> None:
        await asyncio.to_thread(self._polled.wait, FIRST_POLL_SECONDS)

    def stop(self) -> None:
        self._stop.set()
        self._polled.set()

    def _follow(self) -> None:
        with closing(self.watcher):
            while not self._stop.is_set():
                try:
                    self.model_dir = self.watcher.poll()
                except Exception as error:
                    self._log.write("error", cause=locate(error))
                self._polled.set()
                self._stop.wait(POLL_SECONDS)


def _store_settings(config: Config) -> object:
    return config.state_dir, config.database, config.model, config.learning
