"""Holds mail, and releases it to each recipient at most once. Its tables are the history's.

A release first marks the mail `releasing`, in a transaction that only one process can win, and
then sends it. If it is cut short between the two, nobody knows whether the mail went: it stays
in the quarantine, and is sent again only when an admin says so.

Errors: InputError if mail cannot be released, and then nothing has changed; Unconfirmed;
StoreError from the database. Limits: `quarantine.store_mb`, which never evicts held mail.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from filters.errors import InputError
from milterd.config import MEGABYTE
from milterd.config.addresses import Address
from milterd.config.history import QuarantineSettings
from milterd.site import stats
from milterd.site.clock import read_clock
from milterd.site.database import Database, StoreError
from milterd.site.delivery import NotDelivered, Unconfirmed, deliver
from milterd.site.history import BATCH_ROWS, History, Item
from milterd.site.records import HeldState, Record, time_of
from milterd.site.reports import SECONDS_A_DAY
from milterd.site.search import owner_of

_IN_DOUBT = "it may have been delivered; if it was not, `milterd release --again` sends it"
_REFUSALS = {
    None: "is not held",
    "released": "was released already",
    "expired": "is no longer held: it has expired",
    "releasing": f"is being released, or its release was cut short, and {_IN_DOUBT}",
}


class Arrival(NamedTuple):
    """A message to be held."""

    record: Record
    raw: bytes
    # The same each time that a mail server which never got our answer sends one message again.
    attempt: str | None = None


class Quarantine:
    def __init__(self, database: Database) -> None:
        self._db, self._history = database, History(database)

    def hold(self, record: Record, raw: bytes, settings: QuarantineSettings) -> bool:
        return self.hold_all([Arrival(record, raw)], settings)[0]

    def hold_all(self, arrivals: Sequence[Arrival], settings: QuarantineSettings) -> list[bool]:
        """Whether there was room for each. Those are on disk when this returns."""
        jumped = read_clock(self._db)[1]
        with self._db.writing_history():
            return [self._hold(one, settings.store_mb * MEGABYTE, jumped) for one in arrivals]

    def withdraw(self, numbers: Sequence[int]) -> None:
        """Take back any of these holds that were written although the mail server was not told."""
        with self._db.writing_history():
            self._take_back(numbers)

    def release(
        self, record: Record, recipients: Sequence[str], via: Address, again: bool = False
    ) -> bytes:
        """Send the message as it came, less any X-Spam fields, and return it."""
        number, owners = record.number, set(map(owner_of, recipients))
        self._check(record, owners, again)
        raw = self._history.raw(number)
        if raw is None:
            raise InputError(f"{record.id}: is no longer held")
        from filters.reading.spam_tags import header_length, without_spam_fields

        length = header_length(raw)
        untagged = without_spam_fields(raw[:length]) + raw[length:]
        before: dict[str, HeldState] = {}

        def claim() -> None:
            with self._db.writing_history():
                before.update(self._check(record, owners, again))
                self._set(number, owners, "releasing")

        try:
            deliver(via, record.sender, recipients, untagged, record.client, claim)
        except NotDelivered as error:
            with suppress(StoreError), self._db.writing_history():
                for owner, state in before.items():
                    self._set(number, [owner], state)
            raise NotDelivered(f"{record.id}: is still held: {error}") from None
        except Unconfirmed as error:
            raise Unconfirmed(f"{record.id}: {error}, so {_IN_DOUBT}") from None
        try:
            with self._db.writing_history():
                self._set(number, owners, "released")
                stats.count(self._db, "released", 1)
        except StoreError as error:
            raise StoreError(f"{record.id}: was delivered, but is still listed: {error}") from None
        return raw

    def owners(self, since: int = 0) -> list[str]:
        """The people for whom incoming mail is held that has a number of `since` or more."""
        query = "SELECT DISTINCT owner FROM held WHERE waiting AND NOT outgoing AND id >= ?"
        return sorted(owner for (owner,) in self._db.run(query, since))

    def expire(self, settings: QuarantineSettings) -> bool:
        """Give up one batch of the mail that is past its time. False if there was none."""
        now, jumped = read_clock(self._db)
        cutoff = now - jumped - settings.keep_days * SECONDS_A_DAY
        oldest = self._db.run(
            "SELECT id, jumped FROM history WHERE id IN"
            " (SELECT DISTINCT id FROM held WHERE waiting ORDER BY id LIMIT ?)",
            BATCH_ROWS // 10,
        )
        expired = [number for number, row_jumped in oldest if time_of(number) - row_jumped < cutoff]
        if expired:
            with self._db.writing_history():
                for number in expired:
                    waiting = self._db.run(
                        "SELECT owner FROM held WHERE id = ? AND waiting", number
                    )
                    self._set(number, [owner for (owner,) in waiting], "expired")
                self._history.erase_mail(expired)
        return bool(expired)

    def _hold(self, arrival: Arrival, max_bytes: int, jumped: float) -> bool:
        record, raw, attempt = arrival
        if self._history.has(record.number):  # the answer to an earlier commit was lost
            return True
        # The earlier attempt is replaced, and not reused, since its host may yet withdraw it.
        earlier = self._db.run("SELECT DISTINCT id FROM held WHERE attempt = ?", attempt)
        self._take_back([number for (number,) in earlier])
        if self._history.room()["held"] + len(raw) > max_bytes:
            return False
        self._history.insert([Item(record, raw)], jumped, held=True)
        owners = set(map(owner_of, record.recipients))
        self._db.run_many(
            "INSERT INTO held VALUES (?, ?, 'held', TRUE, ?, ?)",
            [(record.number, owner, record.outgoing, attempt) for owner in owners],
        )
        return True

    def _take_back(self, numbers: Sequence[int]) -> None:
        untouched = [r for r in self._history.read(numbers) if set(r.states.values()) == {"held"}]
        if untouched:
            stats.count_messages(self._db, untouched, each=-1)
            self._history.erase([record.number for record in untouched])

    def _check(self, record: Record, owners: set[str], again: bool) -> dict[str, HeldState]:
        """The state for each of them, or InputError unless it may be released to them all."""
        states = dict(self._db.run("SELECT owner, state FROM held WHERE id = ?", record.number))
        for owner in sorted(owners):
            state = states.get(owner)
            if state != "held" and not (again and state == "releasing"):
                raise InputError(f"{record.id}: for {owner}, it {_REFUSALS[state]}")
        return {owner: states[owner] for owner in owners}

    def _set(self, number: int, owners: Collection[str], state: HeldState) -> None:
        self._db.run_many(
            "UPDATE held SET state = ?, waiting = ? WHERE id = ? AND owner = ? AND waiting",
            [(state, state in ("held", "releasing"), number, owner) for owner in owners],
        )
        self._history.stop_holding(number)
