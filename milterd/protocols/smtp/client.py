"""The commands that tell the next hop who the real client was. No I/O.

XFORWARD changes only what Postfix logs. XCLIENT also changes what its milters see (Postfix's
XFORWARD_README and XCLIENT_README). Values stay in the xtext in which they came.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

MAX_LINE = 500  # a command line is 512 bytes at most
UNAVAILABLE = "[UNAVAILABLE]"


class Client(NamedTuple):
    attributes: Mapping[str, str]  # from the XFORWARD commands that we got
    impersonate: bool = False  # use XCLIENT, if the next hop offers it instead of XFORWARD

    def xforward(self, offered: Iterable[str]) -> list[bytes]:
        lines: list[bytes] = []
        for name in offered:
            if name in self.attributes:
                pair = self._pair(name)
                if not lines or len(lines[-1]) + len(pair) > MAX_LINE:
                    lines.append(b"XFORWARD")
                lines[-1] += pair
        return lines

    def xclient(self, offered: Iterable[str]) -> bytes:
        """What is unknown is said to be so, or our own name or the last client's would stay."""
        return b"XCLIENT" + b"".join(
            self._pair(n) for n in offered if n in ("NAME", "ADDR", "PORT")
        )

    @property
    def helo(self) -> bytes:
        return self._value("HELO")

    def _pair(self, name: str) -> bytes:
        return b" %b=%b" % (name.encode(), self._value(name))

    def _value(self, name: str) -> bytes:
        return (self.attributes.get(name) or UNAVAILABLE).encode("utf-8", "surrogateescape")
