"""`milterd eval`: measure a model on labelled mail, pictures included and policy left out."""

import argparse
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import uvloop

from filters.errors import InputError
from milterd.commands.batch import add_model_choice, in_order, running_service
from milterd.commands.inputs import add_inputs, inputs
from milterd.policy.facts import Envelope
from milterd.workers.tasks import Detail
from training.evaluation import Judged, accuracy_by_filter, measure, percent, scores_and_labels
from training.mailboxes.inputs import Labelled, read_inputs
from training.progress import progress
from training.report import render

EXCERPT_CHARS = 240


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_choice(parser)
    add = parser.add_argument
    add("--report", metavar="FILE.html", type=Path, help="write a page with plots and mistakes")
    add_inputs(parser)


def run(args: argparse.Namespace) -> int:
    given = inputs(args)
    if args.report and (args.report.is_dir() or not os.access(args.report.parent, os.W_OK)):
        raise InputError(f"{args.report}: the report cannot be written there")
    model_id, judged = uvloop.run(_judge_all(args, read_inputs(*given)))
    if not judged:
        raise InputError(f"{args.mailbox[0]}: no labelled messages found")
    print("\n".join(_summary(judged)))
    if args.report:
        args.report.write_text(render(judged, model_id), "utf-8", "backslashreplace")
        print(f"The report is in {args.report}.")
    return 0


async def _judge_all(
    args: argparse.Namespace, mail: Iterable[Labelled]
) -> tuple[str, list[Judged]]:
    async with running_service(args) as service:

        async def judge(item: Labelled, detail: Detail = Detail.OPINIONS) -> Judged:
            _, judgement = await service.check(Envelope(), item.content, detail=detail)
            verdict = replace(judgement.findings.verdict, opinions=judgement.opinions or {})
            text = judgement.explanation.text if judgement.explanation else ""
            judged = Judged(item.source, item.spam, verdict, text[:EXCERPT_CHARS])
            if args.report and judged.is_mistake and detail is Detail.OPINIONS:
                return await judge(item, Detail.EXPLANATION)
            return judged

        results = in_order(judge, progress(mail, "scanning"), lambda item: len(item.content))
        assert service.pool.template
        return service.pool.template.model.id, [judged async for judged in results]


def _summary(judged: list[Judged]) -> list[str]:
    rates = measure(*scores_and_labels(judged))
    lines = [
        f"ham flagged at 5.0    {rates.flagged} of {rates.ham} ({percent(rates.ham_flagged, 2)})",
        f"spam caught at 5.0    {rates.caught} of {rates.spam} ({percent(rates.spam_caught, 2)})",
    ]
    if rates.auc is not None:
        lines.append(f"caught at 1% of ham   {percent(rates.caught_at_1_percent, 2)}")
        lines.append(f"1-AUC                 {percent(1 - rates.auc, 3)}")
        lines.append("balanced accuracy of each filter by itself:")
        lines += [
            f"  {name:19} {percent(value)}" for name, value in accuracy_by_filter(judged).items()
        ]
    return lines
