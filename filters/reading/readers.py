"""The readers that a page is worked out for, and the media queries that tell them apart.

A reader is a screen width, a light or a dark theme, and a temper. A lenient reader sees whatever
may be seen: it opens every menu and shows all doubtful text. A strict one sees only what is
certain. A set of readers is an integer with one bit for each.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import product

from filters.reading.css_values import length

Readers = int

_WIDTHS = (320, 375, 414, 480, 540, 600, 680, 768, 900, 1024, 1280, 1920)
_READERS = list(product(_WIDTHS, (False, True), (False, True)))
_WIDTH = re.compile(r"(min-|max-|)(?:device-)?width ?(:|[<>]=?) ?(\S++)")
_FEATURE = re.compile(r"\(([^()]*+)\)")
_MAX_QUERY_CHARS = 500


def _those(test: Callable[[int, bool, bool], bool]) -> Readers:
    return sum(1 << bit for bit, reader in enumerate(_READERS) if test(*reader))


EVERYONE = _those(lambda width, dark, lenient: True)
LENIENT = _those(lambda width, dark, lenient: lenient)
STRICT = EVERYONE & ~LENIENT
DESKTOP = STRICT & _those(lambda width, dark, lenient: width == 1280 and not dark)
PHONE = STRICT & _those(lambda width, dark, lenient: width == 375 and dark)
_DARK = _those(lambda width, dark, lenient: dark)


def matching(media: str) -> tuple[Readers, Readers]:
    """The readers for whom a list of media queries surely holds, and those for whom it may."""
    if len(media) > _MAX_QUERY_CHARS:
        return 0, EVERYONE
    surely = maybe = 0
    for query in media.lower().split(","):
        sure, possible = _query(" ".join(query.split()))
        surely, maybe = surely | sure, maybe | possible
    return surely, maybe


@lru_cache(maxsize=256)
def _query(query: str) -> tuple[Readers, Readers]:
    words = set(_FEATURE.sub(" ", query).split())
    kinds = words - {"only", "and", "not", "all", "screen"}
    # Some mail programs answer to a name of their own, as in "@media yahoo".
    maybe = 0 if kinds & {"print", "speech"} else EVERYONE
    surely = 0 if kinds else EVERYONE
    if "or" in words:
        return 0, maybe
    for feature in _FEATURE.findall(query):
        readers = _feature(feature.strip())
        surely &= readers or 0
        maybe &= EVERYONE if readers is None else readers
    return (EVERYONE & ~maybe, EVERYONE & ~surely) if "not" in words else (surely, maybe)


def _feature(feature: str) -> Readers | None:
    if feature.startswith("prefers-color-scheme"):
        return _DARK if feature.endswith("dark") else EVERYONE & ~_DARK
    found = _WIDTH.fullmatch(feature)
    bound = length(found[3]) if found else None
    if found is None or bound is None:
        return None
    if found[1] == "min-" or found[2].startswith(">"):
        return _those(lambda width, dark, lenient: width >= bound)
    if found[1] == "max-" or found[2].startswith("<"):
        return _those(lambda width, dark, lenient: width <= bound)
    return None
