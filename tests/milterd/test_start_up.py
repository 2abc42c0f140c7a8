"""Commands start without the libraries that they do not need."""

import os
import subprocess
import sys

import pytest

from harness.daemon import MILTERD
from harness.samples import HAM_EN
from milterd.config import Config
from milterd.site.store import Store

PROGRAM = """
import sys
from milterd.cli import main
assert main(sys.argv[1:]) == 0
print("loaded:", *{"numpy", "bs4", "opencc", "aiohttp"} & set(sys.modules))
"""


@pytest.mark.parametrize(
    "command",
    ["history", "stats", "lists block a@b.example", "admins list", "outbound list", "model list"],
)
def test_a_light_command_loads_no_heavy_library(command, tmp_path):
    Store(Config(state_dir=tmp_path)).close()
    (config := tmp_path / "milterd.yaml").write_text(f"state_dir: {tmp_path}")
    name, *rest = command.split()
    arguments = [sys.executable, "-c", PROGRAM, name, "-c", config, *rest]
    assert subprocess.check_output(arguments, text=True).endswith("loaded:\n")


def test_scan_imports_the_filters_once_and_nothing_that_its_message_does_not_need():
    env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    command = [*MILTERD, "scan", "-"]
    done = subprocess.run(command, input=HAM_EN, env=env, capture_output=True, check=True)
    imported = [line.rpartition("| ")[2].strip() for line in done.stderr.decode().splitlines()]
    assert imported.count("numpy") == 1
    assert not {"tqdm", "PIL"} & set(imported)
