"""Remembers budgeted work by the content it was done on, since a campaign repeats its picture.

A hit is charged to the budget like the work itself, and is used only where the work would have
come out the same. So the cache changes how long a message takes, and never its verdict.
"""

import pickle
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from filters.attachments.budget import Budget

MAX_BYTES = 8 * 1024 * 1024
ENTRY_BYTES = 600  # what Python needs beside the content

T = TypeVar("T")


@dataclass(frozen=True)
class _Entry(Generic[T]):
    result: T
    budget: Budget
    size: int


class Cache(Generic[T]):
    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._room = max_bytes
        # The key holds the allowance only where that cut the work short.
        self._entries: OrderedDict[tuple[bytes, float | None], _Entry[T]] = OrderedDict()

    def run(
        self, digest: bytes, work: Callable[[Budget], T], budget: Budget, share: float
    ) -> tuple[T, bool]:
        """Do `work` on a share of what is left. Returns its result, and whether it ran short."""
        allowance = budget.left * share
        entry = self._find(digest, allowance)
        if entry is None:
            own = Budget(allowance)
            try:
                result = work(own)
            except Exception:
                budget.take(own.spent)
                raise
            # Pickled only to be measured.
            entry = _Entry(result, own, ENTRY_BYTES + len(pickle.dumps(result)))
            self._keep((digest, allowance if own.ran_short else None), entry)
        budget.take(min(entry.budget.spent, budget.left))
        return entry.result, entry.budget.ran_short

    def _find(self, digest: bytes, allowance: float) -> _Entry[T] | None:
        for key in ((digest, allowance), (digest, None)):
            entry = self._entries.get(key)
            if entry and (entry.budget.ran_short or entry.budget.needed <= allowance):
                self._entries.move_to_end(key)
                return entry
        return None

    def _keep(self, key: tuple[bytes, float | None], entry: _Entry[T]) -> None:
        if replaced := self._entries.pop(key, None):
            self._room += replaced.size
        self._entries[key] = entry
        self._room -= entry.size
        while self._room < 0:
            self._room += self._entries.popitem(last=False)[1].size
