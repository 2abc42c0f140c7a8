"""Sends the same mail to several running filters, and measures each.

Each message goes once to each filter, on a connection of its own: every tenth alone, for the
latency, and the rest by CLIENTS at a time. The filters take turns of BLOCK messages, in shuffled
order, so that a machine whose speed drifts slows them all alike. Each is charged until it is
idle again, so that work which it puts off, such as writing a history, is counted.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np

from benchmarks.peers.peer import wait_until_idle
from benchmarks.processes import family, memory_mb
from training.evaluation import measure, percent

CLIENTS = 4
BLOCK = 30
ALONE_EVERY = 10


class Trial:
    """What one filter answered over one protocol, and what that cost."""

    def __init__(self):
        self.latencies_ms = []
        self.memory_mb = self.cpu_seconds = 0.0
        self._answers, self._spam = [], []

    @property
    def cpu_ms(self):
        return 1000 * self.cpu_seconds / len(self._answers)

    def take_turn(self, server, block, clients):
        alone = block[::ALONE_EVERY]
        together = [mail for number, mail in enumerate(block) if number % ALONE_EVERY]
        for mail in alone:
            started = time.perf_counter()
            self._answers.append(server.ask(mail))
            self.latencies_ms.append(1000 * (time.perf_counter() - started))
        self._answers += clients.map(server.ask, together)
        self._spam += [mail.spam for mail in alone + together]

    def accuracy(self):
        """Where a filter gives a score and a Bayes probability, the better of the two."""
        scores = ([answer[kind] for answer in self._answers] for kind in self._answers[0])
        rates = [measure(np.array(one), np.array(self._spam)) for one in scores]
        if not rates or rates[0].auc is None:
            return "", ""
        caught, auc = max(r.caught_at_1_percent for r in rates), max(r.auc for r in rates)
        return percent(caught), percent(1 - auc, 2)


def run(servers, warm_up, test):
    """`servers` has a server for each Trial, which is added to."""
    with ThreadPoolExecutor(CLIENTS) as clients:
        for server in servers.values():
            list(clients.map(server.ask, warm_up))
        wait_until_idle(servers.values())
        before = {trial: server.cpu_seconds() for trial, server in servers.items()}
        for start in range(0, len(test), BLOCK):
            for trial in Random(start).sample(list(servers), len(servers)):
                trial.take_turn(servers[trial], test[start : start + BLOCK], clients)
    wait_until_idle(servers.values())
    for trial, server in servers.items():
        trial.cpu_seconds += server.cpu_seconds() - before[trial]
        trial.memory_mb = max(trial.memory_mb, memory_mb(family(*server.pids)))
        if server.judged and server.judged() != len(warm_up) + len(test):
            raise RuntimeError(f"{server.judged()} of {len(warm_up) + len(test)} were judged")
