"""Measures groups of processes, and moves a benchmark into namespaces of its own. Linux only."""

import os
import subprocess
import sys
from contextlib import suppress

import psutil

MEGABYTE = 1 << 20
PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"
_ISOLATED = "MILTERD_BENCHMARK_ISOLATED"


def isolate():
    """Start this program again, with a network of loopback alone and with private mounts."""
    if os.geteuid() != 0:
        raise SystemExit("run this as root: it starts private servers under `unshare`")
    if not os.environ.pop(_ISOLATED, None):
        command = ["unshare", "--net", "--mount", sys.executable, *sys.orig_argv[1:]]
        os.execvpe(command[0], command, os.environ | {_ISOLATED: "1", "PATH": PATH})
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


def family(*pids):
    """These processes and all their descendants."""
    parents = [psutil.Process(pid) for pid in pids]
    return [p for parent in parents for p in (parent, *parent.children(recursive=True))]


def cpu_seconds(processes):
    """User and system time, with that of the children which they have waited for."""
    return _total(processes, lambda process: sum(process.cpu_times()[:4]))


def memory_mb(processes):
    """Proportional set size, in which a shared page is counted once."""
    return _total(processes, lambda process: process.memory_full_info().pss) / MEGABYTE


def _total(processes, measure):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*cells):
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")
