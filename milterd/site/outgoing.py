"""Writes what outgoing mail has shown to the store, in batches, and alerts the postmaster.

The daemon's loop only appends to a queue. The follower's thread writes it once a second.

Errors: StoreError from `write`. The batch's counts and lessons are then lost, but not its holds.
Limits: MAX_WAITING messages, past which the oldest are dropped; ALERT_TRIES for each alert.
"""

import secrets
import threading
import time
from collections import defaultdict, deque
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from shlex import quote
from typing import NamedTuple

from milterd.config.policy import Site
from milterd.policy.outbound import HOUR, Count, Hold
from milterd.policy.people import Fact, domain_of
from milterd.site.delivery import NotDelivered, Unconfirmed, deliver
from milterd.site.store import Store, log

MAX_WAITING = 20_000
ALERT_TRIES = 12  # the pause doubles from 2 s, so the last is after about two hours
# A daemon's own counts are in its memory, which lasts as long as the process.
DAEMON = secrets.token_hex(8)

_SPAM_ALERT = """\
The login {login} sent mail that scores as spam to {recipients} recipients within an hour.
Its password may be stolen. Its further mail is deferred.

Change the password, and look in the mail queue for what it has sent. Then run:

    milterd outbound lift {quoted}
"""
_VOLUME_ALERT = """\
The login {login} sent mail to {recipients} recipients within an hour, which reaches
outbound.recipients_per_hour. Its further mail is deferred for an hour, or until you run:

    milterd outbound lift {quoted}
"""


class Sent(NamedTuple):
    """One outgoing message."""

    login: str
    time: float
    counted: Count
    facts: list[Fact]
    hold: Hold | None  # if this message began one
    site: Site  # says where an alert goes


class OutgoingWriter:
    def __init__(self) -> None:
        self._waiting: deque[Sent] = deque(maxlen=MAX_WAITING)
        self._holds: deque[tuple[str, Hold, Site]] = deque(maxlen=MAX_WAITING)

    def note(self, sent: Sent) -> None:
        self._waiting.append(sent)
        if sent.hold:
            self._holds.append((sent.login, sent.hold, sent.site))

    def write(self, store: Store) -> None:
        holds = len(self._holds)  # a later one must follow the lessons that came before it
        if batch := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            counts: dict[tuple[str, int], Count] = defaultdict(Count)
            for sent in batch:
                key = sent.login, int(sent.time // 60)
                counts[key] = counts[key].plus(sent.counted)
            store.logins.add(DAEMON, counts)
            latest = {(sent.login, fact): sent.time for sent in batch for fact in sent.facts}
            store.people.learn((login, when, fact) for (login, fact), when in latest.items())
        for _ in range(holds):
            login, hold, site = self._holds[0]
            if hold.reason == "spam":
                store.people.forget_since(login, hold.since - HOUR)
            if store.logins.hold(login, hold) and site.postmaster:
                threading.Thread(target=_alert, args=(site, login, hold), daemon=True).start()
            self._holds.popleft()


def _alert(site: Site, login: str, hold: Hold) -> None:
    assert site.postmaster
    mail = EmailMessage()
    mail["From"] = f"milterd <{site.postmaster}>"
    mail["To"] = site.postmaster
    mail["Subject"] = f"Outgoing mail from {login} is held"
    mail["Date"] = formatdate(hold.since)
    mail["Message-ID"] = make_msgid(domain=domain_of(site.postmaster))
    mail["Auto-Submitted"] = "auto-generated"
    text = _SPAM_ALERT if hold.reason == "spam" else _VOLUME_ALERT
    mail.set_content(text.format(login=login, quoted=quote(login), recipients=hold.recipients))
    for attempt in range(1, ALERT_TRIES + 1):
        try:
            deliver(site.deliver_via, "", [site.postmaster], mail.as_bytes())
            return
        except (NotDelivered, Unconfirmed) as error:
            log.warning("alert about %s: %s", login, error)
            if isinstance(error, Unconfirmed):
                return
        time.sleep(2**attempt)
