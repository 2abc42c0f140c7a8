"""`milterd serve`: runs the daemon in the foreground, logging to stderr."""

import argparse
import logging
import resource
from contextlib import suppress
from pathlib import Path

import uvloop

from milterd.daemon.server import Daemon
from milterd.log import LibraryLog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE", help="the config file")


def run(args: argparse.Namespace) -> int:
    daemon = Daemon(args.config)
    logging.basicConfig(handlers=[LibraryLog(daemon.log)], level=logging.ERROR, force=True)
    logging.getLogger("milterd").setLevel(logging.INFO)
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError):  # a proxied connection takes two descriptors
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    uvloop.run(daemon.run())
    return 0
