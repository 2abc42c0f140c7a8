"""The `console` section: where the web pages are served, and the mail that points to them."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from milterd.config.addresses import Address, Networks, within
from milterd.config.listeners import LOOPBACK
from milterd.config.schema import setting

_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w-]+)*/?", re.ASCII)
LAST_HOUR = 23


@dataclass(frozen=True)
class Console:
    listen: Address = setting(Address(LOOPBACK, 11380), "Where to listen, in plain HTTP.")
    allow_clients: Networks = setting(
        Networks(), "When set, only these proxies may connect. Needed to listen beyond loopback."
    )
    url: str | None = setting(
        None, "How users reach it, such as https://spam.example.org. Digests need it."
    )
    language: Literal["en", "zh"] = setting(
        "en", "The language of a digest or summary, if its reader's is not known."
    )
    digest_hour: int | None = setting(
        8, "The local hour from which each day's digests are sent. Null means none.", minimum=0
    )

    def __post_init__(self) -> None:
        if self.listen.path:
            raise ValueError("listen: must be IP:port")
        if not (self.listen.local or self.allow_clients):
            raise ValueError(f"listen: {self.listen} is beyond loopback, so set allow_clients")
        if self.url and not _URL.fullmatch(self.url):
            raise ValueError(
                "url: must be like https://spam.example.org or https://example.org/spam"
            )
        if self.digest_hour and self.digest_hour > LAST_HOUR:
            raise ValueError(f"digest_hour: must be at most {LAST_HOUR}")

    @property
    def root(self) -> str:
        """The path under which every page lies, without a final slash."""
        return urlsplit(self.url or "").path.rstrip("/")

    def admits(self, ip: str) -> bool:
        return not self.allow_clients or within(ip, self.allow_clients)
