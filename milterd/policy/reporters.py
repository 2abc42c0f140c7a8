"""A report, and who made it.

These are apart from `reports.py` so that a command can open the store without loading NumPy.
"""

from typing import Literal, NamedTuple

Label = Literal["spam", "ham", "forget"]
ADMIN = ""  # the reporter of the admin's reports


class Report(NamedTuple):
    digest: str
    reporter: str
    spam: bool
    reported: float
    revision: int  # orders reports, whatever the hosts' clocks say
    sketch: bytes | None
    aliases: tuple[str, ...] = ()  # other addresses by which this message reached the reporter


def names_of(user: str) -> set[str]:
    """Dovecot's user name is the address, or on a host with system users its local part."""
    return {user, user.partition("@")[0] or user}
