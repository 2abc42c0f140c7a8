"""Measures what knowing the site's people costs, with a million entries in a SQLite store.

    python -m benchmarks.people_lookup [--entries N]

A lookup is all that the daemon's loop does for one message: the signs of fraud and the credits.
Every sender and link host is new, so no cache helps.
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path
from string import ascii_lowercase

import psutil

from filters.verdict import Verdict
from milterd.config import Config
from milterd.policy.facts import Envelope, Findings
from milterd.policy.identity import IdentityRules
from milterd.policy.parties import Parties
from milterd.policy.people import Fact, Kind
from milterd.site.store import Store

USERS = 2000
MESSAGES = 5000
chance = random.Random(0)


def word(length=9):
    return "".join(chance.choices(ascii_lowercase, k=length))


def lessons(entries, addresses):
    now = time.time()
    yield "user0", now, Fact(Kind.OUR_DOMAIN, "ourfirm.com")
    for number in range(entries - 1):
        if number < USERS:
            fact = Fact(Kind.COLLEAGUE, word(), word())
        elif number < USERS + len(addresses):
            fact = Fact(Kind.CORRESPONDENT, addresses[number - USERS])
        else:
            fact = Fact(Kind.SENT, f"{chance.getrandbits(96):x}@ourfirm.com")
        yield f"user{number % USERS}", now, fact


def microseconds(people, author, links):
    rules, envelope = IdentityRules(Config().site), Envelope(recipients=["ann@ourfirm.com"])
    times = []
    for _ in range(MESSAGES):
        hosts = tuple(f"www.{word()}.com" for _ in range(links))
        parties = Parties("A Name", (word(),), answers=(word(30),), link_hosts=hosts)
        findings = Findings(Verdict(()), author(), parties=parties)
        started = time.thread_time()
        rules.examine(findings, envelope, people)
        times.append(time.thread_time() - started)
    return f"{statistics.median(times) * 1e6:.0f} µs"


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.people_lookup")
    parser.add_argument("--entries", type=int, default=1_000_000)
    entries = parser.parse_args().entries
    firms = [f"{word(chance.randint(5, 14))}.com" for _ in range(entries // 10)]
    addresses = [f"{word(6)}@{chance.choice(firms)}" for _ in range(entries * 4 // 10)]
    with tempfile.TemporaryDirectory() as folder, Store(Config(Path(folder))) as store:
        store.people.learn(lessons(entries, addresses))
        memory, started = psutil.Process().memory_info().rss, time.process_time()
        people = store.snapshot().people
        rows = {"reading them all": f"{time.process_time() - started:.1f} s"}
        rows["their memory"] = f"{(psutil.Process().memory_info().rss - memory) / 1e6:.0f} MB"
        store.people.learn([("user0", time.time(), Fact(Kind.CORRESPONDENT, "new@firm.com"))])
        started = time.process_time()
        store.snapshot()
        rows["reading one more"] = f"{(time.process_time() - started) * 1e6:.0f} µs"
    rows["lookup, a correspondent"] = microseconds(people, lambda: chance.choice(addresses), 0)
    for links in (0, 3):
        title = f"lookup, a stranger with links to {links} other sites"
        rows[title] = microseconds(people, lambda: f"a@{word()}.com", links)
    print(f"| with {entries:,} entries | CPU |\n|---|---|")
    print(*(f"| {title} | {figure} |" for title, figure in rows.items()), sep="\n")


if __name__ == "__main__":
    main()
