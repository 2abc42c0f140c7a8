"""`milterd configtest`: loads the config and the model as the daemon would, and tries the store
and the hookup. It listens on nothing, and neither makes nor migrates a store.

Only what would stop the daemon or its store is an error. A next hop that does not answer is a
warning, since admins test the config before they hook up the mail server. So is a training path
that matches nothing: the nightly retrain may see folders that this user cannot.
"""

import argparse
import os
import sys
from pathlib import Path

from filters.compiled import COMPILED, UNCOMPILED
from filters.errors import InputError
from milterd.commands.examples import examples_folder
from milterd.config import Config, load_config
from milterd.daemon.hookup import check_hookup
from milterd.daemon.listeners import group_id
from milterd.site.model_folders import last_model_dir
from milterd.site.opening import check_store
from milterd.workers.judge import Judge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE", help="the config file")
    parser.add_argument(
        "--config-only",
        action="store_true",
        help="leave out the store, the hookup and the training paths",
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
        _check_hookup(config)
        print(f"store: {_store_status(config)}")
    return 0


def _check_hookup(config: Config) -> None:
    findings = list(check_hookup(config, examples_folder()))
    for finding in findings:
        if not finding.stops_daemon:
            print(f"warning: {finding.text}")
    if errors := [finding.text for finding in findings if finding.stops_daemon]:
        raise InputError("\nmilterd: ".join(errors))
    if not findings:
        print("hookup: OK")


def _check_training_paths(config: Config) -> None:
    for key in ("ham", "spam", "mailboxes"):
        for pattern in getattr(config.training, key):
            from training.retrain.sources import expand  # it loads the trainer's libraries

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
