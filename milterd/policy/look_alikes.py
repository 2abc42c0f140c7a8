"""A set of domains that can also say which of them another host resembles.

Names are compared by their skeletons, in which letters that look alike are the same letter. One
slip of typing leaves a name's first or last half whole, so the halves are the index, and a search
does not grow with the set.

Limits: MAX_INDEXED domains can be resembled, and MAX_SHARING of those that have the same half.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from filters.folding.characters import LOOK_ALIKES, PLAIN_FORMS
from filters.links import site_of
from milterd.policy.person_names import without_accents

MAX_INDEXED = 100_000
MAX_SHARING = 8
MIN_NAME = 4  # shorter names resemble each other by chance
MIN_MISTYPED_NAME = 5
MIN_FIRST_WORD = 6
_MAX_WORDS = 6
_SAME_SHAPE = str.maketrans("01i5", "olls", "-")
_WITH_ADDED_WORD = re.compile(
    r"(?:mail|my|secure|login|the)(.{4,})|(.{4,}?)(?:mail|corp|inc|ltd|llc|group|global|intl|hr|it"
    r"|cn|online|portal|login|secure|support|billing|pay|finance|office)"
)


class Likeness(IntEnum):
    """From the most often innocent to the least."""

    TENANT = 0  # acme.helpdesk.example, for acme.com
    SAME_WORD = 1  # harbour-docs.com, for harbour-lamps.com
    OTHER_SUFFIX = 2  # acme.net
    ADDED_WORD = 3  # acme-billing.com
    MISTYPED = 4  # amce.com, acme.co
    AS_SUBDOMAIN = 5  # acme.com.evil.example
    SAME_SHAPE = 6  # acrne.com


class Resemblance(NamedTuple):
    likeness: Likeness
    domain: str  # the real one


class Domains:
    def __init__(self, domains: Iterable[str] = ()) -> None:
        self._domains: set[str] = set()
        self._by_skeleton: dict[str, str] = {}
        self._by_first_word: dict[str, str] = {}  # a firm is often called by it alone
        self._by_half: dict[str, str] = {}  # skeletons, with spaces between
        for domain in domains:
            self.add(domain)

    def __contains__(self, domain: str) -> bool:
        return domain in self._domains

    def __len__(self) -> int:
        return len(self._domains)

    def add(self, domain: str) -> None:
        if domain in self._domains:
            return
        self._domains.add(domain)
        site = site_of(domain)
        skeleton = skeleton_of(site.partition(".")[0])
        if skeleton in self._by_skeleton or len(self._by_skeleton) >= MAX_INDEXED:
            return
        self._by_skeleton[skeleton] = site
        first, hyphen, _ = site.partition(".")[0].partition("-")
        if hyphen and len(first) >= MIN_FIRST_WORD:
            self._by_first_word.setdefault(skeleton_of(first), site)
        for half in _halves(skeleton, len(skeleton)):
            if (sharing := self._by_half.get(half, "")).count(" ") < MAX_SHARING:
                self._by_half[half] = f"{sharing} {skeleton}"

    def named_in(self, text: str) -> str:
        """The domain whose name, or its first word, is among the words of this text, or ""."""
        runs = _word_runs(text)
        return _first(self._by_skeleton, runs) or _first(self._by_first_word, runs)

    def resembled_by(self, host: str) -> Resemblance | None:
        site, skeleton, halves, runs, below = _take_apart(host)
        if site in self._domains:
            return None
        if real := self._by_skeleton.get(skeleton):
            return None if real == site else Resemblance(_likeness(site, real), real)
        found = []
        if real := self._mistyped(skeleton, halves):
            found.append(Resemblance(Likeness.MISTYPED, real))
        elif runs and (real := _first(self._by_skeleton, runs)):
            found.append(Resemblance(Likeness.ADDED_WORD, real))
        elif runs and (real := _first(self._by_first_word, runs)):
            found.append(Resemblance(Likeness.SAME_WORD, real))
        if below and (real := self.named_in(below)):
            whole = real.replace("-", ".") + "." in below.replace("-", ".")
            found.append(Resemblance(Likeness.AS_SUBDOMAIN if whole else Likeness.TENANT, real))
        return max(found) if found else None

    def _mistyped(self, skeleton: str, halves: tuple[str, ...]) -> str:
        for sharing in filter(None, map(self._by_half.get, halves)):
            for other in sharing.split():
                if _one_slip_apart(skeleton, other):
                    return self._by_skeleton[other]
        return ""


@lru_cache(maxsize=4096)
def _take_apart(host: str) -> tuple[str, str, tuple[str, ...], tuple[str, ...], str]:
    """A host's site, its name's skeleton, halves and runs of words, and what stands before it."""
    host = host.removeprefix("www.")
    site = site_of(host)
    name = site.partition(".")[0]
    skeleton = skeleton_of(name)
    halves: tuple[str, ...] = ()
    for length in range(max(len(skeleton) - 1, MIN_MISTYPED_NAME), len(skeleton) + 2):
        halves += _halves(skeleton, length)
    runs = _word_runs(name) if "-" in name or _without_added_word(name) != name else ()
    return site, skeleton, halves, runs, host.removesuffix(site)


def _first(domains: dict[str, str], keys: tuple[str, ...]) -> str:
    return next(filter(None, map(domains.get, keys)), "")


def _likeness(site: str, real: str) -> Likeness:
    """Of a site whose name has the skeleton of the real domain's."""
    name, _, suffix = site.partition(".")
    real_name, _, real_suffix = real.partition(".")
    if name == real_name:
        # Any two countries' suffixes, such as de and dk, may be one slip apart.
        is_slip = real_suffix == "com" and _one_slip_apart(suffix, real_suffix)
        return Likeness.MISTYPED if is_slip else Likeness.OTHER_SUFFIX
    if len(real_name) < MIN_NAME:
        return Likeness.OTHER_SUFFIX
    is_hyphenated = name.replace("-", "") == real_name.replace("-", "")
    return Likeness.MISTYPED if is_hyphenated else Likeness.SAME_SHAPE


