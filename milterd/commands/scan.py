"""`milterd scan`: score messages or short texts, on every core, and print them in input order."""

import argparse
import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import uvloop

from filters.errors import InputError
from filters.verdict import Verdict
from milterd.commands.batch import add_model_choice, in_order, running_service
from milterd.commands.scan_output import as_json, as_text
from milterd.policy.decision import Action
from milterd.policy.facts import Envelope
from milterd.workers.tasks import Detail
from training.mailboxes.files import files_in, read_messages
from training.mailboxes.text_files import lines_of, read_text_file
from training.progress import progress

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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if args.json else None, errors="backslashreplace")
    uvloop.run(_scan(args))
    return 0


async def _scan(args: argparse.Namespace) -> None:
    show = as_json if args.json else as_text
    detail = Detail.EXPLANATION if args.explain else Detail.QUOTES if args.json else Detail.NONE
    async with running_service(args, forked=True) as service:

        async def judge(item: Item) -> str:
            source, content = item
            decision, judgement = await service.check(Envelope(), content, detail=detail)
            verdict = Verdict(decision.evidence, judgement.opinions or {})
            spam = decision.intended is not Action.ACCEPT
            return show(source, verdict, spam, judgement.explanation)

        items: Iterable[Item] = _items(args.paths, args.lines)
        if not sys.stdout.isatty():
            items = progress(items, "scanning")
        async for result in in_order(judge, items, lambda item: len(item[1])):
            print(result)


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
