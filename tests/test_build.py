"""What setup.py builds. The Debian package is tried by packaging/trial/run.sh, which is slow."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def source(tmp_path):
    """The project's own build files, with one tiny module to compile."""
    folder = tmp_path / "source"
    for name in ("etc", "systemd"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("setup.py", "pyproject.toml", "README.md", "milterd/__init__.py"):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    shutil.copytree(ROOT / "milterd/commands", folder / "milterd/commands")
    (folder / "filters").mkdir()
    for name in ("__init__.py", "loop.py", "loop.pxd"):
        (folder / "filters" / name).touch()
    return folder


def build(source, **variables):
    command = [sys.executable, "setup.py", "-q", "build", "--build-lib", source.parent / "built"]
    env = os.environ | {"MILTERD_NO_COMPILE": ""} | variables
    return subprocess.run(command, cwd=source, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("compiler", ["false", "no-such-compiler"])
def test_a_failed_compile_is_an_error_that_says_what_to_do(source, compiler):
    done = build(source, CC=compiler)
    assert done.returncode != 0
    assert "apt install gcc" in done.stderr
    assert "MILTERD_NO_COMPILE=1" in done.stderr


def test_opting_out_needs_no_compiler_and_the_examples_come_along(source):
    done = build(source, CC="false", MILTERD_NO_COMPILE="1")
    assert done.returncode == 0, done.stderr
    built = source.parent / "built"
    script = "from milterd.commands import examples; examples.run(None)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=built, text=True)
    examples = Path(printed.strip())
    assert examples.is_relative_to(built)
    for folder in ("etc", "systemd"):
        subprocess.run(["diff", "-r", ROOT / folder, examples / folder], check=True)
