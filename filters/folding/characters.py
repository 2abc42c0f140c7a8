"""Map each disguised character to the plain one that it looks like."""

import re
import unicodedata

_BLANKS = "ᅟᅠㅤﾠ⠀�"  # letters and symbols that draw nothing
_STYLED_LETTER = re.compile(
    r"(?:LATIN (?:LETTER SMALL CAPITAL|SMALL LETTER(?: DOTLESS| SCRIPT)?)"
    r"|.* LATIN (?:CAPITAL|SMALL) LETTER|REGIONAL INDICATOR SYMBOL LETTER) ([A-Z])(?: WITH .*)?"
)
_CACHED_BELOW = 0x20000
MAX_PLAIN_FORM = 3  # one ligature expands to eighteen characters: no text may grow that much

LOOK_ALIKES = str.maketrans(
    "авеёһнкмортсухѕіјԁԛԝӏαβεηικνορτυχωγμζ", "abeehhkmoptcyxsijdqwlabenikvoptuxwymz"
)


class _PlainForms(dict[int, str]):
    """A table for `str.translate` that fills itself with the characters that occur."""

    def __missing__(self, code: int) -> str:
        plain = _plain_form(chr(code))
        if code < _CACHED_BELOW:
            self[code] = plain
        return plain


PLAIN_FORMS = _PlainForms()


def is_invisible(character: str) -> bool:
    category = unicodedata.category(character)
    if category == "Cc":
        return not character.isspace()
    return category in ("Cf", "Mn", "Me", "Cs", "Co") or character in _BLANKS


def _plain_form(character: str) -> str:
    if is_invisible(character):
        return ""
    if character.isspace():
        return "\n" if character == "\n" else " "
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    if styled := _STYLED_LETTER.fullmatch(unicodedata.name(character.lower()[0], "")):
        return styled[1].lower()
    plain = unicodedata.normalize("NFKC", character).lower()
    if len(plain) == 3 and plain[0] + plain[2] == "()":
        return plain[1]
    return "".join(c for c in plain[:MAX_PLAIN_FORM] if not is_invisible(c))
