"""The folders of a user's mailbox on an IMAP server, for stores that are no local Maildir.

Nothing is changed: folders are opened with EXAMINE and read with BODY.PEEK (RFC 3501). A master
user logs in for the user through SASL PLAIN's authorization identity (RFC 4616). Folders that
others share with the user are left out (RFC 2342).

Errors: MailboxFailed for a refused login or a connection lost in one mailbox; InputError for a
server that cannot be reached or trusted.
Limits: the newest MAX_FOLDER_MESSAGES of a folder, MAX_FETCH_BYTES a message, and TIMEOUT_SECONDS
of silence.
"""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from filters.errors import InputError
from training.mailboxes.files import fault, shown
from training.mailboxes.filing import Flags, Folder, MailboxFailed
from training.mailboxes.packing import Unreadable
from training.mailboxes.roles import Role, role_of, special_role

MAX_FOLDER_MESSAGES = 20_000
MAX_FETCH_BYTES = 64 << 20
TIMEOUT_SECONDS = 120
_BATCH_MESSAGES = 500
_BATCH_BYTES = 8 << 20


class Server(NamedTuple):
    host: str
    port: int | None
    tls: str  # "implicit", "starttls" or "none"
    ca_file: Path | None
    master_user: str | None
    password_file: Path


@contextmanager
def imap_folders(server: Server, user: str) -> Iterator[list[Folder]]:
    """The folders can be read until the context ends."""
    name = f"imap://{user}@{server.host}"
    password = server.password_file.read_text("utf-8-sig", "replace").strip("\r\n")
    context = _tls_context(server.ca_file)
    with _named_failures(server.host):
        implicit = server.tls == "implicit"
        client = IMAPClient(
            server.host, server.port, ssl=implicit, ssl_context=context, timeout=TIMEOUT_SECONDS
        )
    with client:
        with _named_failures(server.host):
            if server.tls == "starttls":
                client.starttls(context)
            try:
                _log_in(client, user, server.master_user, password)
            except LoginError:
                raise MailboxFailed(f"{shown(name)}: the login was refused") from None
            folders = _list(client, name)
        yield folders


def _tls_context(ca_file: Path | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise InputError(fault(str(ca_file), error)) from error


def _log_in(client: Any, user: str, master_user: str | None, password: str) -> None:
    if master_user:
        client.plain_login(master_user, password, user)
    elif client.has_capability("AUTH=PLAIN"):
        client.plain_login(user, password)
    else:
        client.login(user, password)


@contextmanager
def _named_failures(name: str, kind: type[InputError] = InputError) -> Iterator[None]:
    try:
        yield
    except (OSError, IMAPClientError, ValueError) as error:
        raise kind(shown(fault(name, error))) from error


def _list(client: Any, name: str) -> list[Folder]:
    spaces = client.namespace()[1:] if client.has_capability("NAMESPACE") else ()
    others = tuple(prefix for space in spaces for prefix, _ in space or () if prefix)
    special: dict[tuple[str, ...], Role | None] = {}
    folders: list[Folder] = []
    for flags, delimiter, path in sorted(client.list_folders(), key=lambda listed: listed[2]):
        attributes = _as_flags(flags)
        names = tuple(path.split(delimiter.decode())) if delimiter else (path,)
        special[names] = special_role(attributes)
        if not (path.startswith(others) or attributes & {r"\noselect", r"\nonexistent"}):
            folders.append(_Folder(client, path, f"{name}/{path}", _role(names, special)))
    return folders


def _role(names: tuple[str, ...], special: dict[tuple[str, ...], Role | None]) -> Role:
    """A folder below a special one is judged as if that one had its usual English name."""
    usual = {Role.JUNK: "Junk", Role.SENT: "Sent", Role.NEITHER: "Trash"}
    for depth in range(len(names), 0, -1):
        if role := special.get(names[:depth]):
            return role_of((usual[role], *names[depth:]))
    return role_of(names)


def _as_flags(flags: tuple[bytes | int, ...]) -> Flags:
    return frozenset(f.decode(errors="replace").lower() for f in flags if isinstance(f, bytes))


class _Folder:
    def __init__(self, client: Any, path: str, name: str, role: Role) -> None:
        self.name, self.role = name, role
        self._client, self._path = client, path
        self._sizes: dict[int, int] = {}

    def source(self, key: str) -> str:
        return f"{self.name}/;UID={key}"

    def listing(self) -> dict[str, Flags]:
        found = {}
        with self._refusals():
            count = self._client.select_folder(self._path, readonly=True)[b"EXISTS"]
            newest = f"{max(1, count - MAX_FOLDER_MESSAGES + 1)}:*"
            uids = sorted(self._client.search([newest])) if count else []
            for start in range(0, len(uids), _BATCH_MESSAGES):
                batch = uids[start : start + _BATCH_MESSAGES]
                for uid, facts in self._client.fetch(batch, ["FLAGS", "RFC822.SIZE"]).items():
                    self._sizes[uid] = facts.get(b"RFC822.SIZE") or 0
                    found[str(uid)] = _as_flags(facts.get(b"FLAGS", ()))
        return found

    def read(self, keys: list[str]) -> Iterator[tuple[str, bytes | Exception]]:
        batch: list[int] = []
        size = 0
        for uid in map(int, keys):
            if self._sizes[uid] > MAX_FETCH_BYTES:
                yield str(uid), Unreadable(f"is larger than {MAX_FETCH_BYTES >> 20} MB")
                continue
            batch.append(uid)
            size += self._sizes[uid]
            if len(batch) >= _BATCH_MESSAGES or size >= _BATCH_BYTES:
                yield from self._fetch(batch)
                batch, size = [], 0
        yield from self._fetch(batch)

    def _fetch(self, uids: list[int]) -> list[tuple[str, bytes | Exception]]:
        try:
            with self._refusals():
                fetched = self._client.fetch(uids, ["BODY.PEEK[]"])
        except Unreadable as error:  # one bad message must not cost the others
            if len(uids) == 1:
                return [(str(uids[0]), error)]
            return [result for uid in uids for result in self._fetch([uid])]
        return [(str(uid), raw) for uid, parts in fetched.items() if (raw := parts.get(b"BODY[]"))]

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        """A refusal concerns only what was asked for, where a lost connection ends the mailbox."""
        with _named_failures(self.name, MailboxFailed):
            try:
                yield
            except IMAPClientAbortError:
                raise
            except IMAPClientError as error:
                raise Unreadable("the server refuses to give it") from error
