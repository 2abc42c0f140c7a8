"""How many processes to spread work over."""

import os

MAX_CORES = 8  # about as many as one parent process can feed


def usable_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_CORES)
