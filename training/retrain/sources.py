"""Reads the site's labelled mail: the trusted corpus, and users' mailboxes on disk or over IMAP.

Errors: InputError for a path that matches nothing, and for an IMAP server that cannot be used.
A mailbox that cannot be read is passed over with a warning, so that one user cannot stop the site
from learning, unless that is true of every mailbox.
Limits: past `max_messages`, the largest groups are sampled, in bounded memory.
"""

import fnmatch
import glob
import logging
import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filters.errors import InputError
from training.examples import Example, sample_attachments
from training.mailboxes.files import fault
from training.mailboxes.filing import FiledMail, Folder, MailboxFailed, Use, read_folders
from training.mailboxes.inputs import read_inputs
from training.mailboxes.maildir import maildir_folders
from training.mailboxes.owners import owner_of
from training.retrain.samples import Sample, Trust

THIN_AT = 1.25  # times the limit

log = logging.getLogger("milterd.mailboxes")


class Mailbox(NamedTuple):
    owner: str
    open: Callable[[], AbstractContextManager[list[Folder]]]


def corpus_mail(ham: Sequence[Path], spam: Sequence[Path], prefix: str | None) -> Iterator[Sample]:
    for item in read_inputs(expand(ham), expand(spam), (), ()):
        yield Sample.of(Example.of(item, prefix), Trust.CORPUS)


def maildirs(patterns: Sequence[Path]) -> list[Mailbox]:
    """Each Maildir once. One that an alias links to is its real owner's."""
    found = [(path, pattern) for pattern in patterns for path in expand([pattern])]
    by_place: dict[str, Mailbox] = {}
    for path, pattern in found:
        place = os.path.realpath(path)
        if place not in by_place or place == str(path.absolute()):
            by_place[place] = Mailbox(owner_of(path, pattern), partial(_open_maildir, path))
    return list(by_place.values())


def _open_maildir(path: Path) -> AbstractContextManager[list[Folder]]:
    return nullcontext(maildir_folders(path))


def mailbox_mail(
    mailboxes: Sequence[Mailbox], wanted: Callable[[str], Collection[Use]]
) -> Iterator[tuple[str, FiledMail]]:
    """Each message with its owner. `wanted` says which uses to read for an owner."""
    faults = []
    for mailbox in mailboxes:
        try:
            with mailbox.open() as folders:
                for mail in read_folders(folders, wanted(mailbox.owner)):
                    yield mailbox.owner, mail
        except MailboxFailed as error:
            faults.append(str(error))
    if faults and len(faults) == len(mailboxes):
        raise InputError(faults[0])
    for cause in faults:
        log.warning("%s (that mailbox was left out)", cause)


def at_most(samples: Iterable[Sample], max_messages: int) -> list[Sample]:
    kept = []
    for sample in sample_attachments(samples, lambda sample: sample.example):
        kept.append(sample)
        if len(kept) > max_messages * THIN_AT:
            kept = _thin(kept, max_messages)
    return _thin(kept, max_messages)


def _thin(samples: list[Sample], room: int) -> list[Sample]:
    """Share the room among sources and classes. The newest reports stay; other mail is sampled."""
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.trust, sample.reported is None, sample.spam].append(sample)
    kept: list[Sample] = []
    for done, group in enumerate(sorted(groups.values(), key=len)):
        group.sort(key=lambda sample: (-(sample.reported or 0), sample.key))
        kept += group[: (room - len(kept)) // (len(groups) - done)]
    return kept


def expand(patterns: Sequence[Path]) -> list[Path]:
    """The paths that match. Unlike `glob`, this names the folders that it cannot enter."""
    paths: list[Path] = []
    for pattern in patterns:
        faults: list[str] = []
        found = [pattern] if os.path.lexists(pattern) else _matches(Path(), pattern.parts, faults)
        if not found:
            raise InputError(faults[0] if faults else f"{pattern}: no such file or folder")
        for cause in faults:
            log.warning("%s (left out)", cause)
        paths += found
    return paths


def _matches(folder: Path, parts: tuple[str, ...], faults: list[str]) -> list[Path]:
    if not parts:
        return [folder]
    try:
        if glob.has_magic(parts[0]):
            names = fnmatch.filter(sorted(child.name for child in folder.iterdir()), parts[0])
            names = [name for name in names if parts[0][0] == "." or name[0] != "."]
        else:
            names = [parts[0]]
            (folder / parts[0]).lstat()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        faults.append(fault(folder, error))
        return []
    return [path for name in names for path in _matches(folder / name, parts[1:], faults)]
