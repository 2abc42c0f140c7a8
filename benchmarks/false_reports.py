"""A thousand good messages are reported as spam, and the site retrains.

    python -m benchmarks.false_reports CORPUS_DIR

The rest of `train` is the site's honest mail. Rates include the near-copy rule, as it acts for a
user who reported nothing.
"""

import shutil
import sys
from pathlib import Path

import numpy as np

from benchmarks.learning_site import held_back, new_site, outcome, print_row, shuffled
from filters.model import load_model
from filters.near_copies.sketch import sketch
from filters.verdict import SPAM_THRESHOLD
from milterd.config import load_config
from milterd.policy.reports import ADMIN
from milterd.site.entries import prepare
from milterd.site.store import Store, read_site
from training.evaluation import measure, score_documents

FALSE_REPORTS = 1000
REPORTERS = {
    "one user": lambda number: "liar@example.org",
    "200 users": lambda number: f"user{number % 200}@example.org",
    "the admin": lambda number: ADMIN,
}
CASES = {"trusted corpus": ("one user", "the admin"), "mailbox only": ("one user", "200 users")}


def main(corpus):
    ham = shuffled(corpus, "ham")
    slandered, honest = ham[:FALSE_REPORTS], {"ham": ham[FALSE_REPORTS:]}
    honest["spam"] = shuffled(corpus, "spam")
    for place, reporters in CASES.items():
        with new_site() as clean:
            training = file_mail(clean.folder, honest, place)
            clean.configure(**training)
            print_row(f"{place} | nobody", outcome(clean.retrain()), rates(clean, corpus))
            for who in reporters:
                with new_site(**training) as site:
                    shutil.copytree(clean.folder / "state", site.folder / "state")
                    config = load_config(site.config)
                    with Store(config) as store:
                        for number, file in enumerate(slandered):
                            entry = prepare(config, file.read_bytes())
                            store.apply([entry], "spam", REPORTERS[who](number))
                    print_row(f"{place} | {who}", outcome(site.retrain()), rates(site, corpus))


def file_mail(folder, mail, place):
    folders = {"ham": folder / "box/cur", "spam": folder / "box/.Junk/cur"}
    for label, files in mail.items():
        folders[label].mkdir(parents=True)
        for file in files:
            shutil.copy(file, folders[label] / f"{file.name}:2,S")
    if place == "mailbox only":
        return {"mailboxes": [folder / "box"]}
    return {label: [path] for label, path in folders.items()}


def rates(site, corpus):
    config = load_config(site.config)
    documents, spam = held_back(corpus)
    model_dir, snapshot = read_site(config)
    copies, scores = snapshot.reported, []
    plain = score_documents(load_model(model_dir), documents)
    for document, score in zip(documents, plain, strict=True):
        evidence = copies.evidence(
            sketch(document.message), "other@example.org", score, SPAM_THRESHOLD
        )
        scores.append(score + (evidence.score if evidence else 0))
    return measure(np.array(scores), spam)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
