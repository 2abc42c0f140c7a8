"""Debian 13's programs, as tests/mta/unpack-debian13.sh leaves them."""

from pathlib import Path

from tests import needs

_TREE = Path("/opt/debian13")


def tree():
    needs.root()
    if not _TREE.is_dir():
        needs.missing(f"{_TREE} is missing: run tests/mta/unpack-debian13.sh")
    return _TREE


def command(program):
    """The tree has no locale but C."""
    return ["env", "LC_ALL=C", needs.program("chroot"), tree(), program]
