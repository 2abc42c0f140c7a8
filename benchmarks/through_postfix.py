"""Sends a corpus's test mail through a private Postfix and the daemon, and prints the counts.

    python -m benchmarks.through_postfix CORPUS_DIR [--model DIR] [--hookup HOOKUP]

CORPUS_DIR holds {train,test}/{ham,spam}. Without --model, one is trained on `train`. Run it as
root. It exits 1 if a message was refused, lost, repeated, altered, bounced or left unjudged.

"Altered" is against what the same Postfix delivers with no filter, since Postfix itself drops
Return-Path and mends broken headers. X-Spam fields are left out of the comparison.
"""

import argparse
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.daemon import MILTERD
from harness.postfix import HOOKUPS, Postfix
from harness.sink import Sink

LABELS = ("ham", "spam")
SENDERS = 4
FAULTS = ("refused", "lost", "repeated", "altered", "bounced", "unjudged")
_VERDICT_FIELD = re.compile(rb"(?im)^X-Spam-.*\n(?:[ \t].*\n)*")
_OWN_RECEIVED = re.compile(rb"(?m)^Received: .*\n\tby mx\.example\.org .*\n(?:[ \t].*\n)*")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--hookup", choices=HOOKUPS, default=HOOKUPS[0])
    args = parser.parse_args()
    mail = {
        f"{label}.{number}@example.org": re.sub(rb"\AFrom .*\n", b"", path.read_bytes())
        for label in LABELS
        for number, path in enumerate(sorted((args.corpus / "test" / label).iterdir()))
    }
    with Sink() as plain, Postfix("no filter", plain.port) as postfix:
        send(postfix, mail)
    with tempfile.TemporaryDirectory() as folder:
        model = args.model.absolute() if args.model else train(args.corpus, Path(folder, "model"))
        with (
            Sink() as sink,
            Postfix(args.hookup, sink.port) as postfix,
            postfix.daemon(folder, model=model, workers="auto") as daemon,
        ):
            refused = send(postfix, mail)
            deferred = sum(event["action"] == "defer" for event in daemon.events())
    counts = count(mail, plain.deliveries, sink.deliveries) + Counter(refused=refused)
    print(f"{args.corpus.name}, {args.hookup}: sent {len(mail)}, delivered {len(sink.deliveries)}")
    print(", ".join(f"{fault} {counts[fault]}" for fault in FAULTS) + f", deferred {deferred}")
    for label in LABELS:
        print(f"{label}: {counts[label, 'tagged']} of {counts[label]} tagged")
    return int(any(counts[fault] for fault in FAULTS))


def train(corpus, out):
    inputs = [f"--{label}={corpus / 'train' / label}" for label in LABELS]
    subprocess.run([*MILTERD, "train", "--out", out, *inputs], check=True)
    return out


def send(postfix, mail):
    """Each message goes to a recipient of its own. Returns how many were refused."""
    with ThreadPoolExecutor(SENDERS) as threads:
        replies = list(threads.map(lambda to: postfix.send(mail[to], recipients=[to]), mail))
    postfix.settle(seconds=900)
    return sum(not reply.startswith(b"250") for reply in replies)


def count(mail, unfiltered, deliveries):
    expected = {delivery.recipients[0]: content(delivery) for delivery in unfiltered}
    arrivals = Counter(delivery.recipients[0] for delivery in deliveries)
    counts = Counter(
        lost=len(mail.keys() - arrivals.keys()), repeated=len(deliveries) - len(arrivals)
    )
    for delivery in deliveries:
        (recipient,), headers = delivery.recipients, delivery.headers
        if recipient not in mail:
            counts["bounced"] += 1
            continue
        label, status = recipient.partition(".")[0], headers.get_all("X-Spam-Status", [])
        counts[label] += 1
        counts[label, "tagged"] += headers["X-Spam-Flag"] == "YES"
        counts["unjudged"] += len(status) != 1 or "UNCHECKED" in status[0]
        counts["altered"] += content(delivery) != expected.get(recipient)
    return counts


def content(delivery):
    head, blank, body = delivery.data.partition(b"\n\r\n")
    return _OWN_RECEIVED.sub(b"", _VERDICT_FIELD.sub(b"", head + blank)) + body


if __name__ == "__main__":
    raise SystemExit(main())
