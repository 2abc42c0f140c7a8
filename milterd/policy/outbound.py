"""Counts what each login sends in an hour, and says when its mail must wait. No I/O.

A login that reaches the spam limit is held until the admin lifts it, and one that reaches the plain
limit for an hour. This daemon's own counts and holds work without the store; the snapshot adds
those of other hosts and of earlier runs.

Limits: the MAX_LOGINS that sent last are counted.
"""

from collections import OrderedDict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from milterd.config.policy import Outbound

HOUR = 3600
MAX_LOGINS = 100_000
Reason = Literal["spam", "volume"]


class Count(NamedTuple):
    recipients: int = 0
    spam: int = 0  # recipients of mail that scored as spam

    def plus(self, other: "Count") -> "Count":
        return Count(self.recipients + other.recipients, self.spam + other.spam)


class Hold(NamedTuple):
    reason: Reason
    since: float
    recipients: int

    def is_in_force(self, limits: Outbound, now: float) -> bool:
        if self.reason == "spam":
            return limits.spam_recipients_per_hour is not None
        return limits.recipients_per_hour is not None and abs(now - self.since) < HOUR

    @property
    def why(self) -> str:
        """For the sender."""
        if self.reason == "spam":
            return "This account has sent too much mail that looks like spam; ask your postmaster"
        return "This account has sent to too many recipients in an hour; try again later"


class Standing(NamedTuple):
    """What the store has on one login."""

    elsewhere: Count = Count()  # in the last hour, but not through this daemon
    hold: Hold | None = None
    lifted: float = 0.0  # when the admin last lifted it


@dataclass(slots=True)
class _Account:
    lifted: float
    minutes: dict[int, Count] = field(default_factory=dict)
    spammed_colleagues: dict[str, float] = field(default_factory=dict)  # and when
    hold: Hold | None = None


_UNKNOWN = Standing()


class Tally:
    def __init__(self) -> None:
        self._accounts: OrderedDict[str, _Account] = OrderedDict()

    def hold_on(
        self, login: str, stored: Mapping[str, Standing], limits: Outbound, now: float
    ) -> Hold | None:
        standing = stored.get(login, _UNKNOWN)
        holds = (standing.hold, self._account(login, standing).hold)
        return next((hold for hold in holds if hold and hold.is_in_force(limits, now)), None)

    def last_hour(self, login: str, stored: Mapping[str, Standing], now: float) -> Count:
        standing = stored.get(login, _UNKNOWN)
        account, total = self._account(login, standing), standing.elsewhere
        for minute, count in list(account.minutes.items()):
            if abs(now - minute * 60) < HOUR:
                total = total.plus(count)
            else:
                del account.minutes[minute]
        return total

    def not_yet_spammed(self, login: str, colleagues: Collection[str], now: float) -> int:
        """A colleague counts once an hour, so that passing spam on to IT never adds up."""
        account = self._accounts[login]
        recent = {k: at for k, at in account.spammed_colleagues.items() if abs(now - at) < HOUR}
        account.spammed_colleagues = dict.fromkeys(colleagues, now) | recent
        return len(account.spammed_colleagues) - len(recent)

    def add(self, login: str, count: Count, now: float) -> None:
        minutes, minute = self._accounts[login].minutes, int(now // 60)
        minutes[minute] = minutes.get(minute, Count()).plus(count)

    def hold_if_due(self, login: str, total: Count, limits: Outbound, now: float) -> Hold | None:
        spam_limit, limit = limits.spam_recipients_per_hour, limits.recipients_per_hour
        if spam_limit is not None and total.spam >= spam_limit:
            hold = Hold("spam", now, total.spam)
        elif limit is not None and total.recipients >= limit:
            hold = Hold("volume", now, total.recipients)
        else:
            return None
        self._accounts[login].hold = hold
        return hold

    def _account(self, login: str, standing: Standing) -> _Account:
        account = self._accounts.get(login)
        if account is None or standing.lifted not in (0.0, account.lifted):
            account = self._accounts[login] = _Account(standing.lifted)
        self._accounts.move_to_end(login)
        if len(self._accounts) > MAX_LOGINS:
            self._accounts.popitem(last=False)
        return account
