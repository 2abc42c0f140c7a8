"""The `milterd` command: picks a subcommand and turns its errors into one line.

Only the chosen subcommand is imported, so `scan` does not pay for the trainer's libraries.
Exit status: 0 when the work was done, 1 for a refused retrain, 2 for bad input.
"""

import argparse
import gc
import importlib
import logging
import os
import signal
import sys
from collections.abc import Sequence
from types import ModuleType

from filters.errors import InputError
from milterd import __version__

COMMANDS = {
    "serve": "run the daemon",
    "scan": "score messages or short texts",
    "train": "build a model from labelled mail",
    "eval": "measure a model on labelled mail",
    "history": "find a message, and see what was done with it and why",
    "release": "deliver held mail",
    "lists": "show or change the allow and block lists",
    "stats": "count the mail of the last days",
    "console": "serve the web console",
    "admins": "add or remove the console's admins",
    "learn": "report messages as spam or ham",
    "reports": "list or erase stored reports",
    "outbound": "list the logins whose mail is held, or lift a hold",
    "retrain": "rebuild the site's model, and promote it if it is no worse",
    "model": "list or switch model versions",
    "campaigns": "group recent spam into kinds",
    "backup": "copy the store to one private file",
    "restore": "replace the store by a backup",
    "train-cnn": "retrain the picture CNN",
    "reproduce": "rerun the papers' experiments",
    "configtest": "check the config, the store and the hookup",
    "examples": "print the folder of example configs and systemd units",
    "demo": "send sample mail through a real daemon",
}
# Parallel work is done by processes; a thread pool in each would only spin.
_THREAD_POOLS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")


def main(argv: Sequence[str] | None = None) -> int:
    for variable in _THREAD_POOLS:
        os.environ.setdefault(variable, "1")
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="milterd", description="A spam filter for Chinese and English mail."
    )
    parser.add_argument("--version", action="version", version=f"milterd {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:
            command = _import_command(name)
            command.add_arguments(subparser)
    args = parser.parse_args(arguments)
    logging.basicConfig(format="milterd: %(message)s")  # the two servers replace this
    try:
        status: int = command.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except InputError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return status


def _import_command(name: str) -> ModuleType:
    """Modules are never garbage, and searching them for some takes a fifth of a short command."""
    gc.disable()
    try:
        return importlib.import_module(f"milterd.commands.{name.replace('-', '_')}")
    finally:
        gc.freeze()
        gc.enable()


def _fail(cause: str) -> int:
    print(f"milterd: {cause}", file=sys.stderr)
    return 2
