"""The folders of a user's Maildir, which lie as `.Name.Child` (Maildir++) or `Name/Child`.

The reader may be root, and a user's link could lead it to another's files. So no link inside a
mailbox is followed, even one that is put there during the reading. A link on the way to the mailbox
is followed only if its owner is root, the reader, or the owner of what it leads to.

Errors: MailboxFailed naming the path. Limits: MAX_FOLDER_DEPTH.
"""

import io
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from string import ascii_lowercase

from training.mailboxes.files import fault, is_bookkeeping, shown
from training.mailboxes.filing import DELETED, DRAFT, SEEN, Flags, Folder, MailboxFailed
from training.mailboxes.packing import Unreadable
from training.mailboxes.roles import Role, role_of
from training.mailboxes.saved import messages_in

__all__ = ["Role", "mail_folders", "maildir_folders", "role_of"]

MAX_FOLDER_DEPTH = 20
_MAX_KEYWORDS_BYTES = 1 << 16
_PLACES = ("cur", "new")
_FLAG_LETTERS = {"S": SEEN, "T": DELETED, "D": DRAFT}

Named = tuple[Path, tuple[str, ...]]  # a folder, with its parents' names and its own


def mail_folders(root: Path) -> list[Named]:
    """Each folder of a Maildir, or of the one in a home. Empty if there is none to be read."""
    try:
        return _find(root)[2]
    except MailboxFailed:
        return []


def maildir_folders(root: Path) -> list[Folder]:
    top, real, folders = _find(root)
    return [_Folder(path, real / path.relative_to(top), role_of(names)) for path, names in folders]


def _find(root: Path) -> tuple[Path, Path, list[Named]]:
    """The top of the mailbox, where that really is, and the folders."""
    try:
        if not _has_places(root) and _has_places(root / "Maildir"):
            root = root / "Maildir"
        real = _resolved(root.absolute())
        folders = list(_folders(root, ())) if root.is_dir() else []
    except OSError as error:
        raise MailboxFailed(fault(error.filename or root, error)) from error
    if not folders:
        other = any(os.path.lexists(root / name) for name in ("mdbox", "sdbox", "mailboxes"))
        hint = "; read Dovecot's dbox through `training.imap`" * other
        raise MailboxFailed(f"{shown(root)}: not a Maildir: it has no folder `cur` or `new`{hint}")
    return root, real, folders


def _resolved(path: Path) -> Path:
    real = Path(path.root)
    for part in path.parts[1:]:
        status = (real / part).lstat()
        if part == "..":
            real = real.parent
        elif not stat.S_ISLNK(status.st_mode):
            real = real / part
        elif status.st_uid in (0, os.geteuid(), (real / part).stat().st_uid):
            real = _resolved(real / (real / part).readlink())
        else:
            raise MailboxFailed(f"{shown(real / part)}: is a user's link to another's files")
    return real


def _has_places(folder: Path) -> bool:
    return any((folder / place).is_symlink() or (folder / place).is_dir() for place in _PLACES)


def _folders(folder: Path, names: tuple[str, ...]) -> Iterator[Named]:
    try:
        has_places = _has_places(folder)
        children = [e.name for e in os.scandir(folder) if e.is_dir(follow_symlinks=False)]
    except OSError:
        if not names:
            raise
        has_places, children = True, []  # its listing will fail, and name the cause
    if has_places:
        yield folder, names
    if len(names) < MAX_FOLDER_DEPTH:
        for child in sorted(set(children) - {*_PLACES, "tmp"}):
            yield from _folders(folder / child, (*names, *filter(None, child.split("."))))


class _Folder:
    def __init__(self, path: Path, real: Path, role: Role) -> None:
        self.name, self.role = str(path), role
        self._real = real

    def source(self, key: str) -> str:
        return f"{self.name}/{key}"

    def listing(self) -> dict[str, Flags]:
        letters = _FLAG_LETTERS | self._keywords()
        found: dict[str, Flags] = {}
        for place in _PLACES:
            if (self._real / place).is_symlink():
                found[place] = frozenset({SEEN})  # so that it is read, and its fault is named
                continue
            with suppress(FileNotFoundError), _entered(self._real / place) as descriptor:
                for name in sorted(os.listdir(descriptor)):  # noqa: PTH208
                    if not is_bookkeeping(name):
                        flags = name.partition(":2,")[2]
                        found[f"{place}/{name}"] = frozenset(filter(None, map(letters.get, flags)))
        return found

    def read(self, keys: list[str]) -> Iterator[tuple[str, bytes | Exception]]:
        for key in keys:
            try:
                with _opened(self._real / key) as stream:
                    raw = next(messages_in(stream, single=True))
            except FileNotFoundError:  # a live Maildir renames its files
                continue
            except (OSError, Unreadable) as error:
                yield key, error
            else:
                yield key, raw

    def _keywords(self) -> dict[str, str]:
        """Dovecot lists them as "0 $Junk", and writes keyword 0 as the flag "a"."""
        try:
            with _opened(self._real / "dovecot-keywords") as stream:
                lines = stream.read(_MAX_KEYWORDS_BYTES).decode(errors="replace").splitlines()
        except FileNotFoundError:
            return {}
        by_number = dict(line.lower().partition(" ")[::2] for line in lines)
        return {letter: by_number.get(str(n), "") for n, letter in enumerate(ascii_lowercase)}


@contextmanager
def _entered(folder: Path, flags: int = os.O_RDONLY) -> Iterator[int]:
    """A descriptor of the folder, reached through no link."""
    descriptor = os.open(folder.root, os.O_PATH)
    try:
        for depth, part in enumerate(folder.parts[1:], 2):
            how = os.O_DIRECTORY | os.O_NOFOLLOW
            how |= flags if depth == len(folder.parts) else os.O_PATH
            parent, descriptor = descriptor, os.open(part, how, dir_fd=descriptor)
            os.close(parent)
        yield descriptor
    finally:
        os.close(descriptor)


def _opened(file: Path) -> io.BufferedReader:
    with _entered(file.parent, os.O_PATH) as folder:
        status = os.stat(file.name, dir_fd=folder, follow_symlinks=False)
        is_foreign = status.st_nlink > 1 and status.st_uid != os.fstat(folder).st_uid
        if stat.S_ISLNK(status.st_mode) or is_foreign:
            raise Unreadable("is a link, which is not followed")
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("is no file")
        # Without O_NONBLOCK, a pipe put in its place meanwhile would never open.
        descriptor = os.open(file.name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
    stream = os.fdopen(descriptor, "rb")
    if not os.path.samestat(status, os.fstat(descriptor)):
        stream.close()
        raise FileNotFoundError
    return stream
