import os
import shutil
import sys
from pathlib import Path

import pytest

from harness.sink import Sink


@pytest.fixture(scope="session")
def sabotaged(tmp_path_factory):
    """The environment for a daemon whose workers obey sabotage.py."""
    folder = tmp_path_factory.mktemp("sabotage")
    shutil.copy(Path(__file__).with_name("sabotage.py"), folder / "sitecustomize.py")
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}


@pytest.fixture(scope="module")
def sink():
    with Sink() as sink:
        yield sink
