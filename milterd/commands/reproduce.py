"""`milterd reproduce`: rerun a paper's experiments, and print its figures beside ours."""

import argparse

from training.reproduce import chen, images, mi_guo

_EXPERIMENTS = {
    "chen": (chen, "Chen et al.: keywords and templates chosen by a genetic algorithm"),
    "images": (images, "Chen et al.: text in pictures, the star network beside the CNN"),
    "mi-guo": (mi_guo, "Mi & Guo: two levels for short texts"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subparsers = parser.add_subparsers(required=True, metavar="EXPERIMENT")
    for name, (module, summary) in _EXPERIMENTS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(experiment=module.run)
        module.add_arguments(subparser)


def run(args: argparse.Namespace) -> int:
    status: int = args.experiment(args)
    return status
