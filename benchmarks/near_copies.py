"""How many variants of reported spam the near-copy rule tags, and how much ham.

python -m benchmarks.near_copies CORPUS_DIR
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

from filters.document import Document
from filters.near_copies.sketch import sketch
from milterd.policy.reports import ADMIN, Report, ReportedMail
from training.examples import gather

VARIANTS = {
    "the same again": lambda m: m,
    "a new Subject": lambda m: replace(m, subject="A quick word about your plans"),
    "a greeting and a random tail": lambda m: replace(m, body=f"Dear Mr Wang,\n{m.body}\nxkq zrt"),
    "one character in 50 changed": lambda m: replace(
        m, body="".join("x" if at % 50 == 49 else c for at, c in enumerate(m.body))
    ),
}


def main(corpus):
    spam = [example.document for example in gather(spam=[corpus / "train/spam"])]
    ham = [example.document for example in gather(ham=corpus.glob("*/ham"))]
    copies = ReportedMail(
        Report("", ADMIN, True, 0.0, n, sketch(d.message)) for n, d in enumerate(spam)
    )

    def tagged(documents):
        return sum(copies.evidence(sketch(d.message), "", 0.0, 5.0) is not None for d in documents)

    for name, vary in VARIANTS.items():
        print(f"| {name} | {tagged(Document.of(vary(d.message)) for d in spam) / len(spam):.0%} |")
    started = time.process_time()
    print(f"| ham | {tagged(ham)} of {len(ham)} |")
    print(f"| CPU for each message | {(time.process_time() - started) / len(ham) * 1e3:.2f} ms |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
