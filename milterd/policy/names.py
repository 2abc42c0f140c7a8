"""Mail addresses and domains in the one spelling by which lists and reports compare them."""

from contextlib import suppress

from filters.errors import InputError

MAX_DOMAIN = 255  # RFC 5321 4.5.3.1.2
MAX_USER_CHARACTERS = 320


def bare_address(path: str) -> str:
    """The address in an SMTP path such as `<ann@example.org> SIZE=1`, as it was written."""
    path = path.strip()
    if not path.startswith("<"):
        return path.partition(" ")[0]
    # A quoted local part may hold ">"; the parameters after the path hold no quotes.
    end = path.find(">", max(path.rfind('"'), 0))
    return path[1:end] if end > 0 else path[1:]


def canonical(name: str) -> str:
    """An address or domain in lower case, with the domain in ASCII."""
    local, at, domain = name.lower().rpartition("@")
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
