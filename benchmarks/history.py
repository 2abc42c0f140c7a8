"""What the history costs: a search of a million messages, and the CPU of recording one.

    python -m benchmarks.history search [--rows N] [--database URL]
    python -m benchmarks.history cpu MAIL_DIR [--messages N] [--rounds N]

`--database` names an empty PostgreSQL database; the default is SQLite. MAIL_DIR holds the folders
ham and spam.
"""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.processes import MEGABYTE, print_heading, print_row
from filters.verdict import Evidence
from harness.clients import Milter
from harness.daemon import Daemon
from milterd.config import Config
from milterd.site.history import BATCH_ROWS, History, Item
from milterd.site.operations import Operations
from milterd.site.recorder import WRITE_EVERY_SECONDS
from milterd.site.records import Record, first_number_at
from milterd.site.search import Query
from milterd.site.store import Store
from training.mailboxes.files import read_messages

DAY = 86_400
REPEATS = 7
EVIDENCE = (
    Evidence("NGRAM", -3.1, "the wording, in runs of one to three characters"),
    Evidence("KEYWORD_KNN", -0.4, "the keywords, beside those of known mail"),
    Evidence("MULTILEVEL", 0.3, "the words and the properties of the text"),
)


def made_up(rows, now):
    """Spread over 29 days. Only the oldest has the Subject and addresses that are sought."""
    chance, han = random.Random(0), [chr(code) for code in range(0x4E00, 0x5200)]
    for n in range(rows):
        firm, user = (
            chance.randrange(20_000) + 1 if n else 0,
            chance.randrange(2000) + 1 if n else 0,
        )
        yield Record(
            first_number_at(now - 29 * DAY * (1 - n / rows)),
            "accept" if n % 4 else "tag",
            -3.2,
            EVIDENCE,
            sender=f"bounce{firm}@mail.supplier{firm}.example",
            recipients=(f"user{user}@example.org",),
            author=f"sales@supplier{firm}.example",
            author_name="".join(chance.choices(han, k=3)),
            subject="".join(chance.choices(han, k=16)) if n else "关于采购合同的报价",
            message_id=f"<{n}.{firm}@mail.supplier{firm}.example>",
            protocol="proxy",
            client="192.0.2.7",
            queue_id=f"{n:010X}",
        )


def search(args, folder):
    now = time.time()
    queries = {
        "the newest 50": Query(),
        "a day, four weeks ago": Query(since=now - 28 * DAY, until=now - 27 * DAY),
        "a recipient with much mail": Query(to="user7@example.org"),
        "a recipient of only the oldest": Query(to="user0@example.org"),
        "its sender": Query(sender="sales@supplier0.example"),
        "two characters of its Subject": Query(subject="报价"),
    }
    with Store(Config(state_dir=folder, database=args.database)) as store:
        history, batch = History(store.database), []
        for record in made_up(args.rows, now):
            batch.append(Item(record))
            if len(batch) == BATCH_ROWS:
                history.add(batch)
                batch = []
        history.add(batch)
        store.database.run("ANALYZE" if args.database else "SELECT 1")  # as autovacuum would
        print(f"{args.rows:,} messages count as {history.room()['records'] / MEGABYTE:.0f} MB.")
        for file in folder.glob("*.sqlite"):
            print(f"The file takes {file.stat().st_size / MEGABYTE:.0f} MB.")
        print_heading("search", "found", "ms, least", "ms, median")
        for name, query in queries.items():
            times = []
            for _ in range(REPEATS):
                started = time.perf_counter()
                found = Operations(store).search(query)
                times.append((time.perf_counter() - started) * 1000)
            print_row(name, len(found), f"{min(times):.0f}", f"{statistics.median(times):.0f}")


def cpu_seconds(daemon):
    """Of every thread, in finer steps than the clock ticks that psutil reports."""
    threads = (t for p in daemon.processes() for t in Path(f"/proc/{p.pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def cpu(args, folder):
    """Through the milter, which costs least by itself. Two daemons take turns."""
    mail = [m.raw for kind in ("ham", "spam") for m in read_messages(args.mail / kind)]
    mail = random.Random(0).choices(mail, k=args.messages)
    costs = {"off": [], "on": []}
    with ExitStack() as stack:
        daemons = {
            "off": stack.enter_context(Daemon(folder / "off", history=None, log_format="plain")),
            "on": stack.enter_context(Daemon(folder / "on", log_format="plain")),
        }
        for _ in range(args.rounds + 1):
            for name, daemon in daemons.items():
                before = cpu_seconds(daemon)
                with Milter(daemon.ports["milter"]) as client:
                    client.negotiate()
                    for raw in mail:
                        client.mail(raw)
                time.sleep(2 * WRITE_EVERY_SECONDS)
                costs[name].append((cpu_seconds(daemon) - before) * 1000 / len(mail))
    off, on = (statistics.median(cost[1:]) for cost in costs.values())  # the first round warms up
    print_heading("CPU ms a message, without history", "with", "more")
    print_row(f"{off:.3f}", f"{on:.3f}", f"{on / off - 1:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    jobs = parser.add_subparsers(required=True)
    for job in (search, cpu):
        jobs.add_parser(job.__name__).set_defaults(job=job)
    jobs.choices["search"].add_argument("--rows", type=int, default=1_000_000)
    jobs.choices["search"].add_argument("--database", metavar="URL")
    jobs.choices["cpu"].add_argument("mail", type=Path, metavar="MAIL_DIR")
    jobs.choices["cpu"].add_argument("--messages", type=int, default=1000)
    jobs.choices["cpu"].add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        args.job(args, Path(folder))


if __name__ == "__main__":
    main()
