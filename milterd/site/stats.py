"""Counts for each local day. They hold no address, and outlive the records that they count.

Errors: StoreError from the database. Limits: a summary of MAX_DAYS.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from filters.errors import InputError
from milterd.config import MEGABYTE
from milterd.site.database import Database
from milterd.site.records import OUTCOMES, Record

MAX_DAYS = 3660
# `unrecorded` is the gap: messages that were handled while the store could not be written.
KINDS = (*OUTCOMES, "released", "reported_spam", "reported_ham", "unrecorded")
_HEADINGS = {
    "accept": "clean",
    "tag": "tagged",
    "quarantine": "held",
    "reject": "refused",
    "defer": "deferred",
    "released": "released",
    "reported_spam": "+spam",
    "reported_ham": "+ham",
}


@dataclass(frozen=True)
class Stats:
    days: dict[date, dict[str, int]]  # oldest first, each with all of KINDS
    held: int  # messages that wait in the quarantine now
    held_bytes: int

    @property
    def totals(self) -> dict[str, int]:
        """Each of KINDS, and `messages` and `spam`."""
        totals = {kind: sum(day[kind] for day in self.days.values()) for kind in KINDS}
        spam = totals["tag"] + totals["quarantine"] + totals["reject"]
        return {"messages": totals["accept"] + spam, "spam": spam, **totals}


def count(database: Database, kind: str, more: int, day: date | None = None) -> None:
    """Call it within a transaction."""
    if more:
        database.run(
            "INSERT INTO history_days VALUES (?, ?, ?) ON CONFLICT (day, kind)"
            " DO UPDATE SET count = history_days.count + excluded.count",
            *(str(day or date.today()), kind, more),
        )


def count_messages(database: Database, records: Iterable[Record], each: int = 1) -> None:
    found = Counter((date.fromtimestamp(record.time), record.action) for record in records)
    for (day, action), messages in found.items():
        count(database, action, messages * each, day)


def read_stats(database: Database, days: int) -> Stats:
    """Today and the days before it."""
    if not 1 <= days <= MAX_DAYS:
        raise InputError(f"the number of days must be from 1 to {MAX_DAYS}")
    first = date.today() - timedelta(days - 1)
    counts: dict[date, Counter[str]] = defaultdict(Counter)
    for day, kind, number in database.run("SELECT * FROM history_days WHERE day >= ?", str(first)):
        counts[date.fromisoformat(day)][kind] = number
    start = time.mktime(first.timetuple())
    for when, spam in database.run(
        "SELECT reported, spam FROM reports WHERE reported >= ? UNION ALL"
        " SELECT labelled, spam FROM history_labels WHERE labelled >= ? AND digest IS NULL",
        *(start, start),
    ):
        counts[datetime.fromtimestamp(when).date()][
            "reported_spam" if spam else "reported_ham"
        ] += 1
    period = [first + timedelta(n) for n in range(days)]
    return Stats(
        {day: {kind: counts[day][kind] for kind in KINDS} for day in period},
        database.value("SELECT count(DISTINCT id) FROM held WHERE waiting"),
        database.value("SELECT bytes FROM history_room WHERE kind = 'held'"),
    )


def summary(stats: Stats) -> str:
    """A table of the days, and what it comes to, in plain text."""
    totals, days = stats.totals, list(stats.days)
    rows = [("day", *_HEADINGS.values())]
    for name, counts in (*stats.days.items(), ("total", totals)):
        rows.append((str(name), *(f"{counts[kind]:,}" for kind in _HEADINGS)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    share = f" ({totals['spam'] / totals['messages']:.1%})" if totals["messages"] else ""
    lines = [
        f"From {days[0]} to {days[-1]}",
        f"Messages: {totals['messages']:,}. Spam: {totals['spam']:,}{share}.",
        f"In the quarantine now: {stats.held:,} ({stats.held_bytes / MEGABYTE:,.1f} MB).",
    ]
    if gap := totals["unrecorded"]:
        lines.append(f"Not counted or recorded, since the store could not be written: {gap:,}.")
    table = ["  ".join([day.ljust(10), *map(str.rjust, row, widths[1:])]) for day, *row in rows]
    return "\n".join([*lines, "", *table, "", "+spam and +ham were reported by users or admins."])
