"""What becomes of good mail with a picture, and of the adverts, during a picture flood.

    python -m benchmarks.picture_flood [--rate 25] [--seconds 10]

The daemon has one picture worker and its default limits. Everything comes from one client, as
through a relay, and each message has a sender domain and a picture of its own.
"""

import argparse
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from harness.clients import spamd, web
from harness.daemon import Daemon
from harness.flood import advert, with_logo

GOOD_EVERY = 8  # adverts
GOOD_SIZES = ((260, 70), (1200, 800))  # a logo, and a screenshot


def by_http(daemon, raw, number):
    envelope = {"IP": "192.0.2.1", "From": f"a@{number}.example"}
    action = web(daemon.ports["http"], "/checkv2", raw, envelope)[1]["action"]
    return {"no action": "delivered", "add header": "tagged", "soft reject": "deferred"}[action]


def by_spamd(daemon, raw, number):
    reply = spamd(daemon.ports["spamd"], "CHECK", raw)
    if b"EX_TEMPFAIL" in reply:
        return "deferred"
    return "tagged" if b"Spam: True" in reply else "delivered"


def measure(send, rate, seconds):
    def timed(number, kind, raw):
        started = time.monotonic()
        return kind, send(daemon, raw, number), time.monotonic() - started

    adverts = [advert(number) for number in range(int(rate * seconds))]
    with tempfile.TemporaryDirectory() as folder, Daemon(folder) as daemon:
        send(daemon, advert(-1), -1)  # loads the OCR models
        with ThreadPoolExecutor(2 * len(adverts)) as threads:
            sent = []
            for number, raw in enumerate(adverts, 1):
                sent.append(threads.submit(timed, len(sent), "adverts", raw))
                if number % GOOD_EVERY == 0:
                    good = with_logo(number, size=GOOD_SIZES[number // GOOD_EVERY % 2])
                    sent.append(threads.submit(timed, len(sent), "good mail", good))
                time.sleep(1 / rate)
    results = [one.result() for one in sent]
    for kind in ("good mail", "adverts"):
        outcomes = Counter(outcome for k, outcome, _ in results if k == kind)
        waits = [wait for k, _, wait in results if k == kind]
        counts = ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items()))
        times = f"{median(waits):.1f} s at the median, {max(waits):.1f} s at most"
        print(f"{send.__name__}, {kind}: {counts}; {times}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rate", type=float, default=25, help="adverts a second")
    parser.add_argument("--seconds", type=float, default=10)
    args = parser.parse_args()
    for send in (by_http, by_spamd):
        measure(send, args.rate, args.seconds)


if __name__ == "__main__":
    main()
