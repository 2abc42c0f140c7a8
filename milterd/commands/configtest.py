"""`milterd configtest`: loads the config and the model as the daemon would, and tries the store.

It binds nothing, and neither makes nor migrates a store. A training path that matches nothing is
only a warning: the nightly retrain may see folders that this user cannot.
"""

import argparse
import os
import sys
from pathlib import Path

from filters.compiled import COMPILED, UNCOMPILED
from filters.errors import InputError
from milterd.config import Config, load_config
from milterd.daemon.listeners import group_id
from milterd.site.model_folders import last_model_dir
from milterd.site.opening import check_store
from milterd.workers.judge import Judge
from training.retrain.sources import expand


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE", help="the config file")
    parser.add_argument(
        "--config-only", action="store_true", help="leave out the store and the training paths"
    )


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    groups = [listener.socket_group for listener in config.listeners.values()]
    for group in filter(None, [*groups, config.learning.group]):
        group_id(group)
    model = Judge(config, last_model_dir(config)).model
    print(f"config OK, model {model.id}")
    for name, listener in config.listeners.items():
        print(f"{name} on {listener.listen}")
    if not COMPILED:
        print(UNCOMPILED)
    if not args.config_only:
        _check_training_paths(config)
        print(f"store: {_store_status(config)}")
    return 0


def _check_training_paths(config: Config) -> None:
    for key in ("ham", "spam", "mailboxes"):
        for pattern in getattr(config.training, key):
            try:
                expand([pattern])
            except (InputError, OSError):
                warning = f"training.{key}: {pattern} matches nothing that this user can see"
                print(f"milterd: {warning}", file=sys.stderr)


def _store_status(config: Config) -> str:
    folder = config.state_dir
    is_anothers = folder.exists() and folder.stat().st_uid != os.geteuid()
    if not config.database and is_anothers and not os.access(folder, os.X_OK):
        return f"not checked, since this user cannot enter {folder}"
    return check_store(config)
