"""What long lists cost: `python -m benchmarks.long_lists [--entries N]`.

Fills every list of the policy, reloads a running daemon, and prints the CPU time of a message
before and after, and the most that the daemon's loop computed between two answers to /ping.
"""

import argparse
import ipaddress
import random
import signal
import tempfile
import time
from pathlib import Path

from harness.clients import web
from harness.daemon import Daemon
from harness.loopback import wait_for
from harness.samples import HAM_EN, HAM_ZH

MESSAGES = 500
ENVELOPE = {"IP": "192.0.2.1", "From": "a@example.net", "Rcpt": "b@example.org"}


def policy(entries):
    numbers, han = range(entries), [chr(code) for code in range(0x4E00, 0x6000)]
    choices = random.Random(0).choices

    def origins(word, first_network):
        return {
            "senders": [f"user{n}@{word}{n}.example" for n in numbers],
            "domains": [f"{word}-{n}.example" for n in numbers],
            "clients": [f"{ipaddress.ip_address(first_network + (n << 8))}/24" for n in numbers],
        }

    content = {
        "phrases": ["".join(choices(han, k=6)) if n % 2 else f"offer {n} now" for n in numbers],
        "link_hosts": [f"host{n}.example" for n in numbers],
    }
    return {
        "allow": origins("good", 10 << 24),
        "block": origins("bad", 20 << 24) | content,
        "recipients": {f"user{n}@example.org": {"tag_at": 6 + n % 9} for n in numbers},
    }


def message_ms(daemon):
    before = daemon.cpu_seconds()
    for raw in [HAM_EN, HAM_ZH] * (MESSAGES // 2):
        assert web(daemon.ports["http"], "/checkv2", raw, ENVELOPE)[0] == 200
    return (daemon.cpu_seconds() - before) * 1000 / MESSAGES


def loop_seconds(daemon):
    """The CPU time of the daemon's main thread."""
    pid = daemon.process.pid
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=100_000, help="in each of the nine lists")
    entries = parser.parse_args().entries
    with tempfile.TemporaryDirectory() as folder, Daemon(folder) as daemon:
        print(f"a message with no lists: {message_ms(daemon):.2f} ms")
        daemon.configure(policy=policy(entries))
        started, longest = time.monotonic(), 0.0
        daemon.process.send_signal(signal.SIGHUP)
        while not daemon.events("reloaded"):
            assert not daemon.events("change_refused"), daemon.log[-500:]
            before = loop_seconds(daemon)
            time.sleep(0.05)
            web(daemon.ports["http"], "/ping")
            longest = max(longest, loop_seconds(daemon) - before)
        print(f"reload: {time.monotonic() - started:.0f} s, longest pause {longest:.2f} s")
        wait_for(lambda: len(daemon.templates()) == 1, "the old workers to end")
        print(f"a message with {entries:,} entries in each: {message_ms(daemon):.2f} ms")


if __name__ == "__main__":
    main()
