"""What the site knows of its people: who we are, whom we write to, and what we have sent.

The store's thread adds to it while the daemon's loop reads it. Every change is one assignment of a
finished value, so no lock is needed, and nothing is ever copied whole. To forget, build another.

Limits: MAX_INDEXED free mailboxes can be resembled.
"""

import re
from collections.abc import Iterable

from filters.links import site_of
from filters.signs.hosts import is_freemail
from milterd.policy.look_alikes import MAX_INDEXED, Domains, skeleton_of
from milterd.policy.people_facts import Fact as Fact
from milterd.policy.people_facts import Kind as Kind

_SHARDS = 4096
_FULL_NAME = re.compile(r"([a-z]+)(?:[._]([a-z]{2,}))?")
_MIN_FULL_NAME = 6


class _HashedSet:
    """A set of texts at 8 bytes each, which never pauses to grow as a large `set` does.

    A text's hash picks a shard and is appended to it. With a million texts, a shard is 2 KB.
    """

    def __init__(self) -> None:
        self._shards = [b""] * _SHARDS

    def add(self, *texts: str) -> None:
        shard, mark = self._place(texts)
        if mark not in self._shards[shard]:
            self._shards[shard] += mark

    def has(self, *texts: str) -> bool:
        shard, mark = self._place(texts)
        return mark in self._shards[shard]

    @staticmethod
    def _place(texts: tuple[str, ...]) -> tuple[int, bytes]:
        number = hash(texts)
        return number % _SHARDS, number.to_bytes(8, "little", signed=True)


class People:
    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.our_domains = Domains()
        self.their_domains = Domains()  # never a freemail provider's
        self._colleagues: dict[str, str] = {}
        self._free_mailboxes: dict[str, str] = {}  # correspondents', by their skeletons
        self._known = _HashedSet()
        self.add(facts)

    def add(self, facts: Iterable[tuple[str, str, str]]) -> None:
        for kind, key, value in facts:
            if kind == Kind.OUR_DOMAIN:
                self.our_domains.add(key)
            elif kind == Kind.COLLEAGUE:
                self._colleagues[key] = value
            elif kind == Kind.CONTACT:
                self._known.add(kind, key)
                self._known.add(kind, key, party_of(value))
            else:
                self._known.add(kind, key)
                if kind == Kind.CORRESPONDENT:
                    self._add_correspondent(key)

    def _add_correspondent(self, address: str) -> None:
        if (party := party_of(address)) == address:
            if len(self._free_mailboxes) < MAX_INDEXED:
                self._free_mailboxes.setdefault(skeleton_of(address), address)
        else:
            self.their_domains.add(party)
        # ann.lee@ and wangjianguo@ give a name away, though To may never have held one.
        if words := _FULL_NAME.match(address):
            first, second = words[1], words[2] or ""
            keys = {first + second, second + first, first}
            self.add((Kind.CONTACT, key, address) for key in keys if len(key) >= _MIN_FULL_NAME)

    def twin_of(self, free_address: str) -> str:
        """Another free mailbox that we write to and that looks the same, as mould@ for mou1d@."""
        twin = self._free_mailboxes.get(skeleton_of(free_address), "")
        return "" if twin and self.has(Kind.CORRESPONDENT, free_address) else twin

    def has(self, kind: Kind, key: str) -> bool:
        return self._known.has(kind, key)

    def colleague(self, name_keys: Iterable[str]) -> str:
        """The name under which one of our users sends, or ""."""
        return next(filter(None, map(self._colleagues.get, name_keys)), "")

    def is_contact(self, name_keys: Iterable[str], party: str = "") -> bool:
        """Whether we wrote to somebody of this name: at this party, or else anywhere."""
        at = (party,) if party else ()
        return any(self._known.has(Kind.CONTACT, key, *at) for key in name_keys)


def domain_of(address: str) -> str:
    return address.rpartition("@")[2]


def party_of(address: str) -> str:
    """Who stands behind an address: its firm's domain, or at a freemail provider only itself."""
    domain = domain_of(address)
    return address if is_freemail(domain) else site_of(domain)
