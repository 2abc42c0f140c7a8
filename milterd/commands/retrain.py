"""`milterd retrain`: rebuilds the site's model, and promotes it if it is no worse.

Away from a terminal it says nothing on success. Exit status 1 means that the candidate was refused.
"""

import argparse
import logging
import sys
from contextlib import closing
from itertools import chain
from pathlib import Path

from milterd.config import Config, load_config
from milterd.learning.models import serve_version
from milterd.learning.reports import open_store
from milterd.learning.users import user_key
from training.progress import progress
from training.site.database import open_database
from training.site.retrain import Promotion, Refused, retrain
from training.site.samples import Sample
from training.site.sources import at_most, corpus_mail, mailbox_mail, reported_mail
from training.site.store import Store
from training.site.versions import Versions

REFUSED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="report success too, as on a terminal"
    )


def run(args: argparse.Namespace) -> int:
    logging.basicConfig(format="milterd: %(message)s")
    config = load_config(args.config)
    settings = config.training
    with closing(open_database(config.state_dir, config.database)) as database:
        versions = Versions(database)
        with database.retraining():
            samples = _site_mail(config, open_store(database, config))
            try:
                promotion = retrain(
                    samples,
                    versions,
                    config.state_dir,
                    settings.starter_until,
                    settings.keep_versions,
                )
            except Refused as reason:
                _warn(f"refused, and {versions.serving()} goes on serving: {reason}")
                return REFUSED
        serving = versions.serving()
        serve_version(versions, serving, config.state_dir)
    if args.verbose or sys.stdout.isatty():
        print(_account(promotion) if promotion else f"nothing new to learn; serving {serving}")
    if promotion and not promotion.serves:
        _warn(f"{promotion.version.id} passed, but {serving} is held until `model use latest`")
    elif promotion and config.model:
        _warn(f"{serving} passed, but the config fixes the model at {config.model}")
    return 0


def _site_mail(config: Config, store: Store) -> list[Sample]:
    settings, prefix = config.training, config.policy.subject_prefix
    store.expire()
    ignored = set(map(user_key, settings.ignore_users))
    reports = [report for report in store.reports() if report.reporter not in ignored]
    everything = chain(
        corpus_mail(settings.ham, settings.spam, prefix),
        mailbox_mail(settings.mailboxes, prefix),
        reported_mail(store, reports, prefix),
    )
    return at_most(progress(everything, "reading"), settings.max_messages)


def _account(promotion: Promotion) -> str:
    summary = promotion.version.summary
    rates = "flags {ham_flagged} of {ham} good messages, catches {spam_caught} of {spam} spam"
    return "\n".join(
        [
            "trained on {ham} good, {spam} spam and {starter} starter messages;"
            " set aside {overruled} overruled and {doubted} doubted labels".format_map(
                summary["trained"]
            ),
            f"{promotion.version.parent}: {rates.format_map(summary['parent'])}",
            f"{promotion.version.id}: {rates.format_map(summary['candidate'])}",
            f"{'promoted' if promotion.serves else 'kept'} {promotion.version.id}",
        ]
    )


def _warn(text: str) -> None:
    print(f"milterd: {text}", file=sys.stderr)