def skeleton_of(name: str) -> str:
    """acme, acrne and acmé all give acme."""
    if name.startswith("xn--"):
        with suppress(UnicodeError):
            name = name.encode().decode("idna")
    if not name.isascii():
        name = without_accents(name.translate(PLAIN_FORMS).translate(LOOK_ALIKES))
    return name.translate(_SAME_SHAPE).replace("rn", "m").replace("vv", "w")


def _halves(skeleton: str, length: int) -> tuple[str, str]:
    """The ends of a name of this length, without its middle letter, which a swap may cross."""
    first, last = length // 2, (length - 1) // 2
    return f"{length}<{skeleton[:first]}", f"{length}>{skeleton[len(skeleton) - last :]}"


def _one_slip_apart(one: str, other: str) -> bool:
    """Whether a letter was added, dropped or changed, or two neighbours were swapped."""
    same = next(
        (at for at, (a, b) in enumerate(zip(one, other + " ", strict=False)) if a != b), len(one)
    )
    one, other = one[same:], other[same:]
    if one[1:] in (other, other[1:]) or one == other[1:]:
        return True
    return one[:2] == other[1::-1] and one[2:] == other[2:]


@lru_cache(maxsize=4096)
def _word_runs(text: str) -> tuple[str, ...]:
    """The skeletons of each run of neighbouring words, with and without a common added word."""
    words = re.findall(r"[a-z0-9]+", text)[:_MAX_WORDS]
    runs = ["".join(words[a:b]) for a in range(len(words)) for b in range(len(words), a, -1)]
    runs += map(_without_added_word, words)
    return tuple(skeleton_of(run) for run in dict.fromkeys(runs) if len(run) >= MIN_NAME)


def _without_added_word(word: str) -> str:
    found = _WITH_ADDED_WORD.fullmatch(word)
    return found[1] or found[2] if found else word
