"""Label a user's Maildir by where the user left each message.

Junk is spam. Read Inbox mail, Sent and every other folder are ham. Trash, Drafts, deleted mail
and unread Inbox mail are neither, nor is unread Junk that a filter tagged: a model must not
learn from its own verdicts. Folders lie as `.Name.Child` (Maildir++) or `Name/Child`, and their
names may be in IMAP's modified UTF-7 (RFC 3501, 5.1.3).
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from filters.errors import InputError
from filters.folding import fold
from filters.reading.decoding import from_base64
from filters.reading.spam_tags import is_tagged
from training.mailboxes.files import files_in, is_maildir, read_listed

MAX_FOLDER_DEPTH = 20


class Role(Enum):
    INBOX = auto()
    JUNK = auto()
    SENT = auto()
    ARCHIVE = auto()
    NEITHER = auto()


class FiledMail(NamedTuple):
    source: str
    raw: bytes
    spam: bool
    sent: bool


# Matched against folded names without spaces, so Traditional spellings are covered.
_ROLES = {
    Role.NEITHER: re.compile(
        r"trash|bin|deleted(items|messages)?|drafts?|templates|outbox|notes|quarantine|expunged"
        r"|已?删除.*|废纸篓|废件箱|垃圾[桶筒]|回收[站筒桶]|草稿.?|发件箱|寄件匣|广告邮件|病毒.*"
    ),
    Role.ARCHIVE: re.compile(r"(not|non|no)(spam|junk)|(非|不是)垃圾.*"),
    Role.JUNK: re.compile(
        r"(junk|spam|bulk)(e?mail|messages|box)?|learnspam|垃圾(箱|信件?匣?|(电子|电)?邮件?[箱夹匣]?)?|广告信.?"
    ),
    Role.SENT: re.compile(r"sent(items|mail|messages)?|已(发送|传送|寄出|发).*|寄件备份.?"),
}
_UTF7_RUN = re.compile(r"&([A-Za-z0-9+,]*)-")


def mail_folders(root: Path) -> list[tuple[Path, tuple[str, ...]]]:
    """Each folder of a Maildir, or of the one in a home, with its name and its parents'."""
    if not is_maildir(root) and is_maildir(root / "Maildir"):
        root = root / "Maildir"
    return list(_folders(root, ())) if root.is_dir() else []


def read_mailbox(root: Path) -> Iterator[FiledMail]:
    folders = mail_folders(root)
    if not folders:
        raise InputError(f"{root}: not a Maildir: it has no folder `cur` or `new`")
    for folder, names in folders:
        role = role_of(names)
        if role is not Role.NEITHER:
            for place in ("cur", "new"):
                if (folder / place).is_dir():
                    yield from _label(folder / place, role)


def role_of(names: tuple[str, ...]) -> Role:
    """The role of a folder, from its name and its parents'. The first role in _ROLES wins."""
    plain = [re.sub(r"[\W_]", "", fold(_UTF7_RUN.sub(_from_utf7, name))) for name in names]
    if set(plain) <= {"inbox", "收件箱", "收件匣"}:
        return Role.INBOX
    matching = (role for role, known in _ROLES.items() if any(map(known.fullmatch, plain)))
    return next(matching, Role.ARCHIVE)


def _folders(folder: Path, names: tuple[str, ...]) -> Iterator[tuple[Path, tuple[str, ...]]]:
    if is_maildir(folder):
        yield folder, names
    if len(names) < MAX_FOLDER_DEPTH:
        for child in sorted(folder.iterdir()):
            if (
                child.is_dir()
                and not child.is_symlink()
                and child.name not in ("cur", "new", "tmp")
            ):
                yield from _folders(child, (*names, *filter(None, child.name.split("."))))


def _label(place: Path, role: Role) -> Iterator[FiledMail]:
    for file in files_in(place):
        flags = file.name.partition(":2,")[2]
        was_read = "S" in flags
        # A user's link could lead the trainer, which may read anything, to another's file.
        if (
            file.is_symlink()
            or "T" in flags
            or "D" in flags
            or (role is Role.INBOX and not was_read)
        ):
            continue
        for mail in read_listed(file):
            if mail.raw.strip() and (was_read or role is Role.SENT or not is_tagged(mail.raw)):
                yield FiledMail(mail.source, mail.raw, role is Role.JUNK, role is Role.SENT)


def _from_utf7(run: re.Match[str]) -> str:
    return from_base64(run[1].replace(",", "/").encode()).decode("utf-16-be", "replace") or "&"
