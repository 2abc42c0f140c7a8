"""Socket addresses and client networks as the config writes them.

Hosts are IP addresses or `localhost`: the daemon makes no DNS query.
"""

import ipaddress
from collections.abc import Iterable
from dataclasses import dataclass

Network = ipaddress.IPv4Network | ipaddress.IPv6Network
MAX_PORT = 65535


@dataclass(frozen=True)
class Address:
    """A TCP endpoint, or a Unix socket when `path` is set."""

    host: str = ""
    port: int = 0
    path: str = ""

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read `IP:port`, `[IPv6]:port` or `unix:/path`; ValueError for anything else."""
        if text.startswith("unix:/"):
            return cls(path=text.removeprefix("unix:"))
        host, _, port = text.rpartition(":")
        if not 0 < int(port) <= MAX_PORT:
            raise ValueError(f"no such port: {port}")
        host = "127.0.0.1" if host == "localhost" else host.strip("[]")
        return cls(str(ipaddress.ip_address(host)), int(port))

    @property
    def local(self) -> bool:
        return bool(self.path) or ipaddress.ip_address(self.host).is_loopback

    def __str__(self) -> str:
        if self.path:
            return f"unix:{self.path}"
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Networks(frozenset[int]):
    """A list of networks whose lookups do not grow with it, and which pickles quickly.

    Each is one number: the bits of its IP version, and then those of its prefix. So 192.0.0.0/4
    is 0b100_1100, and an address lies in it if dropping bits from its own number gives that.
    """

    @classmethod
    def of(cls, networks: Iterable[Network]) -> "Networks":
        return cls(_number(n.network_address) >> (n.max_prefixlen - n.prefixlen) for n in networks)


def _number(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> int:
    return address.version << address.max_prefixlen | int(address)


def within(ip: str, networks: Networks) -> bool:
    """Whether `ip` lies in one of the networks. Text that is no address lies in none."""
    if not networks:
        return False
    try:
        address = ipaddress.ip_address(ip)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    number = _number(address)
    return any(number >> dropped in networks for dropped in range(address.max_prefixlen + 1))
