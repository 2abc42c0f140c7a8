"""The first page: figures by day, the top campaigns, the model, and what needs attention.

Limits: campaigns are counted among the newest CAMPAIGN_SAMPLE messages of each kind of spam.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from aiohttp import web

from milterd.config import MEGABYTE
from milterd.console.pages.mail import start_of
from milterd.console.pages.site import limited_logins
from milterd.console.visit import Visit
from milterd.site.records import Outcome, Record
from milterd.site.search import Query
from milterd.site.stats import Stats
from milterd.site.versions import STARTER

PERIODS = (7, 30)
CAMPAIGN_SAMPLE = 2000
CAMPAIGNS_SHOWN = 5
NEARLY_FULL = 0.8
_SPAM: tuple[Outcome, ...] = ("tag", "quarantine", "reject")
_NUMBER = re.compile(r"\d+")


class Campaign(NamedTuple):
    subject: str  # of the newest
    common: str  # the longest part of it that they all share, to search for
    size: int
    senders: int


def show(visit: Visit) -> web.Response:
    days = next((n for n in PERIODS if str(n) == visit.get("days")), PERIODS[0])
    stats, versions = visit.operations.stats(days), visit.store.versions
    serving = versions.serving()
    return visit.show(
        "overview.html",
        periods=PERIODS,
        stats=stats,
        campaigns=_campaigns(visit, start_of(min(stats.days))),
        version=next((version for version in versions.all() if version.id == serving), None),
        concerns=list(_concerns(visit, stats)),
    )


def _campaigns(visit: Visit, since: float) -> list[Campaign]:
    """Spam with one Subject, apart from its numbers."""
    groups: dict[tuple[str, ...], list[Record]] = defaultdict(list)
    for action in _SPAM:
        for record in visit.operations.search(Query(action=action, since=since), CAMPAIGN_SAMPLE):
            if record.label != "ham":
                groups[tuple(_NUMBER.split(record.subject))].append(record)
    campaigns = []
    for parts, records in groups.items():
        if len(records) > 1 and (common := max(parts, key=len).strip()):
            senders = len({record.author or record.sender for record in records})
            campaigns.append(Campaign(records[0].subject, common, len(records), senders))
    return sorted(campaigns, key=lambda campaign: -campaign.size)[:CAMPAIGNS_SHOWN]


def _concerns(visit: Visit, stats: Stats) -> Iterator[tuple[str, str]]:
    """Each sentence, with the page that tells more, if there is one."""
    _, config, versions = visit.language, visit.config, visit.store.versions
    yesterday = date.today() - timedelta(1)
    recent = [counts for day, counts in stats.days.items() if day >= yesterday]
    if limited := len(limited_logins(visit)):
        text = _("Logins that are limited, and may be stolen: {n}.", n=limited)
        yield text, visit.link("/logins")
    if config.history is None:
        yield _("The history is off, so only held mail is listed and counted."), ""
    elif not any(count for counts in recent for count in counts.values()):
        yield _("No mail since yesterday. Is the daemon running, and hooked up?"), ""
    if deferred := sum(counts["defer"] for counts in recent):
        text = _("Deferred since yesterday: {n}.", n=deferred)
        yield text, visit.link("/mail", action="defer", since=yesterday)
    if gap := stats.totals["unrecorded"]:
        yield _("Missing from the history, as the store was not writable: {n}.", n=gap), ""
    if stats.held_bytes > NEARLY_FULL * config.quarantine.store_mb * MEGABYTE:
        text = _("The quarantine is nearly full. Past its cap, spam is delivered tagged.")
        yield text, visit.link("/quarantine")
    if stats.held and not config.console.url and config.console.digest_hour is not None:
        yield _("Nobody is told of their held mail. Set console.url to send digests."), ""
    if config.policy.dry_run:
        yield _("This is a dry run: nothing is tagged, held or refused."), ""
    if not config.model and versions.held():
        yield _("The model is pinned, so retraining does not replace it."), visit.link("/models")
    elif not config.model and versions.serving() == STARTER:
        text = _("The starter model is serving. It only tags, until you train on your own mail.")
        yield text, visit.link("/models")
