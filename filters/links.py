"""Links that hide where they lead."""

import re
from collections.abc import Iterable

from filters.folding.characters import LOOK_ALIKES, PLAIN_FORMS
from filters.message import Link
from filters.verdict import Evidence

# Newsletters count clicks through another site, so a mismatch alone must stay small.
MISMATCH_SCORE = 0.5
LOOK_ALIKE_SCORE = 2.5
_SECOND_LEVELS = frozenset({"ac", "co", "com", "edu", "gov", "idv", "ne", "net", "or", "org"})
_SHOWN_HOST = re.compile(
    r"(?:https?://|(?=www\.|[\w.-]+\.(?:com|net|org|gov|edu|cn|tw|hk)(?:/|$)))"
    r"([\w-]++(?>\.[\w-]++)++)(?:[/:?]\S*)?",
    re.IGNORECASE,
)
_LOGIN_AS_HOST = re.compile(r"https?://[\w-]++\.[^/\\?#@]*+@", re.IGNORECASE)
_CYRILLIC_OR_GREEK = re.compile(r"[Ͱ-ԯ]")


def site_of(host: str) -> str:
    """The name that a host's owner registered, such as example.com.cn."""
    labels = host.split(".")
    if labels[-1].isdigit():
        return host
    is_country = len(labels) > 2 and len(labels[-1]) == 2 and labels[-2] in _SECOND_LEVELS
    return ".".join(labels[-3 if is_country else -2 :])


def deceptions(links: Iterable[Link]) -> list[Evidence]:
    """The first example of each kind."""
    found: dict[str, Evidence] = {}
    for link in links:
        if "." in link.shown and (evidence := _mismatch(link)):
            found.setdefault(evidence.symbol, evidence)
        if ("@" in link.url or not link.host.isascii()) and (evidence := _look_alike(link)):
            found.setdefault(evidence.symbol, evidence)
    return list(found.values())


def _mismatch(link: Link) -> Evidence | None:
    shown = _SHOWN_HOST.fullmatch(link.shown)
    if shown and site_of(shown[1].lower()) != site_of(link.host):
        description = f"a link shows {shown[1]} but leads to {link.host}"
        return Evidence("LINK_HOST_MISMATCH", MISMATCH_SCORE, description)
    return None


def _look_alike(link: Link) -> Evidence | None:
    if _LOGIN_AS_HOST.match(link.url):
        description = f"a link begins like another address but leads to {link.host}"
        return Evidence("LINK_LOOKALIKE", LOOK_ALIKE_SCORE, description)
    plain = link.host.translate(PLAIN_FORMS).translate(LOOK_ALIKES)
    if plain.isascii() and _CYRILLIC_OR_GREEK.search(link.host):
        description = f"the host {link.host.encode('unicode_escape').decode()} imitates {plain}"
        return Evidence("LINK_LOOKALIKE", LOOK_ALIKE_SCORE, description)
    return None
