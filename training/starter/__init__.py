"""The starter model's corpus: model-written and model-labelled mail, one mbox for each kind."""

from pathlib import Path

from training.examples import Example, gather

CORPUS_DIR = Path(__file__).parent / "corpus"
HAM_RATE = 0.0045  # with the passage rule and new kinds of mail, this comes to just under 1%


def starter_examples() -> list[Example]:
    return gather(ham=[CORPUS_DIR / "ham"], spam=[CORPUS_DIR / "spam"])


def kind_of(example: Example) -> str:
    return Path(example.source.partition(".mbox")[0]).name
