"""Replays the month through a real daemon with the starter, and counts what it flags.

    python -m benchmarks.company_month [--part train|test] [--show]

It runs twice: with trusted Authentication-Results, and with none. Each run starts with an empty
store, and learns who is who only from the outgoing mail.
"""

import argparse
import tempfile
import time
from itertools import groupby

from benchmarks.company_month.messages import MAIL_SERVER, compose, envelope, read
from harness.clients import web
from harness.daemon import Daemon

SECONDS_TO_LEARN = 5
RUNS = {"with results": True, "without": False}
GROUPS = {"frauds": "f", "look-alikes": "g"}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.company_month")
    parser.add_argument("--part", choices=("train", "test"), default="test")
    parser.add_argument("--show", action="store_true", help="list the mistakes and their symbols")
    options = parser.parse_args()
    judged = list(read(options.part).values())
    runs = {name: replay(judged, with_results) for name, with_results in RUNS.items()}
    print(f"| flagged, of `{options.part}` | messages | {' | '.join(runs)} |\n|---|---|---|---|")
    for group, letter in GROUPS.items():
        entries = [entry for entry in judged if entry["id"].startswith(letter)]
        print_row(f"**{group}**", entries, runs)
        for kind in sorted({entry["kind"] for entry in entries}):
            print_row(kind, [entry for entry in entries if entry["kind"] == kind], runs)
    if options.show:
        for name, replies in runs.items():
            print(f"\nMistakes, {name}:")
            print_mistakes(judged, replies)


def replay(judged, with_results):
    """The daemon's reply to each message, by id."""
    # The sort is stable, so each day's outgoing mail comes first.
    month = sorted([*read("outgoing").values(), *judged], key=lambda entry: entry["day"])
    policy = {"authserv_ids": [MAIL_SERVER] if with_results else []}
    replies = {}
    with tempfile.TemporaryDirectory() as folder, Daemon(folder, policy=policy) as daemon:
        for is_outgoing, entries in groupby(month, lambda entry: entry["kind"] == "outgoing"):
            for entry in entries:
                raw = compose(entry, with_results)
                status, reply = web(daemon.ports["http"], "/checkv2", raw, envelope(entry))
                if status != 200 or reply["action"] == "soft reject":
                    raise SystemExit(f"{entry['id']} was not judged: {status} {reply}")
                replies[entry["id"]] = reply
            if is_outgoing:
                time.sleep(SECONDS_TO_LEARN)
    return replies


def is_flagged(reply):
    return reply["action"] != "no action"


def print_row(title, entries, runs):
    counts = (sum(is_flagged(run[entry["id"]]) for entry in entries) for run in runs.values())
    cells = " | ".join(f"{count} ({count / len(entries):.1%})" for count in counts)
    print(f"| {title} | {len(entries)} | {cells} |")


def print_mistakes(judged, replies):
    for entry in sorted(judged, key=lambda entry: entry["id"]):
        reply = replies[entry["id"]]
        if is_flagged(reply) != entry["id"].startswith(GROUPS["frauds"]):
            symbols = (f"{name}={found['score']:+.1f}" for name, found in reply["symbols"].items())
            print(entry["id"], entry["kind"], f"{reply['score']:.1f}", entry["from"], *symbols)


if __name__ == "__main__":
    main()
