"""Mail addresses and domains in the one spelling by which lists and reports compare them."""

import re
from contextlib import suppress

from filters.errors import InputError

MAX_DOMAIN = 255  # RFC 5321 4.5.3.1.2
MAX_USER_CHARACTERS = 320
# A run of plain characters, a quoted string, an escaped character, or one special character.
_PATH_PIECE = re.compile(r'[^"\\()<>:\s]++|"(?>[^"\\]|\\.)*+"?|\\.|.', re.DOTALL)


def bare_address(path: str) -> str:
    """The address in an SMTP path such as `<ann@example.org> SIZE=1`.

    As in Postfix, comments, spaces, a display name and a source route are no part of it.
    """
    path = path.strip()
    bracketed, comments = path.startswith("<"), 0
    kept: list[str] = []
    for piece in _PATH_PIECE.findall(path):
        if piece == "(" or comments:
            comments += (piece == "(") - (piece == ")")
        elif piece == ">" or (piece.isspace() and not bracketed):
            break
        elif piece == "<" or (piece == ":" and kept and kept[0].startswith("@")):
            kept.clear()
        elif not piece.isspace():
            kept.append(piece)
    return "".join(kept)


def canonical(name: str) -> str:
    """An address or domain in lower case and without quoting, with the domain in ASCII."""
    local, at, domain = name.lower().replace('"', "").replace("\\", "").rpartition("@")
    domain = domain.rstrip(".")[-MAX_DOMAIN:]
    if not domain.isascii():
        with suppress(UnicodeError):
            domain = domain.encode("idna").decode()
    return local + at + domain


def widening(name: str) -> list[str]:
    """The entries that cover an address or domain, from the narrowest to the widest.

    For a+b@mx.example.org: itself, a@mx.example.org, mx.example.org, example.org and org.
    """
    local, at, domain = canonical(name).rpartition("@")
    entries = [f"{local}@{domain}"] if at else []
    if "+" in local:
        entries.append(f"{local.partition('+')[0]}@{domain}")
    while domain:
        entries.append(domain)
        domain = domain.partition(".")[2]
    return entries


def user_key(address: str) -> str:
    """Lower case and without a +detail, so that one person cannot count as several."""
    local, at, domain = address.strip("<> ").lower().partition("@")
    return (local.partition("+")[0] or local) + at + domain


def checked_user(address: str) -> str:
    """The key of a reporter's name; InputError if it could not be an address or a login."""
    key = user_key(address)
    if not key or not key.isprintable() or len(key) > MAX_USER_CHARACTERS:
        raise InputError(f"{address[:MAX_USER_CHARACTERS]!r}: is not an address or a login name")
    return key
