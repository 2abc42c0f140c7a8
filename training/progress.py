"""Progress bars, drawn only when standard error is a terminal, so cron stays silent."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    return tqdm(items, desc=label, total=total, disable=None, leave=False)


def working_on(label: str) -> AbstractContextManager[object]:
    """Shows the label during one long step."""
    return tqdm(desc=label, bar_format="{desc}", disable=None, leave=False)
