"""What the history costs: a search of a million messages, and the CPU of recording one.

    python -m benchmarks.history search [--rows N] [--database URL]
    python -m benchmarks.history cpu MAIL_DIR [--messages N] [--rounds N]

`--database` names an empty PostgreSQL database on this host; the default is SQLite. MAIL_DIR holds
the folders ham and spam.
"""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from benchmarks.processes import MEGABYTE, print_heading, print_row
from filters.verdict import Evidence
from harness.clients import Milter
from harness.daemon import Daemon
from milterd.config import Config
from milterd.site.history import History, Item
from milterd.site.operations import Operations
from milterd.site.recorder import WRITE_EVERY_SECONDS
from milterd.site.records import Record, first_number_at
from milterd.site.search import BLOCK_ROWS, Query, SearchTable
from milterd.site.store import Store
from training.mailboxes.files import read_messages

DAY = 86_400
REPEATS = 5
WARM_UP = 200
DIFFERENT = 5 * BLOCK_ROWS  # so that no search block holds a message twice
EVIDENCE = (
    Evidence("NGRAM", -3.1, "the wording, in runs of one to three characters"),
    Evidence("KEYWORD_KNN", -0.4, "the keywords, beside those of known mail"),
    Evidence("MULTILEVEL", 0.3, "the words and the properties of the text"),
)


def made_up(start, step):
    """A run of different messages. Only the first has the Subject and addresses that are sought."""
    chance, han = random.Random(0), [chr(code) for code in range(0x4E00, 0x5200)]
    for n in range(DIFFERENT + 1):
        firm, user = (chance.randrange(1, 20_000), chance.randrange(1, 500)) if n else (0, 0)
        yield Record(
            start + n * step,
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


def fill(database, rows, now):
    """Over 29 days. The database copies the first messages, which is quicker than making more."""
    start, step = first_number_at(now - 29 * DAY), first_number_at(29 * DAY / rows)
    History(database).add([Item(record) for record in made_up(start, step)])
    with database.writing_history():
        for table in ("history", "history_search"):
            rest = ", ".join(list(database.columns(table))[1:])
            for done in range(DIFFERENT, rows, DIFFERENT):
                database.run(
                    f"INSERT INTO {table} SELECT id + ?, {rest} FROM {table}"
                    " WHERE id > ? AND id <= ? ORDER BY id",
                    *(done * step, start, start + DIFFERENT * step),
                )
        while SearchTable(database).add_block():
            pass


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
        database, threads = store.database, [Path("/proc/thread-self")]
        fill(database, args.rows, now)
        if args.database:
            database.run("ANALYZE")  # as autovacuum would
            threads.append(Path(f"/proc/{database.value('SELECT pg_backend_pid()')}"))
        print(f"{database.value('SELECT count(*) FROM history_search'):,} messages")
        for file in folder.glob("*.sqlite"):
            print(f"The file takes {file.stat().st_size / MEGABYTE:.0f} MB.")
        print_heading("search", "found", "CPU ms", "ms by the clock")
        for name, query in queries.items():
            times = []
            for _ in range(REPEATS):
                before, started = cpu_seconds(threads), time.perf_counter()
                found = Operations(store).search(query)
                times.append((cpu_seconds(threads) - before, time.perf_counter() - started))
            medians = (statistics.median(column) for column in zip(*times, strict=True))
            print_row(name, len(found), *(f"{seconds * 1000:.0f}" for seconds in medians))


def cpu_seconds(threads):
    """In finer steps than the clock ticks that psutil reports."""
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def threads_of(daemon):
    return [t for p in daemon.processes() for t in Path(f"/proc/{p.pid}/task").iterdir()]


def cpu(args, folder):
    """Through the milter, which costs least by itself. Two daemons take each message in turn."""
    folders = (read_messages(args.mail / kind) for kind in ("ham", "spam"))
    mail = [one.raw for found in folders for one in islice(found, args.messages // 2)]
    random.Random(0).shuffle(mail)
    with ExitStack() as stack:
        daemons = [
            stack.enter_context(Daemon(folder / name, history=history, log_format="plain"))
            for name, history in (("off", None), ("on", {}))
        ]
        clients = [stack.enter_context(Milter(d.ports["milter"])).negotiate() for d in daemons]
        used = []
        for batch in (mail[:WARM_UP], mail * args.rounds):
            for raw in batch:
                for client in clients:
                    client.mail(raw)
                clients.reverse()
            time.sleep(2 * WRITE_EVERY_SECONDS)
            used.append([cpu_seconds(threads_of(daemon)) for daemon in daemons])
    off, on = ((end - start) * 1000 / len(batch) for start, end in zip(*used, strict=True))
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
    jobs.choices["cpu"].add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        args.job(args, Path(folder))


if __name__ == "__main__":
    main()
