"""Rebuild the starter model: `python -m training.starter CORPORA [FOLDER]`."""

import argparse
from pathlib import Path

from filters import STARTER_DIR
from filters.errors import InputError
from filters.model import save_model
from training.starter.recipe import StarterTraining, read_sources

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("corpora", type=Path, help="holds the public corpora; see docs/starter.md")
parser.add_argument("folder", type=Path, nargs="?", default=STARTER_DIR)
args = parser.parse_args()
try:
    model = StarterTraining(read_sources(args.corpora)).model()
    save_model(model, args.folder)
except InputError as error:
    raise SystemExit(str(error)) from None
print(model.manifest["rates"])
