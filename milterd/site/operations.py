"""The daily work on history, quarantine and lists, for the commands and the console alike.

`Operations(store)` acts for an admin. `Operations(store, user)` reaches only that person's lists
and the mail that was held for them, and shows no other recipient. Each call is a few short
statements, so a caller may take its time between calls without holding up the daemon's writes.

Errors: InputError with one line for a person to read, or NeedsAdmin; StoreError from the database.
Limits: MAX_PAGE records in one search.
"""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from filters.errors import InputError
from milterd.config.addresses import Address
from milterd.policy.lists import SITE, is_pattern, parse_entry
from milterd.policy.names import checked_user
from milterd.policy.reporters import ADMIN
from milterd.site.history import History
from milterd.site.lists import Kind, Listed
from milterd.site.quarantine import Quarantine
from milterd.site.records import Record, first_number_at, number_of, unknown
from milterd.site.reports import Entry
from milterd.site.search import Query, owner_of
from milterd.site.stats import Stats, read_stats
from milterd.site.store import Store

MAX_PAGE = 10_000


class NeedsAdmin(InputError):
    """A user asked for what only an admin may do."""


class Done(NamedTuple):
    """What an operation did."""

    changed: tuple[str, ...] = ()  # the recipients who got a release, or the entries that moved
    taught: bool = False  # whether the filter has the message as a report
    undo: str | None = None  # for `Operations.undo`


