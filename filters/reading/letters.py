"""A text without all that is not a letter. Compiled: see `filters.compiled`."""

from filters.compiled import text_of, zeros


def letters_of(text: str, digits: bool = True) -> str:
    """The letters of any script, and with `digits` its decimal digits too."""
    codes, count = zeros("I", len(text)), 0
    for character in text:
        if character < "\x80":  # Unicode's tables are slow to consult
            is_kept = "a" <= character <= "z" or "A" <= character <= "Z"
            is_kept = is_kept or (digits and "0" <= character <= "9")
        else:
            is_kept = character.isalnum() and (digits or not character.isdecimal())
        codes[count] = ord(character)
        count += is_kept
    return text_of(codes[:count])
