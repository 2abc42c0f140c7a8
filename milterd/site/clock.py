"""Keeps a wrong clock from making stored mail seem old.

A running daemon looks at the time every minute. When the time is more than MAX_STEP_SECONDS from
the last look, either the clock is wrong or the site was off. The two cannot be told apart, and
erasing cannot be undone, so such a jump does not count as time that has passed.

The store keeps the sum of all jumps, and a row keeps that sum as it was when the row was written.
Wall time less the sum is steady: if the clock goes from day 10 to day 410, the sum is 400, and
a row of day 9 is one day old.
"""

import time

from milterd.site.database import Database

MAX_STEP_SECONDS = 2 * 86_400
NOTE_EVERY_SECONDS = 3600


def read_clock(database: Database) -> tuple[float, float]:
    """The wall time, and the sum of its jumps. Call it outside a transaction."""
    now = time.time()
    seen, jumped = database.run("SELECT clock_seen, jumped FROM state")[0]
    if abs(now - seen) < NOTE_EVERY_SECONDS:
        return now, jumped
    with database.writing():
        seen, jumped = database.run("SELECT clock_seen, jumped FROM state")[0]
        if abs(now - seen) > MAX_STEP_SECONDS:
            jumped += now - seen
        database.run("UPDATE state SET clock_seen = ?, jumped = ?", now, jumped)
    return now, jumped
