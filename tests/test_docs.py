"""The manual against the code: its links, symbols, configs and commands."""

import ast
import importlib
import re
import shlex
import textwrap
from argparse import ArgumentParser
from pathlib import Path

import pytest

from filters.signs.catalogue import DESCRIPTIONS
from filters.text_filter import NAMES
from milterd.config import load_config

ROOT = Path(__file__).parents[1]
MANUAL = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
FAMILIES = "ALLOW|ATTACHMENTS?|BLOCK|FILE|FRAUD|LIMIT|LINK|REPORTED|SIGN|TRUST"
SYMBOL = re.compile(rf"(?:{FAMILIES})_[A-Z_]*[A-Z]")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, language):
    return map(textwrap.dedent, re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text()))


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def symbols_in_the_code():
    """Strings of a known family, those given to `Evidence`, and the keys of the scanner's table."""
    found = {f"SIGN_{name}" for name in DESCRIPTIONS}
    found |= {name.upper() for name in NAMES if name != "signs"}
    for path in [*ROOT.glob("filters/**/*.py"), *ROOT.glob("milterd/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text())):
            match node:
                case ast.Call(func=ast.Name("Evidence"), args=[ast.Constant(symbol), *_]):
                    found.add(symbol)
                case ast.Assign([ast.Name("_DESCRIPTIONS")], ast.Dict(keys)):
                    found.update(key.value for key in keys)
                case ast.Constant(str(text)) if "signs" not in path.parts:
                    found.update(filter(SYMBOL.fullmatch, [text]))
    return found


@each([*MANUAL, ROOT / "CHANGELOG.md"])
def test_every_link_leads_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("folder", ["docs", "docs/measurements"])
def test_the_index_names_every_page(folder):
    linked = re.findall(r"\]\(([^)#]+)", (ROOT / folder / "README.md").read_text())
    assert {page.name for page in (ROOT / folder).glob("*.md")} - set(linked) == {"README.md"}


def test_the_table_has_each_symbol_once_and_no_other():
    cells = re.findall(r"(?m)^\| (`.*?) \|", (ROOT / "docs/symbols.md").read_text())
    assert sorted(re.findall(r"\w+", " ".join(cells))) == sorted(symbols_in_the_code())


def test_no_page_names_a_symbol_that_is_gone():
    named = {word for page in MANUAL for word in re.findall(r"`(\w+)`", prose(page))}
    assert set(filter(SYMBOL.fullmatch, named)) - symbols_in_the_code() == set()


@each([page for page in MANUAL if any(blocks(page, "yaml"))])
def test_every_config_loads(page, tmp_path):
    for block in blocks(page, "yaml"):
        (tmp_path / "milterd.yaml").write_text(block)
        load_config(tmp_path / "milterd.yaml")


@each([page for page in MANUAL if any(blocks(page, "sh"))])
def test_every_command_takes_its_options(page):
    script = "".join(blocks(page, "sh")).replace("\\\n", "")
    for name, rest in re.findall(r"(?m)^milterd ([a-z][a-z-]*)([^<>|&;\n]*)", script):
        parser = ArgumentParser(prog=f"milterd {name}")
        command = importlib.import_module(f"milterd.commands.{name.replace('-', '_')}")
        command.add_arguments(parser)
        parser.parse_args(shlex.split(rest, comments=True))
