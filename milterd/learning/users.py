"""Users' names, in the one form under which reports and recipients are compared."""

from filters.errors import InputError

MAX_USER_CHARACTERS = 320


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
