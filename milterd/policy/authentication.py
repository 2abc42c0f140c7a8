"""Finds the domains that trusted Authentication-Results fields vouch for (RFC 8601).

A field is trusted only under an authserv-id that the admin named. For each method only the
topmost such field counts, since the site's own stands above any that the sender wrote. Comments
and quoted strings can hold the sender's words, so they are never read as results.

Limits: a field longer than MAX_FIELD, or below the first MAX_FIELDS, vouches for nothing.
"""

import re
from collections.abc import Collection, Sequence

from milterd.policy.names import canonical

MAX_FIELD = 8192
MAX_FIELDS = 32
# The properties that name the domain which a method checked, best first.
_CHECKED = {"dkim": ("header.d", "header.i"), "dmarc": ("header.from",), "spf": ("smtp.mailfrom",)}
_PAIR = re.compile(r"(?<!\S)([\w./-]++)\s*+=\s*+(\S++)")


def vouched_domains(fields: Sequence[str], authserv_ids: Collection[str]) -> frozenset[str]:
    domains: set[str] = set()
    reported_by: dict[str, int] = {}
    for position, field in enumerate(fields[:MAX_FIELDS]):
        if len(field) > MAX_FIELD:
            continue
        server, *results = _plain(field).lower().split(";")
        if server.strip().partition(" ")[0] not in authserv_ids:
            continue
        for pairs in filter(None, map(_PAIR.findall, results)):
            method, outcome = pairs[0][0].partition("/")[0], pairs[0][1]
            if reported_by.setdefault(method, position) == position and outcome == "pass":
                properties = dict(reversed(pairs))
                names = [properties[key] for key in _CHECKED.get(method, ()) if key in properties]
                domains.update(canonical(name.rpartition("@")[2]) for name in names[:1])
    return frozenset(domains - {""})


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
