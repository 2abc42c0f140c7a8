"""Which model and config `scan` and `eval` use, so that they agree with this host's daemon."""

import argparse
import os
from pathlib import Path

from filters.model import STARTER_DIR, load_model
from filters.scanner import Scanner
from milterd.config import DEFAULT_PATH, Config, load_config
from milterd.learning.models import current_model_dir


def add_model_choice(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-c", "--config", metavar="FILE", type=Path, help=f"default: {DEFAULT_PATH}, if readable")
    add("--model", metavar="DIR", type=Path, help="default: the config's, else the starter")


def choose(args: argparse.Namespace) -> tuple[Scanner, Config | None]:
    """A model named by itself is tried apart from the site's config."""
    has_config = args.config or (not args.model and os.access(DEFAULT_PATH, os.R_OK))
    config = load_config(args.config) if has_config else None
    folder = args.model or (current_model_dir(config) if config else STARTER_DIR)
    return Scanner(load_model(folder)), config
