"""Measures the reading of pictures. CORPUS_DIR holds ccert, spamassassin and ish."""

import argparse
import tempfile
from pathlib import Path
from random import Random

from benchmarks.pictures import accuracy, cost
from filters import STARTER_DIR
from filters.model import load_model, save_model
from filters.networks.cnn_weights import SHIPPED_DIR
from filters.reading import read_message
from filters.scanner import Scanner
from training.examples import gather
from training.mailboxes.files import read_messages
from training.pipeline import train_model

PARTS = ("cnn", "rendered", "legitimate", "ish", "cpu", "worst")
EXCERPT = 200  # characters on a picture
LONG_BODY = 1000


def _texts(folder: Path) -> list[str]:
    texts = [" ".join(read_message(mail.raw).text.split()) for mail in read_messages(folder)]
    Random(0).shuffle(texts)
    return [text for text in texts if text]


def _model_dir(models: Path, corpus: Path) -> Path:
    folder = models / corpus.name
    if not folder.exists():
        examples = gather(ham=[corpus / "train/ham"], spam=[corpus / "train/spam"])
        save_model(train_model(examples), folder)
    return folder


def _run(corpora: Path, models: Path, parts: list[str], ham_count: int) -> None:
    def scanner(corpus: str) -> Scanner:
        return Scanner(load_model(_model_dir(models, corpora / corpus)))

    if "cnn" in parts:
        accuracy.cnn_alone(SHIPPED_DIR, corpora / "ish/test")
    spam, ham = (_texts(corpora / "ccert/test" / label) for label in ("spam", "ham"))
    adverts = [text[:EXCERPT] for text in spam]
    if "rendered" in parts:
        texts = {"spam": adverts, "ham": [text[:EXCERPT] for text in ham[:ham_count]]}
        accuracy.rendered(scanner("ccert"), texts, [t for t in ham if len(t) >= LONG_BODY])
    if "legitimate" in parts:
        scanners = {name: scanner(name) for name in ("ccert", "spamassassin")}
        accuracy.legitimate({"starter": Scanner(load_model(STARTER_DIR)), **scanners})
    if "ish" in parts:
        accuracy.real_adverts(scanner("spamassassin"), corpora / "ish/test/spam")
    if "cpu" in parts:
        cost.ordinary(_model_dir(models, corpora / "ccert"), adverts)
    if "worst" in parts:
        cost.worst(_model_dir(models, corpora / "ccert"), adverts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, metavar="CORPUS_DIR")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--ham", type=int, default=400, help="how many ham to render")
    parser.add_argument("--models", type=Path, help="keep the trained models here between runs")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        _run(args.corpora, args.models or Path(scratch), args.only, args.ham)


if __name__ == "__main__":
    main()
