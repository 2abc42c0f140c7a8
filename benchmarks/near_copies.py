"""How many variants of reported spam the near-copy rule tags, and how much ham.

Each row has two figures: for mail that the model finds clean, and for mail that it finds suspect.

python -m benchmarks.near_copies CORPUS_DIR
"""

import re
import sys
import time
from dataclasses import replace
from pathlib import Path

from filters.near_copies.sketch import sketch
from milterd.policy.reports import ADMIN, Report, ReportedMail
from training.examples import gather

TAG_AT = 5.0
CLEAN, SUSPECT = 0.0, 4.0
CONTACT_OR_CHARACTER = re.compile(r"\d[\d ().-]+\d|[!-~]+[@.][!-~]+|.", re.DOTALL)
VARIANTS = {
    "the same again": lambda m: m,
    "a new Subject": lambda m: replace(m, subject="A quick word about your plans"),
    "a new sender": lambda m: replace(m, sender="someone@another.example"),
    "a greeting and a random tail": lambda m: replace(m, body=f"Dear Mr Wang,\n{m.body}\nxkq zrt"),
    "one character in 50 changed, but not in a contact": lambda m: replace(
        m, body=CONTACT_OR_CHARACTER.sub(change_one_in_50, m.body)
    ),
    "one character in 50 changed": lambda m: replace(
        m, body=re.sub("(?s).", change_one_in_50, m.body)
    ),
}


def change_one_in_50(match):
    return "x" if len(match[0]) == 1 and match.start() % 50 == 49 else match[0]


def main(corpus):
    spam = [example.document for example in gather(spam=[corpus / "train/spam"])]
    ham = [example.document for example in gather(ham=corpus.glob("*/ham"))]
    copies = ReportedMail(
        Report("", ADMIN, True, 0.0, n, sketch(d.message)) for n, d in enumerate(spam)
    )

    def tagged(messages):
        sketches = list(map(sketch, messages))
        return [
            sum(copies.evidence(made, "", score, TAG_AT) is not None for made in sketches)
            for score in (CLEAN, SUSPECT)
        ]

    for name, vary in VARIANTS.items():
        clean, suspect = tagged(vary(d.message) for d in spam)
        print(f"| {name} | {clean / len(spam):.0%} | {suspect / len(spam):.0%} |")
    started = time.process_time()
    clean, suspect = tagged(d.message for d in ham)
    print(f"| ham, of {len(ham)} | {clean} | {suspect} |")
    print(f"| CPU for each message | {(time.process_time() - started) / len(ham) * 1e3:.2f} ms |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
