"""Takes a report: cleans the message of our own marks, names it by its content, and stores it.

The digest covers From, Subject and the body, so the copy that a user files, with its delivery
headers and other line ends, is the same message as the one that the admin has.

Errors: InputError for an empty or oversized message or a bad user; StoreError from the store.
"""

import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Literal

from filters.document import Document
from filters.errors import InputError
from filters.reading import read_message
from milterd.config import MEGABYTE, Config
from milterd.learning.sketch import sketch
from milterd.learning.users import checked_user
from training.mailboxes import Mail
from training.maildir import unwrap_report
from training.site.database import Database, open_database
from training.site.marks import without_prefix
from training.site.store import ADMIN, FILL_AFTER_EVICTION, Entry, Store

Label = Literal["spam", "ham", "forget"]

# Each batch is one transaction, short enough that other writers hardly wait.
BATCH_MESSAGES = 200
BATCH_BYTES = 16 << 20

_HEADER_END = re.compile(rb"^\r?\n", re.MULTILINE)
_OUR_FIELD = re.compile(rb"^x-spam-[^\n]*(?:\n[ \t][^\n]*)*\n?", re.MULTILINE | re.IGNORECASE)
_STARTS_WITH_FIELD = re.compile(rb"From |[!-9;-~]+[ \t]*:")


def record(config: Config, raw: bytes, label: Label, user: str | None) -> bool:
    """Store one report, the admin's if `user` is None. Returns whether anything changed."""
    reporter = ADMIN if user is None else checked_user(user)
    entry = prepare(config, raw)
    with closing(open_database(config.state_dir, config.database)) as database:
        return bool(apply(open_store(database, config), [entry], label, reporter))


def open_store(database: Database, config: Config) -> Store:
    return Store(database, config.learning.store_mb * MEGABYTE, config.learning.keep_days)


def apply(store: Store, entries: Sequence[Entry], label: Label, reporter: str) -> int:
    if label == "forget":
        return store.forget([entry.digest for entry in entries], reporter)
    return store.learn(entries, label == "spam", reporter)


def batches(config: Config, mails: Iterable[Mail]) -> Iterator[list[Entry]]:
    """A message that cannot be stored raises, but only after all the others have been given."""
    faults = []
    batch: list[Entry] = []
    for mail in mails:
        try:
            batch.append(prepare(config, mail.raw))
        except InputError as error:
            faults.append(f"{mail.source}: {error}")
        if len(batch) >= BATCH_MESSAGES or sum(len(e.packed) for e in batch) >= BATCH_BYTES:
            yield batch
            batch = []
    yield batch
    if faults:
        more = f" (and {len(faults) - 1} more)" if faults[1:] else ""
        raise InputError(f"{faults[0]}{more}; any other messages were taken")


def prepare(config: Config, raw: bytes) -> Entry:
    if not raw.strip():
        raise InputError("the message is empty")
    if len(raw) > config.limits.message_mb * MEGABYTE:
        raise InputError("the message is larger than limits.message_mb")
    raw = unwrap_report(raw)
    end = _HEADER_END.search(raw)
    split = end.start() if end else len(raw)
    head, body = _OUR_FIELD.sub(b"", raw[:split]), raw[split:]
    packed = zlib.compress(head + body)
    if len(packed) > config.learning.store_mb * MEGABYTE * FILL_AFTER_EVICTION:
        raise InputError("the message is larger than learning.store_mb")
    message = without_prefix(read_message(head + body), config.policy.subject_prefix)
    content = body if end and _STARTS_WITH_FIELD.match(head) else head + body
    digest = hashlib.sha256(repr((message.sender, message.subject.split())).encode())
    digest.update(content.replace(b"\r\n", b"\n").strip())
    return Entry(digest.hexdigest(), packed, sketch(Document.of(message)))
