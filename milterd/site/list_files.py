"""Reads other filters' allow and block lists: SpamAssassin's lines, Rspamd's maps, plain lists.

A map or a plain list does not say which kind it is, so the caller does, or else the file's name.

Errors: OSError, or InputError for a file that is too large. A bad line is named and passed over.
Limits: MAX_FILE_MB.
"""

import re
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from filters.errors import InputError
from milterd.config import MAX_FILE_MB, MEGABYTE
from milterd.policy.lists import is_network, parse_entry
from milterd.site.lists import Kind

# `allow` and `block` are what `milterd lists show` prints.
_DIRECTIVE = re.compile(
    r"(?P<undo>un)?(?:(?P<allow>allow|(?:def_)?(?:white|welcome)list_(?:from|auth))"
    r"|block|(?:black|block)list_from)"
)
_SETTING = re.compile(r"[a-z][a-z0-9_]*")
_SENDER = re.compile(r"@|\.[A-Za-z]")  # as opposed to the value after a map's key
_COMMENT = re.compile(r"(?<!\\)#.*")
# In a file's name, and in the value after a map's key.
_SIGNS: dict[Kind, re.Pattern[str]] = {
    "allow": re.compile(r"white|welcome|allow|(?<![a-z])(?:wl|ok)(?![a-z])"),
    "block": re.compile(r"black|block|deny|reject|discard|(?<![a-z])bl(?![a-z])"),
}


class ListFile(NamedTuple):
    kinds: dict[str, Kind | None]  # None for an entry that a later line takes back
    faults: list[str]  # each names the file and the line


def read_list_file(path: Path, kind: Kind | None, takes_networks: bool = True) -> ListFile:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_MB * MEGABYTE + 1)
    if len(data) > MAX_FILE_MB * MEGABYTE:
        raise InputError(f"{path}: is larger than {MAX_FILE_MB} MB")
    kind, found = kind or _kind_in(path.name), ListFile({}, [])
    for number, line in enumerate(data.decode("utf-8-sig", "surrogateescape").split("\n"), 1):
        words = _COMMENT.sub("", line).replace("\\#", "#").replace(",", " ").split()
        if words:
            causes = _take_line(words, kind, takes_networks, found.kinds)
            found.faults.extend(f"{path}: line {number}: {cause}" for cause in causes)
    return found


def _take_line(
    words: list[str], kind: Kind | None, takes_networks: bool, kinds: dict[str, Kind | None]
) -> list[str]:
    """Returns why any of it was not taken."""
    first, *rest = words
    if directive := _DIRECTIVE.fullmatch(first.lower()):
        kind, texts = "allow" if directive["allow"] else "block", rest
        if not texts:
            return [f"{first} names no sender"]
    elif _SETTING.fullmatch(first.lower()) and rest:
        return [f"{first[:80]}: is not a setting that can be imported"]
    elif first.startswith("/"):
        return [f"{first[:80]}: is a regular expression; write it with * and ?"]
    elif kind is None:
        return [f"{first[:80]}: could be for either list; say --allow or --block"]
    else:
        texts = [first, *filter(_SENDER.search, rest)]
        if _kind_in(" ".join(filterfalse(_SENDER.search, rest))) not in (None, kind):
            return [f"{first[:80]}: its value says that it is not for the {kind} list"]
    causes = []
    for text in texts:
        try:
            entry = parse_entry(text)
        except InputError as error:
            causes.append(str(error))
            continue
        if is_network(entry) and not takes_networks:
            causes.append(f"{entry}: only the site's lists can hold a network")
        elif not (directive and directive["undo"]):
            kinds[entry] = kind
        elif kinds.get(entry, kind) == kind:
            kinds[entry] = None
    return causes


def _kind_in(text: str) -> Kind | None:
    found = [kind for kind, sign in _SIGNS.items() if sign.search(text.lower())]
    return found[0] if len(found) == 1 else None
