"""The time and memory of one retrain on 50,000 messages.

    python -m benchmarks.large_retrain CORPUS_DIR... [--messages N]

No public corpus here is that large, so each message is spliced from pieces of several real ones
of one corpus and class, at the length of a real one, with some characters changed. They are not
near-copies, which training would thin out. Nine in ten lie in mailboxes, the rest in the store.
"""

import argparse
import random
import resource
import time
from pathlib import Path

from benchmarks.learning_site import new_site, outcome
from filters.model import load_model
from milterd.config import load_config
from milterd.site.store import read_site
from training.examples import gather

USERS = 20
PIECES = 8
CHANGED = 0.02
REPORTED_EVERY = 10


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--messages", type=int, default=50_000)
    args = parser.parse_args()
    with new_site(mailboxes=["home/*"]) as site:
        write_mail(site.folder, args.corpora, args.messages)
        for label in ("ham", "spam"):
            site.run("learn", f"--{label}", site.folder / label)
        before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
        promoted = site.retrain()
        after, elapsed = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic() - started
        trained_on = load_model(read_site(load_config(site.config))[0]).manifest["trained_on"]
    cpu = sum(after[:2]) - sum(before[:2])
    print(f"{args.messages} messages, {outcome(promoted)}: {trained_on}")
    print(f"{cpu / 60:.1f} min CPU, {elapsed / 60:.1f} min in all, {after.ru_maxrss >> 10} MB peak")


def write_mail(folder, corpora, count):
    draw = random.Random(0)
    pools = [
        gather(**{label: [corpus / "train" / label]})
        for corpus in corpora
        for label in ("ham", "spam")
    ]
    for number, pool in enumerate(draw.choices(pools, list(map(len, pools)), k=count)):
        spam = pool[0].spam
        place = folder / "home" / str(number % USERS) / (".Junk/cur" if spam else "cur")
        if draw.randrange(REPORTED_EVERY) == 0:
            place = folder / ("spam" if spam else "ham")
        place.mkdir(parents=True, exist_ok=True)
        (place / f"{number}:2,S").write_text(spliced(pool, draw), "utf-8", "replace")


def spliced(pool, draw):
    messages = [example.document.message for example in draw.sample(pool, PIECES)]
    length = max(len(messages[0].body) // PIECES, PIECES)
    characters = []
    for message in messages:
        start = draw.randrange(max(1, len(message.body) - length))
        characters += message.body[start : start + length]
    for _ in range(int(len(characters) * CHANGED)):
        characters[draw.randrange(len(characters))] = draw.choice(characters)
    head = f"From: {messages[1].sender}\nSubject: {' '.join(messages[0].subject.split())}"
    return f"{head}\nContent-Type: text/plain; charset=utf-8\n\n{''.join(characters)}\n"


if __name__ == "__main__":
    main()
