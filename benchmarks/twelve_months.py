"""A year at a site whose Junk folder is emptied each month. The catch must not fall.

    python -m benchmarks.twelve_months CORPUS_DIR [--messages N] [--months N] [--forgetful]

The site starts with a third of `train` in its folders, and the rest arrives month by month. What
the serving model tags lies unread in Junk, the user moves its mistakes, and the site retrains.
Rates are of the serving model on `test`, or with `--rate-on train` on the mail that is left over.
"""

import argparse
import shutil
from pathlib import Path

import numpy as np

from benchmarks.learning_site import held_back, new_site, outcome, print_row, shuffled
from filters.verdict import SPAM_THRESHOLD
from training.evaluation import measure, score_documents
from training.examples import Example

BACKLOG_SHARE = 1 / 3


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("corpus", type=Path)
    add("--messages", type=int, help="of each class, at most (default: all)")
    add("--months", type=int, default=12)
    add("--forgetful", action="store_true", help="remember no spam, for comparison")
    add("--rate-on", choices=("test", "train"), default="test")
    args = parser.parse_args()
    everything = {spam: shuffled(args.corpus, ("ham", "spam")[spam]) for spam in (False, True)}
    mail = {spam: files[: args.messages] for spam, files in everything.items()}
    if args.rate_on == "test":
        documents, labels = held_back(args.corpus)
    else:
        left = [(f, spam) for spam, files in everything.items() for f in files[len(mail[spam]) :]]
        if not left:
            parser.error("--rate-on train needs --messages, to leave some mail over")
        documents, labels = documents_of(f for f, _ in left), np.array([spam for _, spam in left])
    with new_site(mailboxes=["box"], **({"remember_mb": 0} if args.forgetful else {})) as site:
        inbox, junk = site.folder / "box/cur", site.folder / "box/.Junk/cur"
        inbox.mkdir(parents=True)
        for month in range(args.months + 1):
            junk.mkdir(parents=True)
            for spam, files in mail.items():
                arrived = of_month(files, month, args.months)
                scores = score_documents(site.model(), documents_of(arrived))
                for file, score in zip(arrived, scores, strict=True):
                    tagged = month > 0 and score >= SPAM_THRESHOLD
                    name = f"{file.name}:2,{'' if tagged and spam else 'S'}"
                    raw = b"X-Spam-Flag: YES\n" * bool(tagged) + without_mbox_line(file)
                    ((junk if spam else inbox) / name).write_bytes(raw)
            promoted = site.retrain()
            rates = measure(score_documents(site.model(), documents), labels)
            print_row(f"month {month}", outcome(promoted), rates)
            shutil.rmtree(junk)


def of_month(files, month, months):
    """Month 0 is the backlog."""
    backlog = int(len(files) * BACKLOG_SHARE)
    return files[backlog:][month - 1 :: months] if month else files[:backlog]


def documents_of(files):
    return [Example.of_mail(file.name, file.read_bytes(), spam=False).document for file in files]


def without_mbox_line(file):
    raw = file.read_bytes()
    return raw.partition(b"\n")[2] if raw.startswith(b"From ") else raw


if __name__ == "__main__":
    main()
