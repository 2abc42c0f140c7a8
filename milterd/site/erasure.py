"""Erases one person from the history, the quarantine and the lists.

Mail to them alone goes whole, even if it is held. From mail to several, their address goes. Mail
that they sent goes too, unless it is still held for somebody else: that would lose it.

Errors: StoreError from the database. What was erased before it stays erased.
"""

import time
from dataclasses import replace
from typing import NamedTuple

from milterd.site.database import Database
from milterd.site.history import BATCH_ROWS, History
from milterd.site.lists import Lists
from milterd.site.mailings import Mailings
from milterd.site.records import Record
from milterd.site.search import Query, SearchTable, owner_of
from training.mailboxes.owners import same_person

REST_SECONDS = 0.01  # between transactions, so that a daemon's writes get their turn


class Erased(NamedTuple):
    messages: int
    held: int  # those among them that were still held for this person
    list_entries: int


def erase_person(database: Database, user: str) -> Erased:
    """`user` is an address, or a login, which stands for that local part in any domain."""
    user, history, lists = owner_of(user), History(database), Lists(database)
    messages = held = entries = 0
    for query in (Query(to=user), Query(sender=user)):
        while page := history.search(query, BATCH_ROWS):
            with database.writing_history():
                for record in history.read([record.number for record in page]):
                    if _erase_from(database, record, user):
                        messages += 1
                        held += any(_is(name, user) for name in record.held_for)
            query = replace(query, before=page[-1].id)
            time.sleep(10 * REST_SECONDS)
    if messages:
        _make_blocks_again(database)
    for owner in lists.owners():
        if owner and _is(owner, user):
            entries += len(lists.change(owner, {listed.entry: None for listed in lists.of(owner)}))
    with database.writing_history():
        for (reporter,) in database.run("SELECT DISTINCT reporter FROM history_labels"):
            if reporter and _is(reporter, user):
                database.run("DELETE FROM history_labels WHERE reporter = ?", reporter)
    Mailings(database).forget(user)
    return Erased(messages, held, entries)


def _erase_from(database: Database, record: Record, user: str) -> bool:
    """Whether anything changed."""
    history = History(database)
    theirs = {name for name in record.recipients if _is(name, user)}
    others = tuple(name for name in record.recipients if name not in theirs)
    # An outsider may share the local part, so a login matches no sender's address.
    sent_it = user in (owner_of(record.sender), owner_of(record.author), owner_of(record.login))
    if (theirs and not others) or (sent_it and theirs.issuperset(record.held_for)):
        history.erase([record.number])
    elif theirs:
        history.replace(replace(record, recipients=others))
        for owner in set(map(owner_of, theirs)):
            database.run("DELETE FROM held WHERE id = ? AND owner = ?", record.number, owner)
        history.stop_holding(record.number)
    else:
        return False
    return True


def _make_blocks_again(database: Database) -> None:
    """Erasing has dropped search blocks here and there, and new ones are made only at the end."""
    with database.writing_history():
        database.run("DELETE FROM history_blocks")
    more = True
    while more:
        with database.writing_history():
            more = SearchTable(database).add_block()
        time.sleep(REST_SECONDS)


def _is(address: str, user: str) -> bool:
    return same_person(owner_of(address), user)
