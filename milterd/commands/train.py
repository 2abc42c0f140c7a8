"""`milterd train`: build a model from labelled mail."""

import argparse
from pathlib import Path

from filters.errors import InputError
from filters.model import check_destination, save_model
from filters.near_copies.text_set import TRAINED_ON, TextSet
from milterd.commands.inputs import account_of_reading, add_inputs, inputs
from training.evaluation import percent
from training.examples import gather


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the model's folder")
    add_inputs(parser)
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same model")


def run(args: argparse.Namespace) -> int:
    given = inputs(args)
    check_destination(args.out)
    with account_of_reading():
        examples = gather(*given)
    from training.pipeline import train_model  # slow to load, so bad input is refused first

    try:
        model = train_model(examples, abs(args.seed))
    except InputError as error:
        named = [str(path) for paths in given for path in paths]
        raise InputError(f"{', '.join(named[:4])}{', …' * (len(named) > 4)}: {error}") from error
    trained_on = TextSet.of([example.document for example in examples]).to_bytes()
    save_model(model, args.out)
    (args.out / TRAINED_ON).write_bytes(trained_on)
    spam = sum(example.spam for example in examples)
    used, rates = model.manifest["trained_on"], model.manifest["rates"]
    print(f"Read {len(examples) - spam} ham and {spam} spam.", end=" ")
    print(f"Trained on {used['ham']} and {used['spam']}, in {used['clusters']} clusters.")
    print(
        f"Cross-validated at 5.0: {percent(rates['spam_caught'])} of spam caught,"
        f" {percent(rates['ham_flagged'], 2)} of ham flagged."
    )
    print(f"Model {model.id} is in {args.out}.")
    return 0