class Operations:
    def __init__(
        self, store: Store, user: str | None = None, prepare: Callable[[bytes], Entry] | None = None
    ) -> None:
        """`prepare` parses a reported message. A long-lived process has a worker do that."""
        self._prepare = prepare or self._prepare_here
        self._store, self._db, self._config = store, store.database, store.config
        self._user = None if user is None else owner_of(checked_user(user))
        self._history, self._lists = History(self._db), store.lists
        self._quarantine = Quarantine(self._db)

    def search(self, query: Query, limit: int = 50) -> list[Record]:
        """Newest first."""
        if self._user is not None:  # else a user could guess at the other recipients
            query = replace(query, to="")
        found = self._history.search(query, min(limit, MAX_PAGE), self._user)
        return [self._as_seen(record) for record in found]

    def record(self, id: str) -> Record:
        for record in map(self._as_seen, self._history.read([number_of(id)])):
            if self._user is None or (record.states and not record.outgoing):
                return record
        raise unknown(id)

    def mail(self, id: str) -> bytes | None:
        """The message as it came, if its body was kept."""
        return self._history.raw(self.record(id).number)

    def people_with_held_mail(self, since: float = 0.0) -> list[str]:
        self._require_admin("see for whom mail is held")
        return self._quarantine.owners(first_number_at(since))

    def stats(self, days: int = 7) -> Stats:
        self._require_admin("see the site's figures")
        return read_stats(self._db, days)

    def release(self, id: str, to: Sequence[str] = (), again: bool = False) -> Done:
        """Deliver held mail, by default to all for whom it is held, and report it as ham."""
        record = self.record(id)
        if record.needs_admin or again:
            self._require_admin("release this message")
        owners = set(map(owner_of, to))
        if missing := owners - set(map(owner_of, record.states)):
            raise InputError(f"{record.id}: is not held for {min(missing)}")
        if not record.states:
            raise InputError(f"{record.id}: is not in the quarantine")
        recipients = [name for name in record.states if owner_of(name) in owners]
        # With nobody left to release it to, the quarantine is asked anyway, and says why not.
        waiting = [name for name in record.held_for if again or record.states[name] == "held"]
        recipients = recipients or waiting or record.held_for or list(record.states)
        raw = self._quarantine.release(record, recipients, self._release_address(), again)
        try:
            taught = self._label(record.number, False, raw)
        except InputError:  # the mail has gone, and must not seem to have failed
            taught = False
        return Done(tuple(recipients), taught)

    def report(self, id: str, spam: bool) -> Done:
        """Without a kept body nothing is taught: the label is only shown and counted."""
        number = self.record(id).number
        before = self._db.value(
            "SELECT spam FROM history_labels WHERE id = ? AND reporter = ?", number, self._reporter
        )
        taught = self._label(number, spam, self._history.raw(number))
        return Done(taught=taught, undo=json.dumps(["report", id, before]))

    def lists(self, owner: str | None = None) -> list[Listed]:
        """Here and below, `owner` is by default the site for an admin, and else the user."""
        return self._lists.of(self._owner(owner))

    def people_with_lists(self) -> list[str]:
        self._require_admin("see who has lists")
        return [owner for owner in self._lists.owners() if owner != SITE]

    def put(self, kind: Kind | None, senders: Iterable[str], owner: str | None = None) -> Done:
        """Allow or block these senders, or for None take them off both lists."""
        return self.put_each(dict.fromkeys(senders, kind), owner)

    def put_each(self, kinds: Mapping[str, Kind | None], owner: str | None = None) -> Done:
        owner = self._owner(owner)
        before = self._lists.change(owner, {parse_entry(e): kind for e, kind in kinds.items()})
        return Done(tuple(before), undo=json.dumps(["lists", owner, before]) if before else None)

    def put_sender(self, kind: Kind, id: str, owner: str | None = None) -> Done:
        """Allow or block the address in a message's From, or else its envelope sender."""
        record = self.record(id)
        address = record.author or record.sender
        # A stranger's address must never turn into a pattern or a whole domain.
        if is_pattern(address) or "@" not in parse_entry(address or "none.invalid"):
            raise InputError(f"{record.id}: has no sender's address that could be listed")
        return self.put(kind, [address], owner)

    def undo(self, token: str) -> None:
        """The token is not trusted: it can do only what this person could do anyway."""
        try:
            kind, subject, before = json.loads(token)
        except (ValueError, TypeError, RecursionError):
            kind = subject = before = None
        match kind, subject, before:
            case "report", str(), None:
                self._unlabel(self.record(subject).number)
            case "report", str(), int():
                self.report(subject, bool(before))
            case "lists", str(), dict() if all(
                k in ("allow", "block", None) for k in before.values()
            ):
                self.put_each(before, subject or None)
            case _:
                raise InputError("that cannot be undone")

    def _prepare_here(self, raw: bytes) -> Entry:
        from milterd.site.entries import prepare

        return prepare(self._config, raw)

    @property
    def _reporter(self) -> str:
        return self._user or ADMIN

    def _label(self, number: int, spam: bool, raw: bytes | None) -> bool:
        digest = None
        if raw is not None:
            entry = self._prepare(raw)
            self._store.apply([entry], "spam" if spam else "ham", self._reporter)
            digest = entry.digest
        with self._db.writing_history():
            if self._history.has(number):
                self._db.run(
                    "INSERT INTO history_labels VALUES (?, ?, ?, ?, ?) ON CONFLICT (id, reporter)"
                    " DO UPDATE SET spam = excluded.spam, labelled = excluded.labelled",
                    *(number, self._reporter, spam, time.time(), digest),
                )
        return digest is not None

    def _unlabel(self, number: int) -> None:
        whose = "FROM history_labels WHERE id = ? AND reporter = ?"
        if digest := self._db.value(f"SELECT digest {whose}", number, self._reporter):
            self._store.reports.withdraw(digest, self._reporter)
            self._store.people.forget_messages([digest], self._reporter)
        with self._db.writing_history():
            self._db.run(f"DELETE {whose}", number, self._reporter)

    def _release_address(self) -> Address:
        via = self._config.site.deliver_via
        if self._config.proxy and via == self._config.proxy.listen:
            raise InputError(
                "site.deliver_via: is milterd's own proxy, which would filter it again"
            )
        return via

    def _as_seen(self, record: Record) -> Record:
        if self._user is None:
            return record
        states = {name: s for name, s in record.states.items() if owner_of(name) == self._user}
        return replace(record, recipients=tuple(states), states=states, label=None)

    def _owner(self, owner: str | None) -> str:
        named = owner_of(checked_user(owner)) if owner is not None else self._user or SITE
        if named != self._user:
            self._require_admin("see or change another's lists")
        return named

    def _require_admin(self, what: str) -> None:
        if self._user is not None:
            raise NeedsAdmin(f"only an admin can {what}")
