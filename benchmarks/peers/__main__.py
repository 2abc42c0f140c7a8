"""Trains milterd and its peers on each corpus's `train`, and measures them on its `test`.

    python -m benchmarks.peers CORPORA [--state DIR] [--models DIR] [--only PEER...] [--limit N]

Run it as root, with Debian's rspamd, redis-server, spamd and bogofilter. It reaches loopback alone.

Each row is a new instance with one worker, warmed up on `train`. Each test message is sent once,
on a connection of its own: every tenth alone, for the latency, and the rest by CLIENTS at a time.
CPU and memory are those of all the filter's processes, Redis included. Where a peer gives both a
score and a Bayes probability, each accuracy figure is the better of the two.
"""

import argparse
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.corpora import MAIL
from benchmarks.peers import bogofilter, ours, rspamd, spamassassin
from benchmarks.peers.peer import CHECKV2, MILTER, PROXY, read_mail
from benchmarks.processes import cpu_seconds, family, isolate, memory_mb, print_heading, print_row
from training.evaluation import measure, percent

PEERS = {peer.name.lower(): peer for peer in (ours, rspamd, spamassassin, bogofilter)}
CLIENTS = 4
WARM_UP = 200
ALONE_EVERY = 10
RIVALS = {CHECKV2: CHECKV2, MILTER: MILTER, PROXY: CHECKV2}  # our protocol, and Rspamd's


@dataclass(frozen=True)
class Result:
    accuracy: tuple[str, str]
    cpu_ms: float
    latencies_ms: list[float]
    memory_mb: float


def main():
    args = parse_arguments()
    isolate()
    columns = ("caught at 1% of ham", "1−AUC", "CPU ms a message", "latency ms, median / 95%")
    print_heading("corpus", "filter", "over", *columns, "memory MB")
    with tempfile.TemporaryDirectory() as scratch:
        states = (args.state or Path(scratch)).absolute()
        costs = {corpus: compare(corpus, states, args) for corpus in args.corpus}
    if {"milterd", "rspamd"} <= set(args.only):
        print_heading("messages per CPU second", *costs)
        for our, their in RIVALS.items():
            ratios = (f"{ms[rspamd, their] / ms[ours, our]:.2f}×" for ms in costs.values())
            print_row(f"milterd's {our} against Rspamd's {their}", *ratios)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("corpora", type=Path)
    add("--corpus", nargs="+", choices=MAIL, default=MAIL)
    add("--only", nargs="+", choices=PEERS, default=list(PEERS))
    add("--state", type=Path, help="keep what each filter learns here, and use it again")
    add("--models", type=Path, help="trained milterd models, in a folder for each corpus")
    add("--limit", type=int, help="use only this many messages of `train` and of `test`")
    return parser.parse_args()


def compare(corpus, states, args):
    """Prints a row for each peer and protocol, and returns their CPU times."""
    train, test = (
        read_mail(args.corpora / corpus / part, args.limit) for part in ("train", "test")
    )
    costs = {}
    for key in args.only:
        peer = PEERS[key]
        if peer is ours and args.models:
            state = args.models.absolute() / corpus
        else:
            state = trained(peer, train, states / f"{key}-{corpus}-{len(train)}")
        for protocol in peer.protocols:
            with tempfile.TemporaryDirectory() as f, peer.serve(state, protocol, Path(f)) as server:
                result = run(server, train[:WARM_UP], test)
            costs[peer, protocol] = result.cpu_ms
            latency = "{:.1f} / {:.1f}".format(*np.percentile(result.latencies_ms, [50, 95]))
            cost = f"{result.cpu_ms:.2f}", latency, f"{result.memory_mb:.0f}"
            print_row(corpus, peer.name, protocol, *result.accuracy, *cost)
    return costs


def trained(peer, mail, state):
    """The folder gets its name last, so a training that was cut short is never used."""
    if not state.exists():
        partial = state.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        peer.train(mail, partial)
        partial.rename(state)
    return state


def run(server, warm_up, test):
    alone = test[::ALONE_EVERY]
    together = [mail for number, mail in enumerate(test) if number % ALONE_EVERY]
    answers, latencies = [], []
    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(server.ask, warm_up))
        server.wait_until_idle()
        before = cpu_seconds(family(*server.pids))
        for mail in alone:
            started = time.perf_counter()
            answers.append(server.ask(mail))
            latencies.append(1000 * (time.perf_counter() - started))
        answers += clients.map(server.ask, together)
    processes = family(*server.pids)
    cpu_ms = 1000 * (cpu_seconds(processes) - before) / len(test)
    server.wait_until_idle()
    if server.judged and server.judged() != len(warm_up) + len(test):
        raise RuntimeError(f"{server.judged()} of {len(warm_up) + len(test)} messages were judged")
    return Result(accuracy(answers, alone + together), cpu_ms, latencies, memory_mb(processes))


def accuracy(answers, mail):
    spam = np.array([one.spam for one in mail])
    rates = [measure(np.array([answer[kind] for answer in answers]), spam) for kind in answers[0]]
    if not rates or rates[0].auc is None:
        return "", ""
    caught, auc = max(r.caught_at_1_percent for r in rates), max(r.auc for r in rates)
    return percent(caught), percent(1 - auc, 2)


if __name__ == "__main__":
    main()
