"""Finds messages in the history, by any part of their Subject or addresses.

No index finds two characters in the midst of a Chinese Subject, so the text is read. A row of
`history_search` holds only what is searched. For each run of BLOCK_ROWS rows, `history_blocks`
holds each column's distinct values as one text, which is read several times faster. A search
passes over the blocks that lack what it seeks, and reads all other rows. So it is always safe to
drop a block, and a block must be dropped when a row within it comes or goes.

Every statement is short, so that SQLite's writers never wait long for one.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

from milterd.policy.names import canonical, user_key
from milterd.site.database import Database
from milterd.site.records import LAST_NUMBER, MAX_TEXT, Outcome, Record, first_number_at, number_of

BLOCK_ROWS = 1000
MAX_NAME = 40  # characters of a display name that are searched
_COLUMNS = ("action", "subject", "senders", "recipients", "queue_ids")
# What a database refuses, and the line break that stands between two addresses.
_UNSTORABLE = re.compile("[\0\n\ud800-\udfff]")
_WHOLE_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s.]+")


@dataclass(frozen=True)
class Query:
    """All that is given must match. A whole address matches itself, and other text any part."""

    to: str = ""
    sender: str = ""  # the envelope's, From with its name, or the login
    subject: str = ""
    queue_id: str = ""
    action: Outcome | None = None
    since: float | None = None
    until: float | None = None
    held: bool = False  # only mail that is still held
    before: str | None = None  # the last id of the previous page


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def owner_of(address: str) -> str:
    """The person whom an address reaches, whatever its case, quoting and +detail."""
    return storable(user_key(canonical(address)))


def create_tables(database: Database) -> None:
    columns = ", ".join(f"{column} TEXT NOT NULL" for column in _COLUMNS)
    database.run(f"CREATE TABLE history_search (id {database.ROW_ID} PRIMARY KEY, {columns})")
    database.run(
        "CREATE TABLE history_blocks (last BIGINT NOT NULL, field TEXT NOT NULL,"
        " first BIGINT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (last, field))"
    )
    database.keep_uncompressed("history_blocks", "text")


class SearchTable:
    """All but `find` is called within a transaction."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, records: Sequence[Record]) -> None:
        if records:
            rows = [_row(record) for record in records]
            self._db.run_many("INSERT INTO history_search VALUES (?, ?, ?, ?, ?, ?)", rows)
            self._db.run(
                "DELETE FROM history_blocks WHERE last >= ?", min(r.number for r in records)
            )

    def remove(self, numbers: Sequence[int]) -> None:
        self._db.run(f"DELETE FROM history_search WHERE {among(numbers)}")
        span = min(numbers), max(numbers)
        self._db.run("DELETE FROM history_blocks WHERE last >= ? AND first <= ?", *span)

    def add_block(self) -> bool:
        """False if too few rows follow the last block."""
        rest = "FROM history_search WHERE id > ? ORDER BY id LIMIT"
        last = self._db.value("SELECT max(last) FROM history_blocks") or 0
        if not self._db.run(f"SELECT id {rest} 1 OFFSET ?", last, BLOCK_ROWS - 1):
            return False
        numbers, *columns = zip(*self._db.run(f"SELECT * {rest} ?", last, BLOCK_ROWS), strict=True)
        self._db.run_many(
            "INSERT INTO history_blocks VALUES (?, ?, ?, ?)",
            [
                (numbers[-1], field, numbers[0], "\n".join(set(values)))
                for field, values in zip(_COLUMNS, columns, strict=True)
            ],
        )
        return True

    def find(self, query: Query, limit: int, owner: str | None) -> list[int]:
        """The newest first. With an `owner`, only incoming mail that was held for that person."""
        texts = _texts(query)
        tests = [f"{self._db.POSITION}({column}, ?) > 0" for column in texts]
        values: list[object] = [*texts.values()]
        held = ["waiting"] * query.held + ["owner = ? AND NOT outgoing"] * (owner is not None)
        if held:
            tests.append(f"id IN (SELECT id FROM held WHERE {' AND '.join(held)})")
            values += [owner] * (owner is not None)
        where = " AND ".join([*tests, "id >= ? AND id < ?"])
        sql = f"SELECT id FROM history_search WHERE {where} ORDER BY id DESC LIMIT ?"
        found: list[int] = []
        for span in self._spans(query, {} if held else texts):
            rows = self._db.run(sql, *values, *span, limit - len(found))
            found += [number for (number,) in rows]
            if len(found) >= limit:
                break
        return found

    def _spans(self, query: Query, texts: dict[str, str]) -> Iterator[tuple[int, int]]:
        """The ranges of ids that may hold a match, newest first and without their upper ends."""
        start = first_number_at(query.since or 0)
        end = LAST_NUMBER if query.until is None else first_number_at(query.until)
        if query.before is not None:
            end = min(end, number_of(query.before))
        # The last id before a block tells whether any row lies between it and the block before.
        lacking = (
            "SELECT first, last, (SELECT max(id) FROM history_search WHERE id < first)"
            " FROM history_blocks WHERE last >= ? AND first < ? AND field = ?"
            f" AND {self._db.POSITION}(text, ?) = 0"
        )
        passed = {row for pair in texts.items() for row in self._db.run(lacking, start, end, *pair)}
        for first, last, previous in sorted(passed, key=itemgetter(0), reverse=True):
            if last + 1 < end:
                yield last + 1, end
            end = min(end, first, (previous or 0) + 1)
        yield start, end


def among(numbers: Sequence[int]) -> str:
    return f"id IN ({', '.join(f'{number:d}' for number in numbers)})"


def _row(record: Record) -> tuple[object, ...]:
    # The space keeps a display name that looks like an address from matching as one.
    name = " " + _folded(record.author_name[:MAX_NAME])
    return (
        record.number,
        record.action,
        _folded(record.subject[:MAX_TEXT]),
        _lines((record.sender, record.author, record.login)) + name,
        _lines(record.recipients),
        storable(f" {record.queue_id[:MAX_TEXT]} {record.queued_as} "),
    )


def _texts(query: Query) -> dict[str, str]:
    """What each column must contain."""
    queue_id = query.queue_id and storable(f" {query.queue_id.strip()} ")
    addresses = _address_part(query.sender), _address_part(query.to)
    texts = (query.action, _folded(query.subject), *addresses, queue_id)
    return {column: text for column, text in zip(_COLUMNS, texts, strict=True) if text}


def _folded(text: str) -> str:
    return storable(" ".join(unicodedata.normalize("NFKC", text).casefold().split()))


def _lines(addresses: Iterable[str]) -> str:
    """Each address on a line, and again without its +detail if it has one."""
    found = {storable(canonical(address)) for address in addresses if address}
    found.update([user_key(address) for address in found if "+" in address])
    return "\n".join(["", *found, ""])


def _address_part(text: str) -> str:
    text = text.strip("<> ")
    if _WHOLE_ADDRESS.fullmatch(text):
        return f"\n{storable(canonical(text))}\n"
    return _folded(text)
