"""Trains milterd and its peers on each corpus's `train`, and measures them on its `test`.

    python -m benchmarks.peers CORPORA [--state DIR] [--models DIR] [--only PEER...] [--limit N]

Run it as root, with Debian's rspamd, redis-server, spamd and bogofilter. It reaches loopback alone.

Each row is a new instance with one worker. It is warmed up on `train` and on one picture, so that
loading code is not charged to the messages. CPU and memory are those of all the filter's
processes, Redis included.
"""

import argparse
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from benchmarks.corpora import MAIL
from benchmarks.peers import bogofilter, ours, rspamd, spamassassin
from benchmarks.peers.peer import CHECKV2, MILTER, PROXY, Mail, read_mail
from benchmarks.peers.trial import run
from benchmarks.processes import isolate, print_heading, print_row
from milterd import samples

PEERS = {peer.name.lower(): peer for peer in (ours, rspamd, spamassassin, bogofilter)}
WARM_UP = 200
PICTURE = Path(samples.__file__).with_name("5-picture-advert.eml")
RIVALS = {CHECKV2: CHECKV2, MILTER: MILTER, PROXY: CHECKV2}  # our protocol, and Rspamd's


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
    servers = {}
    with ExitStack() as stack:
        for key, state in states_of(corpus, train, states, args).items():
            for protocol in PEERS[key].protocols:
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                started = PEERS[key].serve(state, protocol, folder)
                servers[PEERS[key], protocol] = stack.enter_context(started)
        warm_up = [*train[:WARM_UP], Mail(PICTURE, PICTURE.read_bytes(), spam=True)]
        trials = dict(zip(servers, run(list(servers.values()), warm_up, test), strict=True))
    for (peer, protocol), trial in trials.items():
        latency = "{:.1f} / {:.1f}".format(*np.percentile(trial.latencies_ms, [50, 95]))
        cost = f"{trial.cpu_ms:.2f}", latency, f"{trial.memory_mb:.0f}"
        print_row(corpus, peer.name, protocol, *trial.accuracy(), *cost)
    return {row: trial.cpu_ms for row, trial in trials.items()}


def states_of(corpus, train, states, args):
    """The folder of what each peer has learned."""
    return {
        key: args.models.absolute() / corpus
        if PEERS[key] is ours and args.models
        else trained(PEERS[key], train, states / f"{key}-{corpus}-{len(train)}")
        for key in args.only
    }


def trained(peer, mail, state):
    """The folder gets its name last, so a training that was cut short is never used."""
    if not state.exists():
        partial = state.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        peer.train(mail, partial)
        partial.rename(state)
    return state


if __name__ == "__main__":
    main()
