"""The site that a host belongs to, and links that hide where they lead.

Sites follow the public suffix list that `publicsuffixlist` bundles, which is read on first use.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

from publicsuffixlist import PublicSuffixList

from filters.folding.characters import LOOK_ALIKES, PLAIN_FORMS
from filters.message import Link
from filters.reading.links import links_to
from filters.verdict import Evidence

# Newsletters count clicks through another site, so a mismatch alone must stay small.
MISMATCH_SCORE = 0.5
LOOK_ALIKE_SCORE = 2.5
_SHOWN_HOST = re.compile(
    r"(?:https?://|(?=www\.|[\w.-]+\.(?:com|net|org|gov|edu|cn|tw|hk)(?:/|$)))"
    r"([\w-]++(?>\.[\w-]++)++)(?:[/:?]\S*)?",
    re.IGNORECASE,
)
# A login such as ann.lee or wei.li is a name, though "li" is a suffix too.
_LOGIN_AS_HOST = re.compile(
    r"https?://(www\.[\w.-]++|[\w.-]{1,253}\.(?:com|net|org|gov|edu|cn|co\.\w\w|example)\b)"
    r"[^/\\?#@]*+@",
    re.IGNORECASE,
)
# One word in two alphabets, or a Cyrillic letter that is seldom used but to pass for a Latin one.
_MIXED_ALPHABETS = re.compile(r"[a-z]\d*+[Ͱ-ԯ]|[Ͱ-ԯ]\d*+[a-z]|[ӏԁԛԝ]")


@cache
def _suffix_list() -> PublicSuffixList:
    return PublicSuffixList(accept_encoded_idn=False)


def _suffix(host: str) -> str:
    """The part under which anyone may have a name, such as com.cn. An IP address has none."""
    if host.rpartition(".")[2].isdigit() or host.startswith("["):
        return ""
    name = host
    if "xn--" in host:
        with suppress(UnicodeError):
            name = host.encode().decode("idna")
    suffix = _suffix_list().publicsuffix(name) or ""
    return _last_labels(host, suffix.count(".") + 1)


def _last_labels(host: str, count: int) -> str:
    return ".".join(host.split(".")[-count:])


@lru_cache(maxsize=4096)
def site_of(host: str) -> str:
    """The name that a host's owner registered, such as example.com.cn or ann.github.io."""
    suffix = _suffix(host)
    return _last_labels(host, suffix.count(".") + 2) if suffix else host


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
    # A click tracker or a gateway that carries the shown address in its URL hides nothing.
    if shown and site_of(shown[1].lower()) not in {site_of(to.host) for to in links_to(link.url)}:
        description = f"a link shows {shown[1]} but leads to {link.host}"
        return Evidence("LINK_HOST_MISMATCH", MISMATCH_SCORE, description)
    return None


def _look_alike(link: Link) -> Evidence | None:
    login = _LOGIN_AS_HOST.match(link.url)
    if login and site_of(login[1].lower()) != site_of(link.host):
        description = f"a link begins like another address but leads to {link.host}"
        return Evidence("LINK_LOOKALIKE", LOOK_ALIKE_SCORE, description)
    plain = link.host.translate(PLAIN_FORMS).translate(LOOK_ALIKES)
    if plain.isascii() and _MIXED_ALPHABETS.search(link.host):
        description = f"the host {link.host.encode('unicode_escape').decode()} imitates {plain}"
        return Evidence("LINK_LOOKALIKE", LOOK_ALIKE_SCORE, description)
    return None
