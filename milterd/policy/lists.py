"""The allow and block lists that are in the store: how an entry is spelled, and what it covers.

An entry is an address, a domain with its subdomains, a client's network, or an address pattern
with * and ?. A pattern is filed under the whole domain at its end, so a lookup tries only the few
that could match.

Errors: InputError for text that is none of these.
"""

import ipaddress
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import NamedTuple

from filters.errors import InputError
from milterd.config.addresses import Networks
from milterd.policy.names import MAX_USER_CHARACTERS, canonical, user_key, widening

SITE = ""  # the owner of the site's lists
_LABEL = r"[a-z0-9_*?-]+"
_ENTRY = re.compile(rf"(?:[^\s@<>,;:()\[\]]+@)?{_LABEL}(?:\.{_LABEL})*")
_LITERAL_END = re.compile(r"[.@]([^*?@]+)$")


def parse_entry(text: str) -> str:
    """The one spelling of an entry. `@example.org` and `.example.org` are that domain."""
    text = text.strip()
    if "@" not in text and (":" in text or text[-1:].isdigit()):
        with suppress(ValueError):
            return str(ipaddress.ip_network(re.sub(r"[\[\]]", "", text), strict=False))
    entry = canonical(text.removeprefix("<").removesuffix(">").lstrip('@."\\'))
    shown, domain = repr(text[:MAX_USER_CHARACTERS]), entry.rpartition("@")[2]
    is_whole = entry.isprintable() and len(text) <= MAX_USER_CHARACTERS and _ENTRY.fullmatch(entry)
    is_word = not re.search("[.@*?]", text)  # a top-level domain is written `.top`
    if not is_whole or is_word or not domain.strip("0123456789."):
        raise InputError(f"{shown}: is not an address, a domain, a pattern or an IP network")
    if not entry.strip("*?@."):
        raise InputError(f"{shown}: would match every sender")
    return entry if re.search("[.@*?]", entry) else f"*.{entry}"


def is_pattern(entry: str) -> bool:
    return "*" in entry or "?" in entry


def is_network(entry: str) -> bool:
    return "/" in entry and "@" not in entry


def shelf_of(pattern: str) -> str:
    """The domain that ends every address which the pattern matches; "" if there is none."""
    found = _LITERAL_END.search(pattern)
    return found[1] if found else ""


class Entries:
    """One allow list or block list. It never changes, so threads may share it."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._names: set[str] = set()
        self._patterns: dict[str, list[str]] = defaultdict(list)
        networks = []
        for entry in entries:
            if is_network(entry):
                networks.append(ipaddress.ip_network(entry))
            elif is_pattern(entry):
                self._patterns[shelf_of(entry)].append(entry)
            else:
                self._names.add(entry)
        self.clients = Networks.of(networks)

    def __bool__(self) -> bool:
        return bool(self._names or self._patterns or self.clients)

    def covering(self, address: str) -> set[str]:
        """The entries that cover a sender's address."""
        if "@" not in address or not (self._names or self._patterns):
            return set()
        names = widening(address[-MAX_USER_CHARACTERS:])
        found = self._names.intersection(names)
        for shelf in (*names, "") if self._patterns else ():
            found.update(p for p in self._patterns.get(shelf, ()) if fnmatchcase(names[0], p))
        return found


class SenderLists(NamedTuple):
    """The site's two lists, or one user's."""

    allow: Entries = Entries()
    block: Entries = Entries()


NO_LISTS = SenderLists()


def own_lists(lists: Mapping[str, SenderLists], recipient: str) -> SenderLists | None:
    """On a host with system users, a user's name is the local part of their address."""
    key = user_key(canonical(recipient))
    return lists.get(key) or lists.get(key.partition("@")[0] or key) if key else None
