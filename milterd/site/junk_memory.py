"""Brings the remembered spam up to date while a retrain reads the users' folders.

Spam that a user filed is added. What the filter caught by itself is never learned, but it shows
that a remembered near-copy is still needed, and renews it. A message that its user has rescued,
by moving it out of Junk or by reporting it as good, is erased, as is one that the admin calls good.

Errors: StoreError from the database.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

import numpy as np

from filters.errors import InputError
from filters.near_copies.fingerprint import NEAR_COPY, fingerprint
from filters.near_copies.index import Index
from filters.near_copies.min_hash import SIZE
from filters.reading.spam_tags import header_length
from milterd.config import MEGABYTE
from milterd.policy.reporters import ADMIN, Report
from milterd.site.entries import identify, prepare
from milterd.site.remembered import MAX_ROWS, Filing, fitting
from milterd.site.store import Store
from training.examples import Example
from training.mailboxes.filing import LABELLED, FiledMail, Use
from training.mailboxes.inputs import Labelled
from training.mailboxes.owners import same_person


class JunkMemory:
    def __init__(self, store: Store) -> None:
        self._config, self._table = store.config, store.remembered
        self._prefix = store.config.policy.subject_prefix
        self._room = store.config.training.remember_mb * MEGABYTE
        self._stored = set(self._table.filings())
        self._examples: dict[str, Example] = {}
        self._bodies: set[int] = set()  # a quick test, so that few good messages need a digest
        self._damaged: set[str] = set()
        for digest in sorted({filing.digest for filing in self._stored}):
            if (raw := self._table.raw(digest)) is None:
                self._damaged.add(digest)
            else:
                self._examples[digest] = Example.of(Labelled(digest, raw, True), self._prefix)
                self._bodies.add(_body_hash(raw))
        prints = {d: fingerprint(example.document.folded) for d, example in self._examples.items()}
        self._indexed = [digest for digest, found in prints.items() if found is not None]
        rows = np.array([prints[digest] for digest in self._indexed], np.uint32)
        self._index = Index(rows.reshape(-1, SIZE))
        self._owners = {filing.owner for filing in self._stored}

        self._new: dict[Filing, bytes] = {}
        self._new_bytes = 0
        self._in_junk: set[Filing] = set()
        self._elsewhere: set[Filing] = set()
        self._seen: set[str] = set()

    def wanted(self, owner: str) -> frozenset[Use]:
        """The mail that `note` must be shown. Rescued mail may lie unread."""
        uses = LABELLED | {Use.CAUGHT} if self._stored else LABELLED
        return uses | {Use.UNREAD} if owner in self._owners else uses

    def note(self, owner: str, mail: FiledMail) -> None:
        if mail.use is Use.SPAM:
            with suppress(InputError):  # too large to keep
                entry = prepare(self._config, mail.raw)
                self._note_spam(Filing(entry.digest, owner), entry.packed)
        elif mail.use is Use.CAUGHT:
            folded = Example.of(Labelled.of_filed(mail), self._prefix).document.folded
            if (found := fingerprint(folded)) is not None:
                self._seen.update(self._indexed[row] for row in self._index.near(found, NEAR_COPY))
        elif mail.use is not Use.SENT and _body_hash(mail.raw) in self._bodies:
            self._elsewhere.add(Filing(identify(mail.raw, self._prefix)[0], owner))

    def save(self, reports: Iterable[Report]) -> Iterator[tuple[str, Example]]:
        """Write what was noted. Gives the spam that is no longer in Junk, with its owner."""
        defenders: dict[str, list[str]] = {}
        for report in reports:
            if not report.spam:
                defenders.setdefault(report.digest, []).append(report.reporter)

        def is_rescued(filing: Filing) -> bool:
            if any(
                who == ADMIN or same_person(who, filing.owner)
                for who in defenders.get(filing.digest, ())
            ):
                return True
            return filing in self._elsewhere and filing not in self._in_junk

        self._table.remove([f for f in self._stored if is_rescued(f) or f.digest in self._damaged])
        self._table.age(self._seen, self._config.learning.keep_days)
        self._table.add({f: mail for f, mail in self._new.items() if not is_rescued(f)}, self._room)
        return (
            (filing.owner, self._examples[filing.digest])
            for filing in self._table.filings()
            if filing in self._stored and filing not in self._in_junk
        )

    def _note_spam(self, filing: Filing, packed: bytes) -> None:
        if filing.digest in self._examples:
            self._seen.add(filing.digest)
        if filing in self._stored:
            self._in_junk.add(filing)
            return
        self._new[filing] = packed
        self._new_bytes += len(packed)
        if self._new_bytes > 1.25 * self._room or len(self._new) > 1.25 * MAX_ROWS:
            kept = fitting({key: len(mail) for key, mail in self._new.items()}, self._room)
            self._new = {key: self._new[key] for key in kept}
            self._new_bytes = sum(map(len, self._new.values()))


def _body_hash(raw: bytes) -> int:
    return zlib.crc32(raw[header_length(raw) :].replace(b"\r\n", b"\n").strip())
