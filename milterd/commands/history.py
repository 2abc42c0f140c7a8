"""`milterd history`: searches for messages, shows one, or reports some as spam or ham."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from pathlib import Path

from filters.errors import InputError
from milterd.config import load_config
from milterd.escaping import printable
from milterd.site.operations import Operations
from milterd.site.records import OUTCOMES, Record, unknown
from milterd.site.search import Query
from milterd.site.store import Store, has_store

TEXT_ROWS = 100
PAGE_ROWS = 1000
SUBJECT_WIDTH = 60
PREVIEW_CHARACTERS = 2000
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_WHEN = "such as 30m, 2h, 7d, yesterday, 2026-03-02 or '2026-03-02 08:15'"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-c", "--config", type=Path, metavar="FILE")
    add("--to", default="", metavar="ADDRESS", help="a recipient, or part of one")
    add("--from", dest="sender", default="", metavar="ADDRESS", help="likewise the sender")
    add("--subject", default="", metavar="TEXT", help="part of the Subject")
    add("--queue-id", default="", metavar="ID", help="the mail server's id for it")
    add("--since", metavar="WHEN", help=_WHEN)
    add("--until", metavar="WHEN")
    add("--action", choices=OUTCOMES)
    add("--held", action="store_true", help="only mail that is in the quarantine now")
    add("--limit", type=int, metavar="N", help=f"by default {TEXT_ROWS}, or all with --json")
    add("--json", action="store_true", help="one object a line")
    jobs = parser.add_subparsers(dest="job")
    show = jobs.add_parser("show", help="all that is known of one message")
    show.add_argument("id", metavar="ID")
    forms = show.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", default=argparse.SUPPRESS)
    forms.add_argument("--raw", action="store_true", help="the message itself, as it came")
    for label in ("spam", "ham"):
        report = jobs.add_parser(label, help=f"report messages as {label}")
        report.add_argument("ids", nargs="+", metavar="ID")
    for job in jobs.choices.values():
        job.add_argument("-c", "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    since, until = _time("--since", args.since), _time("--until", args.until)
    query = Query(
        args.to, args.sender, args.subject, args.queue_id, args.action, since, until, args.held
    )
    if args.limit is not None and not 0 < args.limit <= sys.maxsize:
        raise InputError("--limit: must be a number of 1 or more")
    if config.history is None and not args.job:
        print("milterd: history is off in the config, so only held mail is listed", file=sys.stderr)
    if not has_store(config):
        if args.job:
            raise unknown(args.id if args.job == "show" else args.ids[0])
        return 0
    with Store(config) as store:
        operations = Operations(store)
        if args.job == "show":
            _show(operations.record(args.id), operations.mail(args.id), args)
        elif args.job:
            _report(operations, args.ids, args.job)
        else:
            _list(operations, query, args.limit or (None if args.json else TEXT_ROWS), args)
    return 0


def _time(option: str, text: str | None) -> float | None:
    """A date or time without a zone is local."""
    if text is None:
        return None
    try:
        if ago := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw])", text):
            return (datetime.now(UTC) - timedelta(**{_UNITS[ago[2]]: float(ago[1])})).timestamp()
        if text in ("today", "yesterday"):
            day = date.today() - timedelta(text == "yesterday")
            return datetime.combine(day, time()).timestamp()
        return datetime.fromisoformat(text).timestamp()
    except (ValueError, OverflowError):
        raise InputError(f"{option}: {text!r} is not a time, {_WHEN}") from None


def _found(operations: Operations, query: Query, page_rows: int) -> Iterator[Record]:
    while True:
        yield from (page := operations.search(query, page_rows))
        if len(page) < page_rows:
            return
        query = replace(query, before=page[-1].id)


def _list(
    operations: Operations, query: Query, limit: int | None, args: argparse.Namespace
) -> None:
    found = _found(operations, query, min(limit + 1, PAGE_ROWS) if limit else PAGE_ROWS)
    for record in islice(found, limit):
        print(_as_json(record) if args.json else _as_line(record))
    if not args.limit and next(found, None):
        print(f"milterd: these are the newest {limit}; --limit shows more", file=sys.stderr)


def _as_json(record: Record) -> str:
    symbols: dict[str, float] = {}
    for symbol, score, _ in record.evidence:
        symbols[symbol] = round(symbols.get(symbol, 0.0) + score, 3)
    same = "subject score action message_id protocol client login queue_id queued_as note label"
    row = {
        "id": record.id,
        "time": datetime.fromtimestamp(record.time, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "from": record.author or record.sender,
        "from_name": record.author_name,
        "envelope_from": record.sender,
        "to": record.recipients,
        **{name: getattr(record, name) for name in same.split()},
        "symbols": symbols,
        "evidence": [evidence._asdict() for evidence in record.evidence],
        "outcomes": {name: record.states.get(name, record.action) for name in record.recipients},
        "body_kept": record.has_mail,
    }
    return printable(json.dumps(row, ensure_ascii=False))


def _as_line(record: Record) -> str:
    first, *others = record.recipients or ["-"]
    to = f"{first} +{len(others)}" if others else first
    outcome = "held" if record.held_for else min(record.states.values(), default=record.action)
    return printable(
        f"{record.id}  {_local(record)}  {outcome:8} {record.score:6.1f}"
        f"  {record.author or record.sender or '<>'} -> {to}  {record.subject[:SUBJECT_WIDTH]}"
    )


def _local(record: Record) -> str:
    return f"{datetime.fromtimestamp(record.time):%Y-%m-%d %H:%M:%S}"


def _show(record: Record, raw: bytes | None, args: argparse.Namespace) -> None:
    if args.raw:
        if raw is None:
            raise InputError(f"{record.id}: its body was not kept; see history.keep_mail")
        sys.stdout.buffer.write(raw)
    elif args.json:
        print(_as_json(record))
    else:
        print(*map(printable, _account(record, raw)), sep="\n")


def _account(record: Record, raw: bytes | None) -> Iterator[str]:
    facts = [
        ("Id", record.id),
        ("Time", _local(record)),
        ("From", f"{record.author_name} <{record.author}>".lstrip().removesuffix("<>")),
        ("Envelope", f"<{record.sender}>"),
        *(("To", f"{to}: {record.states.get(to, record.action)}") for to in record.recipients),
        ("Subject", record.subject),
        ("Message-ID", record.message_id),
        ("Client", record.client),
        ("Login", record.login),
        ("Protocol", record.protocol),
        ("Queue id", record.queue_id),
        ("Queued as", record.queued_as),
        ("Action", record.action),
        ("Note", record.note),
        ("Reported", record.label),
        ("Score", f"{record.score:.1f}"),
    ]
    yield from (f"{name + ':':12}{value}" for name, value in facts if value)
    for symbol, score, description in record.evidence:
        yield f"  {score:+7.1f}  {symbol}  {description}"
    yield ""
    if raw is None:
        yield "Its body was not kept."
    else:  # the mark keeps a stranger's lines from passing for ours
        from filters.reading import read_message

        text = read_message(raw).body[:PREVIEW_CHARACTERS].expandtabs()
        yield from (f"| {line}" for line in text.splitlines())


def _report(operations: Operations, ids: list[str], label: str) -> None:
    for record in [operations.record(id) for id in ids]:  # a mistyped id stops them all
        if operations.report(record.id, label == "spam").taught:
            print(f"{record.id}: learned as {label}")
        else:
            print(
                f"{record.id}: marked as {label}, but its body was not kept, so nothing is learned;"
                " give the recipient's copy to `milterd learn`, or list the sender"
            )
