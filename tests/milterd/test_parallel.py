import time

import pytest

from filters.errors import InputError
from milterd.commands import parallel


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 2)


def test_results_keep_their_order_and_come_before_a_failure():
    def items():
        yield from range(500)
        raise InputError("unreadable")

    results = []
    with pytest.raises(InputError):
        results.extend(parallel.ordered_map(lambda number: -number, items(), lambda _: 1))
    assert results == [-number for number in range(500)]


@pytest.mark.parametrize(("size", "most"), [(1, 130 * 32), (50_000_000, 3)])
def test_reading_ahead_of_a_slow_item_is_bounded(size, most):
    taken, slow = [], 32

    def items():
        for number in range(10_000):
            taken.append(number)
            yield number

    def work(number):
        time.sleep(0.5 if number == slow else 0)
        return number

    for number in parallel.ordered_map(work, items(), lambda _: size):
        if number == slow:
            break
    assert len(taken) - slow <= most
