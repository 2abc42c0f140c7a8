"""`milterd retrain`: rebuilds the site's model, and promotes it if it is no worse.

Away from a terminal it says nothing on success. Exit status 1 means that the candidate was refused.
"""

import argparse
import sys
from pathlib import Path

from milterd.commands.inputs import account_of_reading
from milterd.config import load_config
from milterd.site.retraining import Promotion, retrain_site
from milterd.site.store import Store
from training.retrain import Refused, TooLittleMail

REFUSED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE")
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="report each folder and success too"
    )
    parser.add_argument(
        "--wait-for-mail", action="store_true", help="exit 0 while there is too little mail"
    )


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    verbose = args.verbose or sys.stdout.isatty()
    with Store(config) as store, account_of_reading(each_folder=verbose):
        try:
            promotion = retrain_site(store)
        except Refused as reason:
            _warn(f"refused, and {store.versions.serving()} goes on serving: {reason}")
            return 0 if args.wait_for_mail and isinstance(reason, TooLittleMail) else REFUSED
        serving = store.versions.serving()
        store.serving_model_dir()  # so that it is there if the daemon starts without its database
    if verbose:
        print(_account(promotion) if promotion else f"nothing new to learn; serving {serving}")
    if promotion and not promotion.serves:
        _warn(f"{promotion.version.id} passed, but {serving} is held until `model use latest`")
    elif promotion and config.model:
        _warn(f"{serving} passed, but the config fixes the model at {config.model}")
    return 0


def _account(promotion: Promotion) -> str:
    summary = promotion.version.summary
    rates = "flags {ham_flagged} of {ham} good messages, catches {spam_caught} of {spam} spam"
    return "\n".join(
        [
            "trained on {ham} good and {spam} spam messages;"
            " set aside {overruled} overruled and {doubted} doubted labels".format_map(
                summary["trained"]
            ),
            f"{promotion.version.parent}: {rates.format_map(summary['parent'])}",
            f"{promotion.version.id}: {rates.format_map(summary['candidate'])}",
            f"{'promoted' if promotion.serves else 'kept'} {promotion.version.id}",
        ]
    )


def _warn(text: str) -> None:
    print(f"milterd: {text}", file=sys.stderr)
