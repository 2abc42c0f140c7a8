"""`milterd configtest`: loads the config and the model as the daemon would, and binds nothing."""

import argparse
from pathlib import Path

from filters.compiled import COMPILED, UNCOMPILED
from milterd.config import load_config
from milterd.daemon.listeners import group_id
from milterd.site.model_folders import last_model_dir
from milterd.workers.judge import Judge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE", help="the config file")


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
    return 0
