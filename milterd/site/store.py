"""The open store, migrated to this release's schema.

Most commands only read a few rows, and the filters take half a second to import. So this module,
and those that it imports, load them only within the functions that parse mail or make a snapshot.

Errors: StoreError from the database; OSError from the disk.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Self

from filters import STARTER_DIR
from milterd.config import MEGABYTE, Config
from milterd.policy.people_facts import Fact, Kind
from milterd.policy.reporters import ADMIN, Label, Report
from milterd.site.database import StoreError
from milterd.site.lists import Lists
from milterd.site.logins import Logins
from milterd.site.migrations import STEPS, migrate, schema_of
from milterd.site.model_folders import last_model_dir, note_serving, note_store, unpack
from milterd.site.opening import connect_existing, connect_unless_gone
from milterd.site.people import PeopleTable
from milterd.site.remembered import Remembered
from milterd.site.reports import Entry, Reports
from milterd.site.sqlite import SQLITE_NAME
from milterd.site.versions import Versions
from training.mailboxes.owners import same_person

if TYPE_CHECKING:
    from milterd.policy.facts import Snapshot

log = logging.getLogger("milterd.site")


class Store:
    def __init__(self, config: Config, upgrade: bool = True) -> None:
        """Makes the store on a new site. Close it, or use it in a `with`.

        Without `upgrade`, an older store is left as it is, and only its versions may be read.
        """
        self.config = config
        self.database = connect_unless_gone(config)
        try:
            if upgrade or not self.database.has_schema():
                self.upgrade()
        except BaseException:
            self.close()
            raise
        limits = config.learning
        self.reports = Reports(self.database, limits.store_mb * MEGABYTE, limits.keep_days)
        self.versions = Versions(self.database)
        self.remembered = Remembered(self.database)
        self.people = PeopleTable(self.database)
        self.logins = Logins(self.database)
        self.lists = Lists(self.database)
        self._revision: int | None = None  # of the reported mail
        self._by_digest: dict[str, list[Report]] = {}

    def apply(self, entries: Sequence[Entry], label: Label, reporter: str) -> int:
        """Learn or forget, as the label says. Returns how many entries changed anything."""
        if label == "forget":
            return self.forget([entry.digest for entry in entries], reporter)
        changed = self.reports.learn(entries, label == "spam", reporter)
        signed = [entry for entry in entries if entry.sender]
        if label == "spam":
            self.people.forget_rescues(reporter, {entry.sender for entry in signed})
        else:
            facts = (Fact(Kind.RESCUED, entry.sender, entry.digest) for entry in signed)
            self.people.learn((reporter, time.time(), fact) for fact in facts)
        return changed

    def forget_teachings(self, user: str) -> int:
        """Erase what a user's mail taught about people. Returns how many facts that was."""
        owners = {user, *(owner for owner in self.people.owners() if same_person(owner, user))}
        for owner in owners:
            self.logins.forget(owner)
        return sum(map(self.people.forget_user, owners))

    def forget(self, digests: Sequence[str], reporter: str) -> int:
        """Erase a user's labels on these messages, or for the admin everyone's.

        That covers reports and the spam that retrains kept. Returns how many messages had any.
        """
        self.people.forget_messages(digests, None if reporter == ADMIN else reporter)
        wanted = set(digests)
        filed = [
            filing
            for filing in self.remembered.filings()
            if filing.digest in wanted
            and (reporter == ADMIN or same_person(filing.owner, reporter))
        ]
        self.remembered.remove(filed)
        kept_by_retrains = {filing.digest for filing in filed}
        self.reports.forget(sorted(kept_by_retrains), reporter)
        others = sorted(wanted - kept_by_retrains)
        return len(kept_by_retrains) + self.reports.forget(others, reporter)

    def outdated(self) -> bool:
        return 0 < schema_of(self.database) < len(STEPS)

    def upgrade(self) -> None:
        migrate(self.database, self.config)

    def note_in_use(self) -> None:
        """From now on, this host makes no empty store in the place of this one."""
        note_store(self.database.address, self.config.state_dir)

    def snapshot(self, daemon: str = "", max_people: float = inf) -> "Snapshot":
        """The site as it is now. Only what has changed since the last call is read.

        A daemon leaves out its own counts of outgoing mail, and reads many people in several calls.
        """
        from milterd.policy.facts import Snapshot

        schema_of(self.database)  # another host may have been upgraded
        self._read_reports()
        people = self.people.current(max_people)
        return Snapshot(self._reported, people, self.logins.standings(daemon), self.lists.current())

    def _read_reports(self) -> None:
        from milterd.policy.reports import ReportedMail

        # Read before the reports: a change that slips in between is then read again, not missed.
        revision = self.reports.revision()
        if revision == self._revision:
            return
        changes = None if self._revision is None else self.reports.changes_since(self._revision)
        if changes is None:
            self.people.read_afresh()  # the store may have been restored
            changes = defaultdict(list)
            for report in self.reports.all():
                changes[report.digest].append(report)
            self._by_digest = {}
        self._by_digest = {k: found for k, found in (self._by_digest | changes).items() if found}
        everything = (report for reports in self._by_digest.values() for report in reports)
        people = {filing.owner for filing in self.remembered.filings()}
        self._reported = ReportedMail(everything, self.config.learning.agree, people)
        self._revision = revision

    def serving_model_dir(self) -> Path:
        """The folder of the serving version. It is noted as the one to fall back on."""
        id = self.versions.serving()
        folder = unpack(self.versions, id, self.config.state_dir)
        self.note_in_use()
        note_serving(self.versions, id, self.config.state_dir)
        return folder

    def retraining(self) -> AbstractContextManager[None]:
        """Hold the site's one retrain lock, or raise InputError."""
        return self.database.retraining()

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def has_store(config: Config) -> bool:
    """False on a new site. Raises StoreError if the store has gone."""
    database = connect_existing(config)
    if database:
        database.close()
    return database is not None


def read_site(config: Config) -> tuple[Path, "Snapshot"]:
    """The model folder and the snapshot that a daemon would use now. Makes no store.

    A store that is missing, or a PostgreSQL server that is down, is no error: the last version
    served on this host is used.
    """
    from milterd.policy.facts import Snapshot

    has_file = not config.database and (config.state_dir / SQLITE_NAME).exists()
    try:
        if not has_store(config):
            return config.model or STARTER_DIR, Snapshot()
        with Store(config) as store:
            return config.model or store.serving_model_dir(), store.snapshot()
    except StoreError as error:
        if has_file:
            raise
        log.warning("%s; using the last model served, and no reports", error)
        return last_model_dir(config), Snapshot()
