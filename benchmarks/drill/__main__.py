"""Sends mail through a private Postfix while things break, and audits what arrives.

    python -m benchmarks.drill [--messages N] [--hookup HOOKUP] [--seed N] [--only STAGE...]

Run it as root. It has its own network and mounts. The seed fixes the mail, the order of the
faults and the count of messages at which each strikes. It exits 1 on any breach;
docs/measurements/faults.md lists them.
"""

import argparse
import re
import resource
import sys
import time
from collections import Counter

from benchmarks.drill.crowds import CROWDS
from benchmarks.drill.faults import FAULTS, NEXT_HOP, RESTARTS
from benchmarks.drill.site import Site
from benchmarks.processes import MEGABYTE, isolate, print_heading, print_row
from harness.ledger import BREACHES, NOTED
from harness.loopback import wait_for
from harness.postfix import HOOKUPS

CALM = "no fault"
STAGES = (*FAULTS, CALM, *CROWDS)
CALM_ROUNDS = 8  # for each time that the faults are gone through
MAX_GROWTH_MB = 10


def main():
    args = parse_arguments()
    isolate()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    stages = [name for name in args.only if args.hookup != "milter" or name not in NEXT_HOP]
    started, deferrals, notes = time.monotonic(), Counter(), []
    with Site(args.hookup, args.seed) as site:
        try:
            drill(site, stages, args, deferrals, notes)
            site.releasers.finish()
            site.settle()
        except TimeoutError as error:
            site.breaches.append(str(error))
        site.expect("status=bounced" not in site.postfix.log, "Postfix logged a bounce")
        errors = re.findall(r'"event": "error".*', site.daemon.log)  # a full disk tears lines
        site.expect(not errors, f"the daemon logged errors: {errors[:3]}")
    report(site, deferrals)
    print("", *notes, f"It took {time.monotonic() - started:.0f} s.", sep="\n")
    print(*[f"BREACH: {breach}" for breach in site.breaches] or ["No breach."], sep="\n")
    return int(bool(site.breaches))


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("--messages", type=int, default=20_000, help="the crowds send some more")
    add("--repeat", type=int, default=3, help="how often each fault strikes")
    add("--hookup", choices=HOOKUPS, default=HOOKUPS[0])
    add("--seed", type=int, default=0)
    add("--only", nargs="+", choices=STAGES, default=STAGES, metavar="STAGE")
    return parser.parse_args()


def drill(site, stages, args, deferrals, notes):
    rounds = schedule(site.random, stages, args.repeat)
    memory = []
    for done, stage in enumerate(rounds):
        print(f"{done + 1}/{len(rounds)} {stage}", file=sys.stderr)
        count = (args.messages - len(site.ledger)) // (len(rounds) - done)
        before = site.deferrals()
        play_round(site, stage, site.ledger.add(stage, count))
        deferrals[stage] += site.deferrals() - before
        if stage not in RESTARTS:
            memory.append((stage, len(site.ledger), [*map(_heap_mb, site.daemon.processes())]))
            print("MB:", *(f"{mb:.1f}" for mb in memory[-1][2]), file=sys.stderr)
    notes += growth(site, "the main process", [(sent, mb[0]) for _, sent, mb in memory])
    calm = [(sent, sum(mb)) for stage, sent, mb in memory if stage == CALM]
    notes += growth(site, "all processes, with no fault", calm)
    for stage in filter(CROWDS.__contains__, stages):
        print(stage, file=sys.stderr)
        before = site.deferrals()
        notes.append(f"{stage.capitalize()}: {CROWDS[stage](site, stage)}.")
        site.settle()
        deferrals[stage] += site.deferrals() - before


def schedule(random, stages, repeat):
    """Restarts come first and calm last, so that processes live long enough to show a leak."""
    faults = [name for name in stages if name in FAULTS] * repeat
    random.shuffle(faults)
    faults.sort(key=lambda name: name not in RESTARTS)
    return faults + [CALM] * (CALM_ROUNDS * repeat if CALM in stages else 0)


def play_round(site, stage, numbers):
    """The fault strikes while the first half is on its way, and the second half meets it."""
    if stage == CALM:
        site.settle(site.submit(numbers))
        return
    half = len(numbers) // 2
    strike_at = len(site.sink.deliveries) + site.random.randint(0, half // 2)
    sending = site.submit(numbers[:half])
    wait_for(lambda: len(site.sink.deliveries) >= strike_at, f"mail to flow before '{stage}'")
    with FAULTS[stage](site):
        sending += site.submit(numbers[half:])
    site.settle(sending)


def _heap_mb(process):
    """Resident memory that no file backs, which is where a leak would be."""
    memory = process.memory_info()
    return (memory.rss - memory.shared) / MEGABYTE


def growth(site, what, samples):
    """The first quarter is left out: buffers and caches fill in it."""
    if len(samples) < 2:
        return []
    (start, first), (end, last) = samples[len(samples) // 4], samples[-1]
    site.expect(last - first < MAX_GROWTH_MB, f"{what} grew by {last - first:.0f} MB")
    return [f"Memory of {what}: {first:.1f} MB, and {last:.1f} MB {end - start} messages later."]


def report(site, deferrals):
    counts = site.ledger.audit(site.sink.deliveries)
    for stage, number in deferrals.items():
        counts[stage]["deferrals"] = number
    columns = ("sent", "deferrals", *NOTED, *BREACHES)
    total = sum(counts.values(), Counter())
    print_heading(site.hookup, *columns)
    for stage in filter(counts.__contains__, STAGES):
        print_row(stage, *(counts[stage][column] for column in columns))
    print_row("all", *(total[column] for column in columns))
    site.breaches += [f"{total[breach]} {breach}" for breach in BREACHES if total[breach]]


if __name__ == "__main__":
    raise SystemExit(main())
