"""Made-up mail for a made-up site. Each topic has its own words, which no model knows at first."""

import json
import random
import subprocess
import sys
from pathlib import Path
from string import ascii_lowercase

from training.examples import Example

GOOD, BAD = "work", "pills"


def text(topic, number, words=60):
    """`topic` may be several, joined by +. Different numbers give texts that are no near-copies."""
    vocabulary = []
    for part in topic.split("+"):
        letters = random.Random(part)
        vocabulary += ["".join(letters.choices(ascii_lowercase, k=6)) for _ in range(120)]
    return " ".join(random.Random(f"{topic} {number}").choices(vocabulary, k=words))


def mail(topic, number, extra=""):
    subject = text(topic, f"subject {number}", words=4)
    return f"From: a@example.net\nSubject: {subject}\n\n{text(topic, number)}{extra}\n".encode()


def example(topic, number, spam, extra=""):
    return Example.of_mail(f"{topic} {number}", mail(topic, number, extra), spam)


def write_mail(folder, topic, numbers, suffix=".eml"):
    folder.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        (folder / f"{topic}-{number}{suffix}").write_bytes(mail(topic, number))
    return folder


def trusted_corpus(folder, count=60):
    """A `training` section. The corpus is ample for mail this plain."""
    return {
        "ham": [write_mail(folder / "ham", GOOD, range(count))],
        "spam": [write_mail(folder / "spam", BAD, range(count))],
        "starter_until": 20,
    }


def write_config(folder, **settings):
    path = Path(folder, "milterd.yaml")
    path.write_text(json.dumps({"state_dir": "state", **settings}, default=str))
    return path


def milterd(*arguments, **options):
    command = [sys.executable, "-m", "milterd", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)
