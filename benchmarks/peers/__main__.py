"""Trains milterd and its peers on each corpus's `train`, and measures them on its `test`.

    python -m benchmarks.peers CORPORA [--state DIR] [--models DIR] [--only PEER...] [--limit N]

Run it as root, with Debian's redis-server, spamd and bogofilter, and with Debian 13's Rspamd as
tests/mta/unpack-debian13.sh leaves it. It reaches loopback alone.

`inbox` has no `test`. It is halved by the sender's site, and each half is the other's `test`.
Its catch is not shown, since milterd's starter has learned from all of it.

Each row is a new instance with one worker. It is warmed up on `train`, one picture and one PDF, so
that loading code is not charged to the messages. CPU and memory are those of all the filter's
processes, Redis included.
"""

import argparse
import shutil
import tempfile
import zlib
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from benchmarks.corpora import MAIL
from benchmarks.peers import bogofilter, ours, rspamd, spamassassin
from benchmarks.peers.peer import CHECKV2, MILTER, PROXY, Mail, read_mail
from benchmarks.peers.trial import Trial, run
from benchmarks.processes import isolate, print_heading, print_row
from filters.links import site_of
from filters.reading import read_message
from harness.hostile_files import pdf
from harness.samples import MEETING_NOTE, compose
from milterd import samples

PEERS = {peer.name.lower(): peer for peer in (ours, rspamd, spamassassin, bogofilter)}
CORPORA = ("inbox", *MAIL)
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
    add("--corpus", nargs="+", choices=CORPORA, default=CORPORA)
    add("--only", nargs="+", choices=PEERS, default=list(PEERS))
    add("--state", type=Path, help="keep what each filter learns here, and use it again")
    add("--models", type=Path, help="folders of trained milterd models, named by corpus")
    add("--limit", type=int, help="use only this many messages of `train` and of `test`")
    return parser.parse_args()


def compare(corpus, states, args):
    """Prints a row for each peer and protocol, and returns their CPU times."""
    trials = defaultdict(Trial)
    for name, train, test in splits(args.corpora / corpus, args.limit):
        with ExitStack() as stack:
            servers = {}
            for key in args.only:
                peer, state = PEERS[key], state_of(key, name, train, states, args.models)
                for protocol in peer.protocols:
                    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                    started = peer.serve(state, protocol, folder, train)
                    servers[trials[peer, protocol]] = stack.enter_context(started)
            attached = with_attachments(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            run(servers, [*train[:WARM_UP], *attached], test)
    for (peer, protocol), trial in trials.items():
        latency = "{:.1f} / {:.1f}".format(*np.percentile(trial.latencies_ms, [50, 95]))
        cost = f"{trial.cpu_ms:.2f}", latency, f"{trial.memory_mb:.0f}"
        accuracy = trial.accuracy() if corpus in MAIL else ("", "")
        print_row(corpus, peer.name, protocol, *accuracy, *cost)
    return {row: trial.cpu_ms for row, trial in trials.items()}


def with_attachments(folder):
    """A message with a picture and one with a PDF. Each is a file, since bogofilter needs that."""
    note = compose("Minutes", MEETING_NOTE)
    minutes = pdf(b"BT /F 12 Tf 50 800 Td (The minutes of our meeting on Monday) Tj ET")
    note.add_attachment(minutes, "application", "pdf", filename="minutes.pdf")
    saved = folder / "minutes.eml"
    saved.write_bytes(note.as_bytes())
    return [Mail(path, path.read_bytes(), spam=path == PICTURE) for path in (PICTURE, saved)]


def splits(folder, limit):
    """Each name of a split, with its training mail and its test mail."""
    train = read_mail(folder / "train", limit)
    if (folder / "test").is_dir():
        return [(folder.name, train, read_mail(folder / "test", limit))]
    halves = [], []
    for mail in train:
        site = site_of(read_message(mail.raw).sender.rpartition("@")[2])
        halves[zlib.crc32(site.encode()) % 2].append(mail)
    return [(f"{folder.name}-a", *halves), (f"{folder.name}-b", *reversed(halves))]


def state_of(key, name, train, states, models):
    """The folder of what a peer has learned."""
    if PEERS[key] is ours and models and (models / name).is_dir():
        return models.absolute() / name
    return trained(PEERS[key], train, states / f"{key}-{name}-{len(train)}")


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
