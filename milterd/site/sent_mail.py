"""Learns who is who from the Sent folders that a retrain reads.

Mail that was received and then filed under Sent teaches nothing. Nor does what a login sent within
a day of reaching the spam limit. Each fact is as old as the Date of its newest message.

Errors: StoreError from the database. Limits: facts are written BATCH_FACTS at a time.
"""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

from filters.document import Document
from filters.reading import read_message
from filters.reading.spam_tags import header_length
from milterd.policy.facts import Envelope
from milterd.policy.lessons import lessons
from milterd.policy.parties import read_parties
from milterd.policy.people import Fact
from milterd.site.reports import SECONDS_A_DAY
from milterd.site.store import Store
from training.mailboxes.owners import same_person

BATCH_FACTS = 50_000
_RECEIVED = re.compile(rb"(?im)^(?:received|return-path)[ \t]*:")
_DATE = re.compile(rb"(?im)^date:[ \t]*+([ -~]{1,80})")


class SentMail:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._people = store.people.current()
        self._caught = store.logins.caught_spamming()
        self._latest: dict[tuple[str, Fact], float] = {}

    def note(self, owner: str, raw: bytes) -> None:
        header = raw[: header_length(raw)]
        message = read_message(header)
        # A copy that the server filed by Bcc was received too, but it is from the owner.
        if _RECEIVED.search(header) and owner != message.sender:
            return
        sent = _date(header)
        for login, caught in self._caught.items():
            if same_person(login, owner) and abs(sent - caught) < SECONDS_A_DAY:
                return
        envelope = Envelope(user=owner, sender=message.sender, recipients=[*message.recipients])
        parties, site = (
            read_parties(Document.of(message), header, True, {}),
            self._store.config.site,
        )
        for fact in lessons(message.sender, parties, envelope, site, self._people):
            self._latest[owner, fact] = max(sent, self._latest.get((owner, fact), 0.0))
        if len(self._latest) >= BATCH_FACTS:
            self.save()

    def save(self) -> None:
        self._store.people.learn((owner, at, fact) for (owner, fact), at in self._latest.items())
        self._latest = {}


def _date(header: bytes) -> float:
    if found := _DATE.search(header):
        with suppress(ValueError, OverflowError):
            return parsedate_to_datetime(found[1].decode()).timestamp()
    return time.time()
