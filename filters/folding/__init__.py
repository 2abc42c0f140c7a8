"""Undo the disguises of a text."""

import unicodedata


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()
