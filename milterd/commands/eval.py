"""`milterd eval`: measure a model on labelled mail, pictures included and policy left out."""

import argparse
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import uvloop

from filters import STARTER_DIR
from filters.errors import InputError
from filters.near_copies.text_set import TRAINED_ON, TextSet
from milterd.commands.batch import add_model_choice, in_order, running_service
from milterd.commands.inputs import account_of_reading, add_inputs, inputs
from milterd.config import Config
from milterd.policy.facts import Envelope
from milterd.site.store import Store
from milterd.workers.tasks import Detail
from training.evaluation import Judged, accuracy_by_filter, measure, percent, scores_and_labels
from training.examples import Example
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
    with account_of_reading():
        model_id, judged, met = uvloop.run(_judge_all(args, read_inputs(*given)))
    if not judged:
        raise InputError(f"{args.mailbox[0]}: no labelled messages found")
    print("\n".join(_summary(judged) + _about_training_mail(judged, met)))
    if args.report:
        args.report.write_text(render(judged, model_id), "utf-8", "backslashreplace")
        print(f"The report is in {args.report}.")
    return 0


async def _judge_all(
    args: argparse.Namespace, mail: Iterable[Labelled]
) -> tuple[str, list[Judged], set[str]]:
    """The model's id, its verdicts, and the sources of the messages that it was trained on."""
    async with running_service(args) as service:
        assert service.pool.template
        model_id, met = service.pool.template.model.id, set()
        folder = service.pool.template.model_dir
        trained_on = _trained_on(folder, model_id, None if args.model else service.config)
        prefix = service.config.policy.subject_prefix

        async def judge(item: Labelled, detail: Detail = Detail.OPINIONS) -> Judged:
            _, judgement = await service.check(Envelope(), item.content, detail=detail)
            verdict = replace(judgement.findings.verdict, opinions=judgement.opinions or {})
            text = judgement.explanation.text if judgement.explanation else ""
            judged = Judged(item.source, item.spam, verdict, text[:EXCERPT_CHARS])
            if args.report and judged.is_mistake and detail is Detail.OPINIONS:
                return await judge(item, Detail.EXPLANATION)
            if trained_on and Example.of(item, prefix).document in trained_on:
                met.add(item.source)
            return judged

        results = in_order(judge, progress(mail, "scanning"), lambda item: len(item.content))
        return model_id, [judged async for judged in results], met


def _trained_on(folder: Path, model_id: str, config: Config | None) -> TextSet | None:
    """None for a model that has no record of its training mail."""
    if (folder / TRAINED_ON).exists():
        return TextSet.from_file(folder / TRAINED_ON)
    if config and not config.model and folder != STARTER_DIR:
        with suppress(InputError), Store(config) as store:  # it has been said if the store is down
            return TextSet.from_bytes(store.versions.trained_on(model_id))
    return None


def _about_training_mail(judged: list[Judged], met: set[str]) -> list[str]:
    others = [one for one in judged if one.source not in met]
    if len(others) == len(judged):
        return []
    lines = [
        f"The model was trained on {len(judged) - len(others)} of these {len(judged)} messages,"
        " or on near-copies, so these rates flatter it."
    ]
    if others:
        rates = measure(*scores_and_labels(others))
        lines.append(
            f"Of the others, it flags {rates.flagged} of {rates.ham} ham,"
            f" and catches {rates.caught} of {rates.spam} spam."
        )
    return lines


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
