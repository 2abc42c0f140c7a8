"""Rebuild the starter model: `python -m training.starter [FOLDER]`.

Its folds hold out whole kinds of mail, since a new site's mail is of kinds that it has not seen.
"""

import sys
from pathlib import Path

import numpy as np

from filters.model import STARTER_DIR, Model, save_model
from training import pipeline
from training.examples import Example
from training.starter import HAM_RATE, kind_of, starter_examples

SEED = 0


def train_starter(examples: list[Example]) -> Model:
    corpus = pipeline.prepare(examples, SEED)
    _, kinds = np.unique([kind_of(example) for example in corpus.examples], return_inverse=True)
    held_out = pipeline.cross_validate(corpus, kinds, SEED)
    return pipeline.assemble(corpus, held_out, HAM_RATE, SEED, starter=True)


if __name__ == "__main__":
    model = train_starter(starter_examples())
    save_model(model, Path(sys.argv[1]) if sys.argv[1:] else STARTER_DIR)
    print(model.manifest["rates"])
