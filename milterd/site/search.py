"""Finds messages in the history, by reading one narrow table from its newest row to its oldest.

No index finds two characters in the midst of a Chinese Subject. A row of `history_search` holds
only what is searched, so a million are read in a fraction of a second, and a write only appends.
Each search is one statement, so that SQLite's writers never wait long for it.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from milterd.policy.names import canonical, user_key
from milterd.site.records import MAX_TEXT, Outcome, Record, first_number_at, number_of

MAX_NAME = 40  # characters of a display name that are searched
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


def search_row(record: Record) -> tuple[object, ...]:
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


def conditions(query: Query) -> tuple[str, list[object]]:
    """SQL for `history_search`, and its values."""
    tests: list[tuple[str, object]] = []
    if query.before is not None:
        tests.append(("id < ?", number_of(query.before)))
    if query.since is not None:
        tests.append(("id >= ?", first_number_at(query.since)))
    if query.until is not None:
        tests.append(("id < ?", first_number_at(query.until)))
    if query.held:
        tests.append(("id IN (SELECT id FROM held WHERE waiting = ?)", True))
    if query.action:
        tests.append(("action = ?", query.action))
    for column, text in (
        ("subject", _folded(query.subject)),
        ("senders", _address_part(query.sender)),
        ("recipients", _address_part(query.to)),
        ("queue_ids", query.queue_id and storable(f" {query.queue_id.strip()} ")),
    ):
        if text:
            tests.append((f"{column} LIKE ? ESCAPE '!'", containing(text)))
    return " AND ".join(sql for sql, _ in tests) or "TRUE", [value for _, value in tests]


def containing(text: str) -> str:
    """A pattern for LIKE, with ! as its escape."""
    return "%" + re.sub("[%_!]", r"!\g<0>", text[: 2 * MAX_TEXT]) + "%"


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
