"""Labels the mail of a user's folders by where the user left it, in a Maildir or over IMAP.

Junk is spam, and so is mail marked `$Junk`. Read Inbox mail, Sent and every other folder are ham.
What only a filter has judged is neither: a model must not learn from its own verdicts.

Each folder's account is logged as information, and mail that cannot be read as a warning.
Errors: MailboxFailed for a mailbox that has mail, none of which can be read.
"""

import logging
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from enum import Enum
from typing import NamedTuple, Protocol

from filters.errors import InputError
from filters.reading.spam_tags import is_tagged, unwrap_report
from training.mailboxes.files import fault, shown
from training.mailboxes.packing import Unreadable
from training.mailboxes.roles import Role

SEEN, DELETED, DRAFT = r"\seen", r"\deleted", r"\draft"
_JUNK_KEYWORDS = frozenset({"$junk", "junk", "$phishing"})
_NOT_JUNK_KEYWORDS = frozenset({"$notjunk", "notjunk", "nonjunk"})

Flags = frozenset[str]  # IMAP's flags and keywords, in lower case

log = logging.getLogger("milterd.mailboxes")


class MailboxFailed(InputError):
    """One user's mailbox cannot be read, though others may be."""


class Use(Enum):
    """What a message is good for. The value is how a folder's account names it."""

    HAM = "ham"
    SENT = "sent ham"
    SPAM = "spam"
    CAUGHT = "unread and judged only by a filter"
    UNREAD = "unread"
    DELETED = "deleted or drafts"
    CONFLICTING = "marked as both junk and not junk"
    DOUBTFUL = "in a folder that may hold spam or ham"
    NEITHER = "in a folder that is not learned"


LABELLED = frozenset({Use.HAM, Use.SENT, Use.SPAM})


class Folder(Protocol):
    name: str
    role: Role

    def listing(self) -> dict[str, Flags]:
        """Each message's flags, by a key of the folder's own choosing."""

    def read(self, keys: list[str]) -> Iterator[tuple[str, bytes | Exception]]:
        """Each message, or why it cannot be read. One that has gone meanwhile is left out."""

    def source(self, key: str) -> str: ...


class FiledMail(NamedTuple):
    source: str
    raw: bytes
    use: Use
    folder: str


def read_folders(
    folders: Iterable[Folder], wanted: Collection[Use] = LABELLED
) -> Iterator[FiledMail]:
    """The mail of one mailbox that has a wanted use. Other mail is only counted."""
    faults: list[str] = []
    any_read = False
    for folder in folders:
        uses: Counter[Use] = Counter()
        causes: dict[str, list[str]] = {}
        for mail in _read(folder, wanted, uses, causes):
            any_read = True
            yield mail
        log.info("%s: %s", shown(folder.name), _account(uses, causes))
        faults += [
            named[0] + f" (and {len(named) - 1} more like it)" * (len(named) > 1)
            for named in causes.values()
        ]
    if faults and not any_read:
        raise MailboxFailed(faults[0])
    for cause in faults:
        log.warning("%s (left out)", cause)


def _read(
    folder: Folder, wanted: Collection[Use], uses: Counter[Use], causes: dict[str, list[str]]
) -> Iterator[FiledMail]:
    """Counts each message under its use, or names it under the cause of its fault."""

    def note_fault(source: str, error: Exception) -> None:
        cause = str(getattr(error, "strerror", None) or error)
        causes.setdefault(cause, []).append(fault(source, error))

    try:
        listing = folder.listing()
    except (OSError, Unreadable) as error:
        note_fault(folder.name, error)
        return
    untagged = {key: _use(folder.role, flags, tagged=False) for key, flags in listing.items()}
    uses.update(use for use in untagged.values() if use not in wanted)
    for key, raw in folder.read([key for key, use in untagged.items() if use in wanted]):
        if isinstance(raw, Exception):
            note_fault(folder.source(key), raw)
            continue
        if not raw.strip():
            note_fault(folder.source(key), Unreadable("is empty"))
            continue
        use = _use(folder.role, listing[key], is_tagged(raw))
        uses[use] += 1
        if use in wanted:
            yield FiledMail(folder.source(key), unwrap_report(raw), use, folder.name)


def _use(role: Role, flags: Flags, tagged: bool) -> Use:
    if role is Role.NEITHER:
        return Use.NEITHER
    if DELETED in flags or DRAFT in flags:
        return Use.DELETED
    was_read, marked_junk = SEEN in flags, bool(flags & _JUNK_KEYWORDS)
    if (marked_junk or role is Role.JUNK) and flags & _NOT_JUNK_KEYWORDS:
        return Use.CONFLICTING
    if role is Role.JUNK:
        return Use.CAUGHT if tagged and not was_read else Use.SPAM
    if marked_junk:  # a mail client's own filter sets the keyword too
        return Use.SPAM if was_read else Use.CAUGHT
    if role is Role.DOUBTFUL:
        return Use.DOUBTFUL
    if role is Role.SENT:
        return Use.SENT
    return Use.UNREAD if not was_read and (tagged or role is Role.INBOX) else Use.HAM


def _account(uses: Counter[Use], causes: dict[str, list[str]]) -> str:
    given = f"{uses[Use.HAM] + uses[Use.SENT]} ham, {uses[Use.SPAM]} spam"
    skipped = [f"{uses[use]} {use.value}" for use in Use if uses[use] and use not in LABELLED]
    skipped += [f"{len(named)} unreadable ({cause})" for cause, named in causes.items()]
    return f"{given}; skipped {', '.join(skipped)}" if skipped else given
