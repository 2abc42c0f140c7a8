"""`milterd console`: serves the web pages in the foreground, and mails digests and summaries."""

import argparse
import asyncio
import logging
from pathlib import Path

from milterd.config import load_config
from milterd.console.mailings import send_due
from milterd.console.server import serve
from milterd.log import LibraryLog, Log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE", help="the config file")
    parser.add_argument(
        "--send", action="store_true", help="only mail the digests and summary that are due"
    )


def run(args: argparse.Namespace) -> int:
    config, log = load_config(args.config), Log()
    log.as_json = config.log_format == "json"
    logging.basicConfig(handlers=[LibraryLog(log)], level=logging.WARNING, force=True)
    if args.send:
        return 0 if send_due(config, log) else 1
    asyncio.run(serve(config, log))
    return 0
