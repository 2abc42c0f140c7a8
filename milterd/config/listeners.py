"""The config section of each protocol. None may listen beyond loopback unguarded."""

from dataclasses import dataclass
from typing import Literal

from milterd.config.addresses import Address, Networks, within
from milterd.config.schema import setting

LOOPBACK = "127.0.0.1"
_LISTEN = "Where to listen."


@dataclass(frozen=True, kw_only=True)
class Listener:
    listen: Address
    allow_clients: Networks = setting(
        Networks(), "When set, only these may connect over TCP. Needed to listen beyond loopback."
    )
    socket_group: str | None = setting(
        None, "The group that may use a Unix socket. The daemon's user must belong to it."
    )

    def __post_init__(self) -> None:
        if not (self.listen.local or self.allow_clients):
            raise ValueError(f"listen: {self.listen} is beyond loopback, so set allow_clients")

    def admits(self, ip: str) -> bool:
        return bool(self.listen.path) or not self.allow_clients or within(ip, self.allow_clients)


@dataclass(frozen=True, kw_only=True)
class Proxy(Listener):
    listen: Address = setting(Address(LOOPBACK, 10025), _LISTEN)
    next_hop: Address = setting(Address(LOOPBACK, 10026), "The SMTP server that takes mail back.")
    mode: Literal["after-queue", "before-queue"] = setting(
        "after-queue", "After the queue a reject becomes a tag, so that no bounce is made."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.next_hop == self.listen:
            raise ValueError("next_hop: is the proxy itself, so mail would loop")


@dataclass(frozen=True, kw_only=True)
class Milter(Listener):
    listen: Address = setting(Address(LOOPBACK, 11332), _LISTEN)


@dataclass(frozen=True, kw_only=True)
class Spamd(Listener):
    listen: Address = setting(Address(LOOPBACK, 783), _LISTEN)
    learn_clients: Networks = setting(
        Networks(), "These clients may train the filter with TELL. Empty turns TELL off."
    )


@dataclass(frozen=True, kw_only=True)
class Http(Listener):
    listen: Address = setting(Address(LOOPBACK, 11333), _LISTEN)
    token: str | None = setting(
        None,
        "When set, every path but /ping and /healthz needs it, as `Authorization: Bearer` or "
        "`Password`. It permits listening beyond loopback.",
    )
    learn_token: str | None = setting(None, "Turns on /learnspam and /learnham for its bearer.")
    learn_clients: Networks = setting(
        Networks(), "Turns on /learnspam and /learnham for these clients."
    )

    def __post_init__(self) -> None:
        if not (self.listen.local or self.allow_clients or self.token):
            raise ValueError(
                f"listen: {self.listen} is beyond loopback, so set token or allow_clients"
            )
