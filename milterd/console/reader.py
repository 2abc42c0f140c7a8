"""Has mail read by supervised workers, so that the console's own process never parses any.

They start when first needed, and again when another model serves. Pages call in from their threads.

Errors: InputError if the model cannot be loaded, or the workers are overloaded or killed.
"""

import asyncio
from collections.abc import Coroutine
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from filters.errors import InputError
from milterd.config import Config
from milterd.errors import Deferred
from milterd.log import Log
from milterd.policy.facts import Envelope
from milterd.service import Checked, Service
from milterd.site.reports import Entry
from milterd.site.store import Store
from milterd.workers.tasks import Detail
from milterd.workers.template import Template

Result = TypeVar("Result")


class Reader:
    def __init__(self, config: Config) -> None:
        self._config = replace(config, workers=1, picture_workers=1)
        self._service = Service(self._config, Log(silent=True), thorough=True)
        self.pool = self._service.pool
        self._loop = asyncio.get_running_loop()
        self._starting = Lock()
        self._version: str | None = None

    def explain(self, store: Store, content: bytes | str) -> Checked:
        """`content` is a raw message, or a text with no header."""
        self._start_workers(store)
        return self._wait(self._service.check(Envelope(), content, detail=Detail.EXPLANATION))

    def check(self, store: Store, content: bytes | str) -> Checked:
        """The same, with the site's lists and reports as they are now."""
        self._service.snapshot = store.snapshot()
        return self.explain(store, content)

    def prepare_report(self, store: Store, raw: bytes) -> Entry:
        self._start_workers(store)
        return self._wait(self.pool.prepare_report(raw))

    def _start_workers(self, store: Store) -> None:
        with self._starting:
            version, template = store.versions.serving(), self.pool.template
            if version != self._version or not (template and template.alive):
                self._wait(self._load(self._config.model or store.serving_model_dir()))
                self._version = version

    async def _load(self, model_dir: Path) -> None:
        self.pool.change_to(await Template.start(self._config, model_dir), self._config)

    def _wait(self, work: Coroutine[Any, Any, Result]) -> Result:
        try:
            return asyncio.run_coroutine_threadsafe(work, self._loop).result()
        except Deferred:
            raise InputError("the message could not be read just now; try again") from None
