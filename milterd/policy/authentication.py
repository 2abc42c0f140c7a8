"""Finds the domains that trusted Authentication-Results fields vouch for (RFC 8601).

A field is trusted only under an authserv-id that the admin named. For each method only the
topmost such field counts, since the site's own stands above any that the sender wrote. Comments
and quoted strings can hold the sender's words, so they are never read as results.

Limits: a field longer than MAX_FIELD, or below the first MAX_FIELDS, vouches for nothing.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from milterd.policy.names import canonical

MAX_FIELD = 8192
MAX_FIELDS = 32
# The properties that name the domain which a method checked, best first.
_CHECKED = {"dkim": ("header.d", "header.i"), "dmarc": ("header.from",), "spf": ("smtp.mailfrom",)}
_FAILURES = ("fail", "softfail", "hardfail")
_PAIR = re.compile(r"(?<!\S)([\w./-]++)\s*+=\s*+(\S++)")


class Vouched(NamedTuple):
    """The domains that passed a check, by the address for which that check speaks."""

    author: frozenset[str] = frozenset()  # any method, as DMARC has it
    envelope: frozenset[str] = frozenset()  # SPF alone: DKIM does not sign the envelope
    failed: bool = False  # some check failed


def vouched_domains(fields: Sequence[str], authserv_ids: Collection[str]) -> Vouched:
    author: set[str] = set()
    envelope: set[str] = set()
    failed = False
    for method, outcome, domain in _results(fields, authserv_ids):
        failed |= outcome in _FAILURES
        if outcome == "pass" and domain:
            author.add(domain)
            if method == "spf":
                envelope.add(domain)
    return Vouched(frozenset(author), frozenset(envelope), failed)


def _results(fields: Sequence[str], authserv_ids: Collection[str]) -> Iterator[tuple[str, ...]]:
    """The method, the outcome and the checked domain of each result that counts."""
    reported_by: dict[str, int] = {}
    for position, field in enumerate(fields[:MAX_FIELDS]):
        if len(field) > MAX_FIELD:
            continue
        server, *results = _plain(field).lower().split(";")
        name = server.strip().partition(" ")[0]
        # OpenDKIM and OpenDMARC can be set to write "host/QUEUEID".
        if name not in authserv_ids and name.partition("/")[0] not in authserv_ids:
            continue
        for pairs in filter(None, map(_PAIR.findall, results)):
            method, outcome = pairs[0][0].partition("/")[0], pairs[0][1]
            if method in _CHECKED and reported_by.setdefault(method, position) == position:
                properties = dict(reversed(pairs))
                checked = next((properties[k] for k in _CHECKED[method] if k in properties), "")
                yield method, outcome, canonical(checked.rpartition("@")[2])


def _plain(field: str) -> str:
    """Drop comments, and unquote strings with their separators disarmed."""
    kept = []
    depth, quoted, escaped = 0, False, False
    for char in field:
        if escaped or char == "\\":
            escaped = not escaped
        elif quoted:
            quoted = char != '"'
            if quoted:
                kept.append("_" if char in ";=" or char.isspace() else char)
        elif char == "(":
            depth += 1
            kept.append(" ")
        elif depth:
            depth -= char == ")"
        elif char == '"':
            quoted = True
        else:
            kept.append(" " if char.isspace() else char)
    return "".join(kept)
