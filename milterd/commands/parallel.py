"""Map a function over a stream on every core, in order and in bounded memory.

The processes are forked, so they share the loaded model. A short stream starts none.
"""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, TypeVar

from filters.errors import InputError
from milterd.cores import usable_cores

T = TypeVar("T")
R = TypeVar("R")

_BATCH_ITEMS = 32
_BATCH_BYTES = 500_000
# How far each process may run ahead of a slow batch, such as one with a picture to read.
_AHEAD_BATCHES = 64
_AHEAD_BYTES = 16_000_000

_function: Callable[[Any], Any]  # set in each child: a closure can be inherited but not pickled


def ordered_map(
    function: Callable[[T], R], items: Iterable[T], size: Callable[[T], int]
) -> Iterator[R]:
    """If `items` raises InputError, the results before it still come first."""
    failure: list[InputError] = []
    batches = _batches(items, size, failure)
    yield from map(function, next(batches, []))
    processes = usable_cores()
    for batch in batches:
        if processes == 1:
            yield from map(function, batch)
        else:
            yield from _in_processes(function, chain([batch], batches), size, processes)
    if failure:
        raise failure[0]


def _batches(
    items: Iterable[T], size: Callable[[T], int], failure: list[InputError]
) -> Iterator[list[T]]:
    batch: list[T] = []
    weight = 0
    try:
        for item in items:
            batch.append(item)
            weight += size(item)
            if len(batch) == _BATCH_ITEMS or weight >= _BATCH_BYTES:
                yield batch
                batch, weight = [], 0
    except InputError as error:
        failure.append(error)
    if batch:
        yield batch


def _in_processes(
    function: Callable[[T], R], batches: Iterator[list[T]], size: Callable[[T], int], processes: int
) -> Iterator[R]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(processes, get_context("fork"), _adopt, (function,))
    try:
        pending: deque[Future[list[R]]] = deque()
        weights: deque[int] = deque()
        for batch in batches:
            pending.append(pool.submit(_run, batch))
            weights.append(sum(map(size, batch)))
            while pending and (pending[0].done() or _is_far_ahead(weights, processes)):
                weights.popleft()
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenProcessPool as error:
        raise InputError("a scanning process was killed, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _is_far_ahead(weights: deque[int], processes: int) -> bool:
    is_heavy = len(weights) > processes and sum(weights) > _AHEAD_BYTES * processes
    return is_heavy or len(weights) > _AHEAD_BATCHES * processes


def _adopt(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(batch: list[Any]) -> list[Any]:
    return [_function(item) for item in batch]
