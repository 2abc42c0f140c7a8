"""Reads the site's labelled mail: the trusted corpus and users' mailboxes.

Errors: InputError for a path that matches nothing. A mailbox that cannot be read is passed over
with a warning, so that one user's damaged file does not stop the site from learning, unless that
is true of every mailbox.
Limits: past `max_messages`, the largest groups are sampled, in bounded memory.
"""

import glob
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from filters.errors import InputError
from training.examples import Example
from training.mailboxes.inputs import read_inputs
from training.retrain.samples import Sample, Trust

THIN_AT = 1.25  # times the limit

log = logging.getLogger("milterd.retrain")


def corpus_mail(ham: Sequence[Path], spam: Sequence[Path], prefix: str | None) -> Iterator[Sample]:
    for item in read_inputs(expand(ham), expand(spam), (), ()):
        yield Sample.of(Example.of(item, prefix), Trust.CORPUS)


def mailbox_mail(patterns: Sequence[Path], prefix: str | None) -> Iterator[Sample]:
    mailboxes, faults = expand(patterns), []
    for mailbox in mailboxes:
        try:
            for item in read_inputs((), (), (), [mailbox]):
                yield Sample.of(Example.of(item, prefix), Trust.USER, str(mailbox))
        except InputError as error:
            faults.append(str(error))
        except OSError as error:
            faults.append(f"{error.filename or mailbox}: {error.strerror}")
    if faults and len(faults) == len(mailboxes):
        raise InputError(faults[0])
    for fault in faults:
        log.warning("%r; the rest of that mailbox was passed over", fault)


def at_most(samples: Iterable[Sample], max_messages: int) -> list[Sample]:
    kept = []
    for sample in samples:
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
    paths: list[Path] = []
    for pattern in patterns:
        # Path.glob takes no absolute pattern.
        found = [pattern] if pattern.exists() else sorted(glob.glob(str(pattern)))  # noqa: PTH207
        if not found:
            raise InputError(f"{pattern}: no such file or folder")
        paths += map(Path, found)
    return paths
