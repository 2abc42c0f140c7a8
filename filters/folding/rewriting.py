"""The steps of folding that visit every character. Compiled: see `filters.compiled`."""

from filters.compiled import text_of, zeros
from filters.folding.characters import MAX_PLAIN_FORM, PLAIN_FORMS
from filters.han import FIRST_HAN, LAST_HAN


def plain_characters(text: str) -> str:
    """Lower case; full-width, circled, accented and styled forms plain; invisibles gone."""
    if text.isascii():
        return text.lower()
    codes, count = zeros("I", MAX_PLAIN_FORM * len(text)), 0
    first_han, last_han = FIRST_HAN, LAST_HAN
    for character in text:
        if "A" <= character <= "Z":
            codes[count] = ord(character) + ord("a") - ord("A")
            count += 1
        elif first_han <= ord(character) <= last_han or " " <= character <= "~":
            codes[count] = ord(character)
            count += 1
        else:
            form = PLAIN_FORMS[ord(character)]
            for plain in form:
                codes[count] = ord(plain)
                count += 1
    return text_of(codes[:count])


def single_spaced(text: str) -> str:
    """One space for each run of white space, and none at either end."""
    codes, count, after_word = zeros("I", len(text)), 0, False
    for character in text:
        is_word = not character.isspace()
        codes[count] = ord(character) if is_word else ord(" ")
        count += is_word or after_word
        after_word = is_word
    return text_of(codes[: count if after_word else max(0, count - 1)])
