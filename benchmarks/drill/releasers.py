"""Two admins, each with a connection of their own, who race to release all mail as it is held."""

import threading
from contextlib import suppress

from filters.errors import InputError
from harness.ledger import number_in
from milterd.site.operations import MAX_PAGE, Operations
from milterd.site.search import Query
from milterd.site.store import Store

ADMINS = 2
PAUSE_SECONDS = 0.3


class Releasers:
    def __init__(self, config, ledger):
        self._config, self._ledger = config, ledger
        self._stopped = threading.Event()
        self._threads = [threading.Thread(target=self._run) for _ in range(ADMINS)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *error):
        self._stopped.set()
        for thread in self._threads:
            thread.join()

    def finish(self):
        """Release what is left, and also what a fault left in doubt."""
        self.__exit__()
        with Store(self._config) as store:
            admin = Operations(store)
            for record in admin.search(Query(held=True), MAX_PAGE):
                in_doubt = "releasing" in record.states.values()
                self._allow(record, "again" if in_doubt else "once")
                admin.release(record.id, again=in_doubt)

    def _run(self):
        while not self._stopped.wait(PAUSE_SECONDS):
            with suppress(InputError), Store(self._config) as store:
                admin = Operations(store)
                for record in admin.search(Query(held=True)):
                    self._allow(record, "once")
                    with suppress(InputError):
                        admin.release(record.id)

    def _allow(self, record, how):
        self._ledger.releases.setdefault(number_in(record.recipients), set()).add((record.id, how))
