"""Support for the modules that loop over a text's characters, and so are compiled.

A module with a .pxd file beside it is plain Python that Cython compiles at install time. The
.pxd only says which names are machine numbers and arrays; bounds are still checked. Without a C
compiler the same source is interpreted, with the same verdicts. So such a module masks whatever
may overflow, uses no negative index, and reads a NumPy array through its `.data`, which yields
Python's numbers. What it makes for each message are `zeros`, which cost far less than NumPy's.
"""

import sys
from array import array
from codecs import utf_32_be_decode, utf_32_le_decode
from typing import Any

COMPILED = not __file__.endswith(".py")
UNCOMPILED = "installed without a C compiler, so slower: add gcc and python3-dev, and install again"

_FROM_UTF_32 = utf_32_le_decode if sys.byteorder == "little" else utf_32_be_decode
_ZERO = {code: array(code, [0]) for code in "BHhIiQqfd"}


def zeros(code: str, count: int) -> "array[Any]":
    """`code` names the type of number, as in the `array` module."""
    return _ZERO[code] * count


def text_of(codes: "array[int]") -> str:
    """The characters that have these code points."""
    return _FROM_UTF_32(codes, "surrogatepass", True)[0]
