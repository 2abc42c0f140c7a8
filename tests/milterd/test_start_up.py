"""Commands that only read or change a few rows start without the filters' libraries."""

import subprocess
import sys

import pytest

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
