"""Mails each user a daily digest of their held mail, and the postmaster a weekly summary.

Any number of hosts and timers may try. Each mailing is claimed in the store just before it is
handed over, and the claim is given back only if it certainly did not go. So it goes once.

Errors: each is logged, and what failed is tried again on the next call.
Limits: a digest lists MAX_LISTED messages, and counts up to MAX_COUNTED.
"""

import re
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from email.errors import HeaderParseError
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from functools import partial

from filters.errors import InputError
from filters.han import HAN
from milterd.config import Config
from milterd.console.language import Language
from milterd.console.rendering import render
from milterd.log import Log
from milterd.policy.names import widening
from milterd.site.audit import Audit
from milterd.site.delivery import NotDelivered, deliver
from milterd.site.mailings import LINK_DAYS, Mailings, Sent
from milterd.site.operations import Operations
from milterd.site.reports import SECONDS_A_DAY
from milterd.site.search import Query
from milterd.site.stats import summary
from milterd.site.store import Store

MAX_LISTED, MAX_COUNTED = 50, 1000
MAX_SUBJECT = 100
LANGUAGE_SAMPLE = 20
_CHINESE = re.compile(f"[{HAN}]")
_PLAIN_ADDRESS = re.compile(r"(?!.*www)[\w.+-]{1,64}@[\w.-]{1,100}", re.ASCII | re.IGNORECASE)
_DOT_IN_HOST = re.compile(r"(?<=\w)\.(?=[^\W\d]{2})|:(?=//)")


class _SentElsewhere(Exception):
    """Another process has claimed this mailing."""


def send_due(config: Config, log: Log, now: datetime | None = None) -> bool:
    """Also erases old links and audit events. Returns whether all went well."""
    try:
        with Store(config) as store:
            Mailings(store.database).expire()
            Audit(store.database).expire()
            return _Mailer(store, log, now or datetime.now()).send_all()
    except InputError as error:
        log.write("error", cause=str(error))
        return False


class _Mailer:
    def __init__(self, store: Store, log: Log, now: datetime) -> None:
        self._store, self._config, self._log, self._now = store, store.config, log, now
        self._mailings, self._admin = Mailings(store.database), Operations(store)

    def send_all(self) -> bool:
        went_well = True
        for send in self._due():
            try:
                send()
            except _SentElsewhere:
                pass
            except InputError as error:
                self._log.write("error", cause=str(error))
                went_well = False
        return went_well

    def _due(self) -> Iterator[partial[None]]:
        settings, site = self._config.console, self._config.site
        if site.postmaster:
            yield partial(self._summary, site.postmaster)
        if (
            settings.url
            and settings.digest_hour is not None
            and self._now.hour >= settings.digest_hour
        ):
            for user in self._admin.people_with_held_mail():
                if not site.names or not site.names.isdisjoint(widening(user)):
                    yield partial(self._digest, user, settings.url.rstrip("/"))

    def _digest(self, user: str, url: str) -> None:
        last, today = self._mailings.last_sent("digest", user), self._now.date()
        if _covers(last, today):
            return
        held = Operations(self._store, user).search(Query(since=last.up_to), MAX_COUNTED)
        records = [r for r in held if r.held_for and r.time > last.up_to and not r.blocked]
        if not records:
            return
        _ = self._language_of(user)
        values = {
            "user": user,
            "records": records[:MAX_LISTED],
            "more": len(records[MAX_LISTED:]),
            "link": f"{url}/held/{self._mailings.new_link(user)}/",
            "link_days": LINK_DAYS,
            "keep_days": f"{self._config.quarantine.keep_days:g}",
            "inert": _inert,
        }
        message = self._letter(user, _("Mail held as spam: {n} new", n=len(records)))
        message.set_content(render("digest.txt", _, **values))
        message.add_alternative(render("digest.html", _, **values), "html")
        self._send_once(
            "digest", user, message, last, Sent(str(today), min(records[0].time, time.time()))
        )

    def _summary(self, postmaster: str) -> None:
        """Of the week from Monday to Sunday that ended last."""
        monday = self._now.date() - timedelta(self._now.weekday())
        first, last = monday - timedelta(7), self._mailings.last_sent("summary", postmaster)
        if _covers(last, first):
            return
        stats = self._admin.stats((date.today() - first).days + 1)
        stats = replace(stats, days={day: n for day, n in stats.days.items() if day < monday})
        if not (last.period or any(stats.totals.values())):
            return  # the site is newer than that week
        _ = self._language_of(postmaster)
        subject = _("Spam filter: the week from {day}", day=_.day(first))
        message = self._letter(postmaster, subject)
        values = {"totals": stats.totals, "table": summary(stats), "url": self._config.console.url}
        message.set_content(render("summary.txt", _, **values))
        self._send_once("summary", postmaster, message, last, Sent(str(first)))

    def _language_of(self, reader: str) -> Language:
        """Their own choice, or else that of the good mail that they get."""
        if chosen := self._mailings.language_of(reader):
            return Language(chosen)
        query = Query(to=reader, action="accept", since=time.time() - 7 * SECONDS_A_DAY)
        subjects = [record.subject for record in self._admin.search(query, LANGUAGE_SAMPLE)]
        if not subjects:
            return Language(self._config.console.language)
        # Chinese readers get much English mail, and English readers hardly any Chinese.
        chinese = sum(bool(_CHINESE.search(subject)) for subject in subjects)
        return Language("zh" if 4 * chinese >= len(subjects) else "en")

    def _letter(self, to: str, subject: str) -> EmailMessage:
        local, _, domain = to.rpartition("@")
        sender = self._config.site.postmaster or f"postmaster@{domain}"
        message = EmailMessage(SMTP.clone(cte_type="7bit", utf8=not (to + sender).isascii()))
        try:
            message["From"] = Address("milterd", addr_spec=sender)
            message["To"] = Address(username=local, domain=domain)
        except (ValueError, IndexError, HeaderParseError):
            raise InputError(f"{to!r}: is no address to which mail can be written") from None
        message["Subject"] = subject
        message["Date"] = formatdate(localtime=True)
        message["Message-ID"] = make_msgid(domain=sender.rpartition("@")[2])
        message["Auto-Submitted"] = "auto-generated"  # RFC 3834: no vacation replies
        return message

    def _send_once(
        self, kind: str, reader: str, message: EmailMessage, last: Sent, new: Sent
    ) -> None:
        claimed = False

        def claim() -> None:
            nonlocal claimed
            if not (claimed := self._mailings.change_sent(kind, reader, last, new)):
                raise _SentElsewhere

        via = self._config.site.deliver_via
        try:
            deliver(via, "", [reader], message.as_bytes(), before_data=claim)
        except NotDelivered:
            if claimed:
                self._mailings.change_sent(kind, reader, new, last)
            raise
        self._log.write(kind, to=reader)


def _covers(sent: Sent, period: date) -> bool:
    """A host in another time zone may be a period ahead. Further ahead, its clock was wrong."""
    return str(period) <= sent.period <= str(period + timedelta(7))


def _inert(text: str) -> str:
    """One short line, in which a mail program finds no web link to make clickable."""
    text = " ".join(text.split())
    if _PLAIN_ADDRESS.fullmatch(text):
        return text
    return _DOT_IN_HOST.sub(r"[\g<0>]", text[:MAX_SUBJECT]) + "…" * (len(text) > MAX_SUBJECT)
