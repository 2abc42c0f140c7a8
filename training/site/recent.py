"""Finds the site's recent spam, for grouping into campaigns.

Unlike training, this wants the Junk that milterd tagged itself, which is most of it.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from training.examples import Example
from training.mailboxes import files_in, read_listed
from training.maildir import Role, mail_folders, role_of
from training.site.sources import expand
from training.site.store import ADMIN, Store


def recent_reported(store: Store, since: float) -> Iterator[Example]:
    """Newest first. The admin's label stands, and else the latest."""
    standing = {r.digest: r for r in sorted(store.reports(), key=lambda r: r.reporter == ADMIN)}
    for report in sorted(standing.values(), key=lambda report: -report.revision):
        if report.spam and report.reported >= since and (raw := store.raw(report.digest)):
            yield Example.of_mail(report.digest, raw, spam=True)


def recent_filed(
    spam: Sequence[Path], mailboxes: Sequence[Path], since: float
) -> Iterator[Example]:
    places = expand(spam)
    for mailbox in expand(mailboxes):
        places += [f for f, names in mail_folders(mailbox) if role_of(names) is Role.JUNK]
    for place in places:
        for file in files_in(place) if place.is_dir() else [place.resolve()]:
            with suppress(FileNotFoundError):  # a live Maildir renames its files
                if not file.is_symlink() and file.stat().st_mtime >= since:
                    yield from (Example.of_mail(*mail, spam=True) for mail in read_listed(file))
