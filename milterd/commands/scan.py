"""`milterd scan`: score messages or short texts, on every core, and print them in input order."""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from filters.errors import InputError
from filters.explanation import explain
from filters.reading import read_message, read_text
from filters.verdict import SPAM_THRESHOLD
from milterd.commands.model_choice import add_model_choice, choose
from milterd.commands.parallel import ordered_map
from milterd.commands.scan_output import as_json, as_text
from milterd.offline import Site
from training.mailboxes import files_in, read_messages
from training.progress import progress
from training.text_files import lines_of, read_text_file

Item = tuple[str, bytes | str]  # a source, with its raw message or its short text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_choice(parser)
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object a line")
    add("--explain", action="store_true", help="show what was read and what moved the score")
    add("--lines", action="store_true", help="each line of a file is one short text")
    add("paths", metavar="PATH", type=Path, nargs="+", help="message, folder, Maildir, mbox, or -")


def run(args: argparse.Namespace) -> int:
    for path in args.paths:
        if str(path) != "-" and not path.exists():
            raise InputError(f"{path}: no such file or folder")
    scanner, config = choose(args)
    site = Site(config) if config else None
    tag_at = config.policy.tag_at if config else SPAM_THRESHOLD
    show = as_json if args.json else as_text

    def judge(item: Item) -> str:
        source, content = item
        message = read_text(content) if isinstance(content, str) else read_message(content)
        scan = scanner.judge(message, explain=args.json or args.explain)
        verdict = site.apply(scan) if site else scan.verdict
        explanation = explain(message, scan, scanner.model) if args.explain else None
        return show(source, verdict, verdict.score >= tag_at, explanation)

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if args.json else None, errors="backslashreplace")
    results = ordered_map(judge, _items(args.paths, args.lines), lambda item: len(item[1]))
    for result in results if sys.stdout.isatty() else progress(results, "scanning"):
        print(result)
    return 0


def _items(paths: list[Path], lines: bool) -> Iterator[Item]:
    for path in paths:
        is_empty = True
        for item in _lines(path) if lines else read_messages(path):
            is_empty = False
            yield item
        if is_empty:
            raise InputError(f"{path}: no {'lines' if lines else 'messages'} found")


def _lines(path: Path) -> Iterator[Item]:
    for file in files_in(path) if path.is_dir() else [path]:
        lines = lines_of(read_text_file(file))
        for number, line in enumerate(lines, 1):
            yield f"{file}:{number}" if len(lines) > 1 else str(file), line
