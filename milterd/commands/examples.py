"""`milterd examples`: prints the folder that holds the example configs (etc/) and units (systemd/).

An install carries them inside this package, where setup.py put them. A checkout has them on top.
"""

import argparse
from pathlib import Path

import milterd


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(args: argparse.Namespace) -> int:
    print(examples_folder())
    return 0


def examples_folder() -> Path:
    package = Path(milterd.__file__).parent
    packed = package / "examples"
    return packed.resolve() if packed.is_dir() else package.parent
