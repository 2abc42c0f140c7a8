"""Makes a stranger's text safe to show on a terminal, in JSON or in a protocol's reply."""

import re

# Controls, line separators, characters that reorder text, and the halves of undecodable names.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, ascii_only: bool = False) -> str:
    """One line, with each unsafe character written as JSON would escape it."""
    text = _UNSAFE.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", text)
    return text.encode("ascii", "backslashreplace").decode() if ascii_only else text
