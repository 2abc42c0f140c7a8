"""Whose a mailbox is, so that a person's folders and reports count as one voice.

A person is named by an address, or on a host with system users by its local part alone.
"""

import glob
import re
from pathlib import Path

_GENERIC_FOLDERS = frozenset({"maildir", ".maildir", "mail", "mailbox", "home"})
_DOMAIN = re.compile(r"(?:[\w-]+\.)+[^\W\d_][\w-]+")
_CREATION_STAMP = re.compile(r"-\d{4}(?:\.\d\d){5}$")  # iRedMail's, as in ann-2026.01.31.09.00.00


def owner_of(mailbox: Path, pattern: Path) -> str:
    """ann@example.org for /var/vmail/example.org/ann/Maildir, and ann for /home/ann/Maildir.

    The user's folder is the last that the pattern has a wildcard for, or else the last of all.
    """
    parts = [part.lower() for part in mailbox.parts]
    if addresses := [part for part in parts if "@" in part]:
        return addresses[-1]
    named = [at for at, part in enumerate(parts) if part not in _GENERIC_FOLDERS]
    wild = [at for at in named if glob.has_magic(pattern.parts[at])]
    # In /var/vmail/*/info the wildcard stands for domains, and the user comes after it.
    if wild and wild[-1] == wild[0] != named[-1] and _DOMAIN.fullmatch(parts[wild[0]]):
        wild = []
    at = (wild or named or [-1])[-1]
    user = _CREATION_STAMP.sub("", parts[at])
    domains = [part for part in parts[:at] if _DOMAIN.fullmatch(part)]
    return f"{user}@{domains[-1]}" if domains else user


def same_person(one: str, other: str) -> bool:
    return one in (other, other.partition("@")[0]) or other == one.partition("@")[0]
