"""`milterd eval`: measure a model on labelled mail, pictures included and policy left out."""

import argparse
import os
from pathlib import Path

from filters.errors import InputError
from milterd.commands.inputs import add_inputs, inputs
from milterd.commands.model_choice import add_model_choice, choose
from milterd.commands.parallel import ordered_map
from training.evaluation import percent
from training.examples import Labelled, read_inputs
from training.progress import progress
from training.report import render
from training.results import Results, judge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_choice(parser)
    add = parser.add_argument
    add("--report", metavar="FILE.html", type=Path, help="write a page with plots and mistakes")
    add_inputs(parser)


def run(args: argparse.Namespace) -> int:
    given = inputs(args)
    if args.report and (args.report.is_dir() or not os.access(args.report.parent, os.W_OK)):
        raise InputError(f"{args.report}: the report cannot be written there")
    scanner, _ = choose(args)
    judged = ordered_map(lambda item: judge(scanner, item), read_inputs(*given), _size)
    results = Results(list(progress(judged, "scanning")))
    if not results.judged:
        raise InputError(f"{args.mailbox[0]}: no labelled messages found")
    print("\n".join(_summary(results)))
    if args.report:
        args.report.write_text(render(results, scanner.model), "utf-8", "backslashreplace")
        print(f"The report is in {args.report}.")
    return 0


def _size(item: Labelled) -> int:
    return len(item.message.body) + sum(len(part.data) for part in item.message.attachments)


def _summary(results: Results) -> list[str]:
    rates = results.rates()
    flagged, caught = results.counts()
    lines = [
        f"ham flagged at 5.0    {flagged} of {rates.ham} ({percent(rates.ham_flagged, 2)})",
        f"spam caught at 5.0    {caught} of {rates.spam} ({percent(rates.spam_caught, 2)})",
    ]
    if rates.auc is not None:
        lines.append(f"caught at 1% of ham   {percent(rates.caught_at_1_percent, 2)}")
        lines.append(f"1-AUC                 {percent(1 - rates.auc, 3)}")
        lines.append("balanced accuracy of each filter by itself:")
        lines += [f"  {name:19} {percent(value)}" for name, value in results.by_filter().items()]
    return lines
