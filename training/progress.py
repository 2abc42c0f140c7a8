"""Progress bars, drawn only when standard error is a terminal, so cron stays silent.

tqdm is slow to import, and Dovecot runs `learn` for each message, so it is loaded only to draw.
"""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

T = TypeVar("T")


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, desc=label, total=total, leave=False)


def working_on(label: str) -> AbstractContextManager[object]:
    """Shows the label during one long step."""
    if not sys.stderr.isatty():
        return nullcontext()
    from tqdm import tqdm

    return tqdm(desc=label, bar_format="{desc}", leave=False)
