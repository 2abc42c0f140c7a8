"""`milterd campaigns`: groups recent spam into kinds.

It reads the spam that was reported, the users' Junk folders, tagged mail included, and the
trusted spam. A file is recent by the time at which it was last changed.
"""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config, load_config
from milterd.learning.reports import open_store
from training.examples import Example
from training.progress import progress
from training.site.campaigns import Campaign, find_campaigns
from training.site.database import open_database
from training.site.recent import recent_filed, recent_reported
from training.site.store import SECONDS_A_DAY

MAX_MESSAGES = 50_000
SUBJECT_WIDTH = 70


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument("--days", type=int, default=30, help="how far back to look (default 30)")
    parser.add_argument("--top", type=int, default=20, help="how many kinds to show (default 20)")
    parser.add_argument("--json", action="store_true", help="one object a line")


def run(args: argparse.Namespace) -> int:
    if min(args.days, args.top) < 1:
        raise InputError("--days and --top must be at least 1")
    spam = _recent_spam(load_config(args.config), time.time() - args.days * SECONDS_A_DAY)
    documents = [example.document for example in progress(islice(spam, MAX_MESSAGES), "reading")]
    campaigns = find_campaigns(documents, args.top)
    if not args.json:
        print(f"spam in the last {args.days} days: {len(documents)}")
    for campaign in campaigns:
        print(_as_json(campaign) if args.json else _as_text(campaign))
    return 0


def _recent_spam(config: Config, since: float) -> Iterator[Example]:
    with closing(open_database(config.state_dir, config.database)) as database:
        reported = list(islice(recent_reported(open_store(database, config), since), MAX_MESSAGES))
    yield from reported
    # What a user reported lies in their Junk folder too.
    known = {example.document.message.body for example in reported}
    for example in recent_filed(config.training.spam, config.training.mailboxes, since):
        if example.document.message.body not in known:
            yield example


def _as_json(campaign: Campaign) -> str:
    contacts = [{**contact._asdict(), "messages": count} for contact, count in campaign.contacts]
    return _printable(json.dumps(vars(campaign) | {"contacts": contacts}, ensure_ascii=False))


def _as_text(campaign: Campaign) -> str:
    contacts = (f"{c.kind} {c.value} ({count})" for c, count in campaign.contacts)
    lines = (
        f"size {campaign.size}, in {campaign.texts} wording{'s' * (campaign.texts > 1)}",
        f"  subject:  {campaign.subject[:SUBJECT_WIDTH]}",
        f"  phrases:  {', '.join(campaign.phrases) or '-'}",
        f"  contacts: {', '.join(contacts) or '-'}",
    )
    return "".join(f"\n{_printable(line)}" for line in lines)


def _printable(text: str) -> str:
    """Spam must not steer the admin's terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
