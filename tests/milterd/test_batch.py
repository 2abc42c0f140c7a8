import asyncio

import pytest

from filters.errors import InputError
from milterd.commands import batch


def collect(results, work, items, size=1, until=None):
    async def run():
        async for result in batch.in_order(work, items, lambda _: size):
            if result == until:
                break
            results.append(result)

    asyncio.run(run())


def test_results_keep_their_order_and_come_before_a_failure():
    def items():
        yield from range(500)
        raise InputError("unreadable")

    async def work(number):
        await asyncio.sleep(number % 3 / 1000)
        return -number

    results = []
    with pytest.raises(InputError):
        collect(results, work, items())
    assert results == [-number for number in range(500)]


@pytest.mark.parametrize(("size", "most"), [(1, batch.AHEAD_ITEMS), (100_000_000, 1)])
def test_reading_ahead_of_a_slow_item_is_bounded(size, most):
    taken, slow = [], 32

    def items():
        for number in range(10_000):
            taken.append(number)
            yield number

    async def work(number):
        await asyncio.sleep(0.5 if number == slow else 0)
        return number

    collect([], work, items(), size, until=slow)
    assert len(taken) - slow <= most
