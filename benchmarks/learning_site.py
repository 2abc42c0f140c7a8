"""A site that the learning benchmarks drive through the real commands."""

import json
import random
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np

from filters.model import load_model
from milterd.config import load_config
from milterd.site.store import read_site
from training.evaluation import measure, score_documents
from training.examples import gather


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.config = folder / "milterd.yaml"

    def configure(self, **training):
        self.config.write_text(
            json.dumps({"state_dir": "state", "training": training}, default=str)
        )

    def run(self, command, *arguments):
        line = [sys.executable, "-m", "milterd", command, "-c", self.config, *arguments]
        done = subprocess.run(line, capture_output=True, text=True)
        if done.returncode not in (0, 1) or "Traceback" in done.stderr:
            raise SystemExit(done.stderr)
        return done

    def retrain(self):
        """Whether it was promoted. The command's own account goes to standard error."""
        done = self.run("retrain", "--verbose")
        print(done.stdout + done.stderr, end="", file=sys.stderr, flush=True)
        return done.returncode == 0

    def model(self):
        return load_model(read_site(load_config(self.config))[0], mapped=False)

    def rates(self, corpus):
        """Of the serving model, on the corpus's test part."""
        documents, spam = held_back(corpus)
        return measure(score_documents(self.model(), documents), spam)


@contextmanager
def new_site(**training):
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        site.configure(**training)
        yield site


@cache
def held_back(corpus):
    examples = gather(ham=[corpus / "test/ham"], spam=[corpus / "test/spam"])
    return [e.document for e in examples], np.array([e.spam for e in examples])


def shuffled(corpus, label):
    files = sorted((corpus / "train" / label).iterdir())
    return random.Random(0).sample(files, len(files))


def print_row(name, outcome, rates):
    print(f"| {name} | {outcome} | {rates.spam_caught:.1%} | {rates.ham_flagged:.2%} |", flush=True)


def outcome(promoted):
    return "promoted" if promoted else "refused"
