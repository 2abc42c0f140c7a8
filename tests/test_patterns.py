"""Every pattern must match alike on each Python that milterd runs on.

Before 3.11.5, and so on Debian 12, `(?:ab)*+` keeps what its last, failed try has read: it takes
the "a" of "aba". An atomic group, `(?>ab)*+`, means the same and is right everywhere.
"""

import importlib
import re
from pathlib import Path
from re import _parser

import pytest

ROOT = Path(__file__).parents[1]
SAFE = {_parser.ATOMIC_GROUP, _parser.IN, _parser.ANY, _parser.LITERAL, _parser.NOT_LITERAL}
POSSESSIVE = re.compile(r"\)([*+?]|\{[\d,{}]+\})\+")
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("filters", "milterd", "training")
    for path in sorted((ROOT / package).rglob("*.py"))
    if POSSESSIVE.search(path.read_text())
]


def is_safe(node):
    if isinstance(node, tuple) and node and node[0] is _parser.POSSESSIVE_REPEAT:
        repeated = node[1][2]
        return len(repeated) == 1 and repeated[0][0] in SAFE and is_safe(repeated)
    return not isinstance(node, (tuple, list, _parser.SubPattern)) or all(map(is_safe, node))


def test_the_check_finds_a_plain_group_at_any_depth():
    assert not is_safe(_parser.parse(r"x(y|(?>z(?:ab)*+)++)"))
    assert is_safe(_parser.parse(r"x(y|(?>z(?>ab)*+)++)[ab]*+"))


@pytest.mark.parametrize("name", MODULES)
def test_a_possessive_repeat_is_of_one_character_or_an_atomic_group(name):
    patterns = [p for p in vars(importlib.import_module(name)).values() if type(p) is re.Pattern]
    assert patterns, "keep patterns at the top of the module, where this test finds them"
    assert [p for p in patterns if not is_safe(_parser.parse(p.pattern, p.flags))] == []
