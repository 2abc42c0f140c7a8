"""Name the disguises that folding undid in a text, with examples, for a person to read."""

import re

from filters.folding import steps
from filters.folding.characters import is_invisible
from filters.folding.rewriting import plain_characters
from filters.folding.separators import without_separators

_MAX_EXAMPLES = 3
_MAX_EXAMPLE_CHARS = 30
_PHRASE = re.compile(r"[^\s,，。!！?？:：;；、()（）“”《》【】]+")
_LATER_STEPS = {
    "look-alike letters": steps.latin_look_alikes,
    "symbols between characters": without_separators,
    "Traditional characters": steps.simplified,
    "numerals in a number": steps.plain_numbers,
}


def disguises(text: str) -> dict[str, list[str]]:
    """For each kind found, a few phrases as "written → read"."""
    found: dict[str, list[str]] = {}
    for phrase in dict.fromkeys(_PHRASE.findall(text)):
        written = phrase[:_MAX_EXAMPLE_CHARS]
        read = plain_characters(written)
        kinds = []
        if any(map(is_invisible, written)):
            kinds.append("invisible characters")
        elif _letters(read) != _letters(written.lower()):
            kinds.append("full-width or styled characters")
        for kind, step in _LATER_STEPS.items():
            if (after := step(read)) != read:
                kinds.append(kind)
            read = after
        for kind in kinds:
            found.setdefault(kind, []).append(f"{written} → {read}")
    return {kind: examples[:_MAX_EXAMPLES] for kind, examples in found.items()}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
