"""`milterd campaigns`: groups recent spam into kinds.

It reads the spam that was reported, the users' Junk folders, tagged mail included, and the
trusted spam. A file is recent by the time at which it was last changed. The site's ham is then
read, so that no phrase is offered that would block it.

Limits: MAX_MESSAGES of spam; all of the ham is read, a message at a time.
"""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config, load_config
from milterd.escaping import printable
from milterd.policy.phrases import Phrases
from milterd.policy.reporters import ADMIN
from milterd.site.labelled_mail import imap_mailboxes
from milterd.site.reports import SECONDS_A_DAY, Reports
from milterd.site.store import Store
from training.campaigns import Campaign, find_campaigns
from training.examples import Example
from training.mailboxes.files import files_in, read_listed
from training.mailboxes.filing import Use
from training.mailboxes.inputs import Labelled, read_inputs
from training.mailboxes.maildir import Role, mail_folders, role_of
from training.progress import progress
from training.retrain.sources import expand, mailbox_mail, maildirs
from training.starter import CORPUS_DIR

MAX_MESSAGES = 50_000
AMPLE_HAM = 5000  # with less, the starter corpus is checked too
SUBJECT_WIDTH = 70


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument("--days", type=int, default=30, help="how far back to look (default 30)")
    parser.add_argument("--top", type=int, default=20, help="how many kinds to show (default 20)")
    parser.add_argument("--json", action="store_true", help="one object a line")


def run(args: argparse.Namespace) -> int:
    if min(args.days, args.top) < 1:
        raise InputError("--days and --top must be at least 1")
    config = load_config(args.config)
    spam = _spam_since(config, time.time() - args.days * SECONDS_A_DAY)
    documents = [example.document for example in progress(islice(spam, MAX_MESSAGES), "reading")]
    campaigns = find_campaigns(documents, args.top, partial(_held_by_ham, config))
    if not args.json:
        print(f"spam in the last {args.days} days: {len(documents)}")
    for campaign in campaigns:
        print(_as_json(campaign) if args.json else _as_text(campaign))
    return 0


def _spam_since(config: Config, since: float) -> Iterator[Example]:
    with Store(config) as store:
        reported = list(islice(_reported(store.reports, True, since), MAX_MESSAGES))
    yield from reported
    # What a user reported lies in their Junk folder too.
    known = {example.document.message.body for example in reported}
    yield from (e for e in _filed(config, since) if e.document.message.body not in known)


def _reported(reports: Reports, spam: bool, since: float = 0) -> Iterator[Example]:
    """Newest first. The admin's label stands, and else the latest."""
    standing = {r.digest: r for r in sorted(reports.all(), key=lambda r: r.reporter == ADMIN)}
    for report in sorted(standing.values(), key=lambda report: -report.revision):
        if report.spam == spam and report.reported >= since and (raw := reports.raw(report.digest)):
            yield Example.of_mail(report.digest, raw, spam)


def _filed(config: Config, since: float) -> Iterator[Example]:
    places = expand(config.training.spam)
    for mailbox in expand(config.training.mailboxes):
        places += [f for f, names in mail_folders(mailbox) if role_of(names) is Role.JUNK]
    for place in places:
        for file in files_in(place) if place.is_dir() else [place.resolve()]:
            with suppress(FileNotFoundError):  # a live Maildir renames its files
                if not file.is_symlink() and file.stat().st_mtime >= since:
                    yield from (Example.of_mail(*mail, spam=True) for mail in read_listed(file))


def _held_by_ham(config: Config, phrases: set[str]) -> set[str]:
    matcher, held = Phrases(phrases), set[str]()  # the block list's own matcher
    for example in progress(_ham(config), "checking phrases") if phrases else ():
        held.update(matcher.find_all(example.document.folded))
    return held


def _ham(config: Config) -> Iterator[Example]:
    count = 0
    with Store(config) as store:
        for example in chain(_reported(store.reports, False), _filed_ham(config)):
            count += 1
            yield example
    if count < AMPLE_HAM:
        yield from map(Example.of, read_inputs([CORPUS_DIR / "ham"], (), (), ()))


def _filed_ham(config: Config) -> Iterator[Example]:
    settings = config.training
    yield from map(Example.of, read_inputs(expand(settings.ham), (), (), ()))
    mailboxes = chain(maildirs(settings.mailboxes), *map(imap_mailboxes, settings.imap))
    for _, mail in mailbox_mail(list(mailboxes), lambda _: (Use.HAM, Use.SENT)):
        yield Example.of(Labelled.of_filed(mail))


def _as_json(campaign: Campaign) -> str:
    contacts = [{**contact._asdict(), "messages": count} for contact, count in campaign.contacts]
    return printable(json.dumps(vars(campaign) | {"contacts": contacts}, ensure_ascii=False))


def _as_text(campaign: Campaign) -> str:
    contacts = (f"{c.kind} {c.value} ({count})" for c, count in campaign.contacts)
    lines = (
        f"size {campaign.size}, in {campaign.texts} wording{'s' * (campaign.texts > 1)}",
        f"  subject:  {campaign.subject[:SUBJECT_WIDTH]}",
        f"  phrases:  {', '.join(campaign.phrases) or '-'}",
        f"  contacts: {', '.join(contacts) or '-'}",
    )
    return "".join(f"\n{printable(line)}" for line in lines)
