"""The history: a record of each message, the bodies that are kept, and who mail is held for.

Held mail is a record with its body that nothing here erases for age or room. Past the cap, the
oldest bodies go while they take more than half of it, and then the oldest records.

Errors: StoreError from the database. Limits: BATCH_ROWS and BATCH_BYTES erased at a time.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from milterd.config import MEGABYTE, Config
from milterd.config.history import HistorySettings
from milterd.site import search, stats
from milterd.site.clock import read_clock
from milterd.site.database import Database
from milterd.site.records import Record, time_of
from milterd.site.reports import SECONDS_A_DAY
from milterd.site.search import Query, SearchTable, among, owner_of

BATCH_ROWS = 1000
BATCH_BYTES = 16 * MEGABYTE
ROW_BYTES = 350  # what a record takes beyond its own text, most of it for searching
BULKY_TABLES = ("history", "history_search", "history_blocks", "history_mail")
Room = Literal["records", "kept", "held"]


class Item(NamedTuple):
    record: Record
    raw: bytes | None = None  # the message, if it is to be kept


def create_tables(database: Database, config: Config) -> None:
    key = database.ROW_ID
    search.create_tables(database)
    for statement in (
        # `mail_size` is NULL without a body. `held` is true while it waits for any recipient.
        f"CREATE TABLE history (id {key} PRIMARY KEY, jumped DOUBLE PRECISION NOT NULL,"
        " mail_size BIGINT, held BOOLEAN NOT NULL, record TEXT NOT NULL)",
        f"CREATE TABLE history_mail (id {key} PRIMARY KEY, raw BYTEA NOT NULL)",
        # `digest` names the report that a label made. It is NULL if there was no body to report.
        "CREATE TABLE history_labels (id BIGINT NOT NULL, reporter TEXT NOT NULL,"
        " spam BOOLEAN NOT NULL, labelled DOUBLE PRECISION NOT NULL, digest TEXT,"
        " PRIMARY KEY (id, reporter))",
        "CREATE TABLE history_room (kind TEXT PRIMARY KEY, bytes BIGINT NOT NULL)",
        "INSERT INTO history_room VALUES ('records', 0), ('kept', 0), ('held', 0)",
        "CREATE TABLE held (id BIGINT NOT NULL, owner TEXT NOT NULL, state TEXT NOT NULL,"
        " waiting BOOLEAN NOT NULL, outgoing BOOLEAN NOT NULL, attempt TEXT,"
        " PRIMARY KEY (id, owner))",
        "CREATE INDEX held_by_owner ON held (owner, id)",
        "CREATE INDEX held_by_attempt ON held (attempt)",
        "CREATE TABLE history_days (day TEXT NOT NULL, kind TEXT NOT NULL,"
        " count BIGINT NOT NULL, PRIMARY KEY (day, kind))",
    ):
        database.run(statement)


class History:
    def __init__(self, database: Database) -> None:
        self._db, self._search = database, SearchTable(database)

    def add(self, items: Sequence[Item], unrecorded: int = 0) -> None:
        """Write a batch, and count the messages that never got into one."""
        jumped = read_clock(self._db)[1]
        with self._db.writing_history():
            # After a commit whose answer was lost, part of the batch is here already.
            present = {record.number for record in self.read([r.number for r, _ in items])}
            self.insert([item for item in items if item.record.number not in present], jumped)
            stats.count(self._db, "unrecorded", unrecorded)

    def insert(self, items: Sequence[Item], jumped: float, held: bool = False) -> None:
        """Call it within a transaction."""
        mail = [(record.number, raw) for record, raw in items if raw is not None]
        rows = [
            (record.number, jumped, None if raw is None else len(raw), held, record.packed())
            for record, raw in items
        ]
        self._db.run_many("INSERT INTO history VALUES (?, ?, ?, ?, ?)", rows)
        self._search.add([record for record, _ in items])
        if self._search.add_block():
            self._search.add_block()  # to catch up after blocks were dropped
        self._db.run_many("INSERT INTO history_mail VALUES (?, ?)", mail)
        self._use("records", sum(len(row[-1]) + ROW_BYTES for row in rows))
        self._use("held" if held else "kept", sum(len(raw) for _, raw in mail))
        stats.count_messages(self._db, [record for record, _ in items])

    def has(self, number: int) -> bool:
        return bool(self._db.run("SELECT 1 FROM history WHERE id = ?", number))

    def search(self, query: Query, limit: int, owner: str | None = None) -> list[Record]:
        """Newest first. With an `owner`, only what was held for that person."""
        return self.read(self._search.find(query, limit, owner))

    def read(self, numbers: Sequence[int]) -> list[Record]:
        """The records that exist, newest first."""
        if not numbers:
            return []
        these, records = among(numbers), {}
        for number, mail_size, packed in self._db.run(
            f"SELECT id, mail_size, record FROM history WHERE {these} ORDER BY id DESC"
        ):
            records[number] = record = Record.unpack(number, packed)
            record.has_mail = mail_size is not None
        rows = self._db.run(f"SELECT id, owner, state FROM held WHERE {these}")
        states = {(number, owner): state for number, owner, state in rows}
        for number in records.keys() & {number for number, _ in states}:
            for name in records[number].recipients:
                if state := states.get((number, owner_of(name))):
                    records[number].states[name] = state
        labels = f"SELECT id, spam FROM history_labels WHERE {these} ORDER BY labelled"
        for number, spam in self._db.run(labels):
            if number in records:
                records[number].label = "spam" if spam else "ham"
        return list(records.values())

    def raw(self, number: int) -> bytes | None:
        """The message as it came, if it was kept."""
        raw: bytes | None = self._db.value("SELECT raw FROM history_mail WHERE id = ?", number)
        return raw

    def room(self) -> dict[Room, int]:
        """The bytes in use."""
        return dict(self._db.run("SELECT kind, bytes FROM history_room"))

    def trim(self, settings: HistorySettings | None) -> bool:
        """Erase one batch of what is too old or over the cap. False if there was nothing."""
        now, jumped = read_clock(self._db)
        cutoff = now - jumped - (settings.keep_days * SECONDS_A_DAY if settings else 0)
        cap, room = settings.store_mb * MEGABYTE if settings else 0, self.room()
        excess = room["records"] + room["kept"] - cap
        if settings and settings.keep_mail == "none":
            mail_excess = room["kept"]
        else:
            mail_excess = min(excess, room["kept"] - cap // 2)
        mail_only = mail_excess > 0
        excess = mail_excess if mail_only else excess
        oldest = "SELECT id, jumped, mail_size, length(record) FROM history WHERE NOT held"
        if mail_only:
            oldest += " AND id IN (SELECT id FROM history_mail)"
        going, freed = [], 0
        for number, row_jumped, mail_size, length in self._db.run(
            f"{oldest} ORDER BY id LIMIT ?", BATCH_ROWS
        ):
            too_old = time_of(number) - row_jumped < cutoff
            if (freed < excess or too_old) and freed < BATCH_BYTES:
                going.append(number)
                freed += (mail_size or 0) + (0 if mail_only else length + ROW_BYTES)
        if going:
            with self._db.writing_history():
                (self.erase_mail if mail_only else self.erase)(going)
        return bool(going)

    def stop_holding(self, number: int) -> None:
        """Within a transaction: make it ordinary history, if it waits for nobody any more."""
        if not self._db.run("SELECT 1 FROM held WHERE id = ? AND waiting", number):
            size = self._db.value("SELECT mail_size FROM history WHERE id = ? AND held", number)
            self._db.run("UPDATE history SET held = FALSE WHERE id = ?", number)
            self._use("held", -(size or 0))
            self._use("kept", size or 0)

    def replace(self, record: Record) -> None:
        """Within a transaction: write a record again, with other recipients."""
        number, packed = record.number, record.packed()
        before = self._db.value("SELECT length(record) FROM history WHERE id = ?", number)
        self._db.run("UPDATE history SET record = ? WHERE id = ?", packed, number)
        self._search.remove([number])
        self._search.add([record])
        self._use("records", len(packed) - before)

    def erase_mail(self, numbers: Sequence[int]) -> None:
        """Call it within a transaction."""
        these = among(numbers)
        sizes = f"SELECT held, sum(mail_size) FROM history WHERE {these} GROUP BY held"
        for held, size in self._db.run(sizes):
            self._use("held" if held else "kept", -int(size or 0))
        self._db.run(f"DELETE FROM history_mail WHERE {these}")
        self._db.run(f"UPDATE history SET mail_size = NULL WHERE {these} AND mail_size >= 0")

    def erase(self, numbers: Sequence[int]) -> None:
        """Call it within a transaction."""
        these = among(numbers)
        self.erase_mail(numbers)
        size = self._db.value(
            f"SELECT sum(length(record) + ?) FROM history WHERE {these}", ROW_BYTES
        )
        self._use("records", -int(size or 0))
        self._search.remove(numbers)
        for table in ("history", "history_labels", "held"):
            self._db.run(f"DELETE FROM {table} WHERE {these}")

    def _use(self, kind: Room, more: int) -> None:
        if more:
            self._db.run("UPDATE history_room SET bytes = bytes + ? WHERE kind = ?", more, kind)
