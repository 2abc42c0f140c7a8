"""Imports point one way, and only `milterd.site` knows the database."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DATABASE = ("sqlite3", "psycopg", "milterd.site.database", "milterd.site.migrations")
FORBIDDEN = {
    "filters": ("training", "milterd", *DATABASE),
    "training": ("milterd", *DATABASE),
    "milterd/policy": ("milterd.site", "milterd.workers", "milterd.protocols", *DATABASE),
    "milterd/workers": ("milterd.site.store", "milterd.site.follower", *DATABASE),
    "milterd/protocols": ("milterd.site", *DATABASE),
    "milterd/daemon": DATABASE,
    "milterd/commands": DATABASE,
    "milterd/console": ("sqlite3", "psycopg", "milterd.site.migrations", "milterd.commands"),
    "harness": ("tests", "benchmarks"),
    "tests": ("benchmarks",),
    "benchmarks": ("tests",),
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports(folder):
    found = [(p.name, name) for p in (ROOT / folder).rglob("*.py") for name in imports_of(p)]
    assert found
    forbidden = tuple(f"{name}." for name in FORBIDDEN[folder])
    assert [pair for pair in found if f"{pair[1]}.".startswith(forbidden)] == []
