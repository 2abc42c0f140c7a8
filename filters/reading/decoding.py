"""Transfer encodings (RFC 2045) and charsets, as forgivingly as mail clients read them.

Bytes become text by one call to Beautiful Soup's UnicodeDammit. It takes the first charset that
fits every byte: that of a byte order mark, the label, or chardet's guess. If none fits, it uses
the label and replaces the bad bytes. The tables here only name the charsets that it may take.
A guess takes milliseconds, so one message gets only MAX_GUESSES. Nothing here raises.
"""

import binascii
import logging
import math
import re
import string
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from bs4.dammit import EncodingDetector, UnicodeDammit
from chardet import EncodingEra
from chardet.registry import REGISTRY

# It warns of every bad byte, which in mail is no news.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)

MAX_GUESSES = 50
_guesses_left = ContextVar("guesses_left", default=math.inf)
_MAX_BASE64_BLOCKS = 100_000
_BASE64_ALPHABET = (string.ascii_letters + string.digits + "+/=").encode()
_NOT_BASE64 = bytes(set(range(256)) - set(_BASE64_ALPHABET))
_PADDING = re.compile(rb"=+")
# Relays pad lines with blanks. After "=" and a bare CR, binascii would drop the rest of the line.
_UNTIDY_SOFT_BREAK = re.compile(rb"=(?=[ \t]|\r[^\n])(?:[ \t\r]++(?:\n|\Z)|\r)")
_PUNCTUATION = re.compile(r"[\W_]")

# Labels, without punctuation, and their codecs. EBCDIC is left out, since no client shows it.
_CODECS = {
    _PUNCTUATION.sub("", label.lower()): charset.name
    for charset in REGISTRY.values()
    if charset.era != EncodingEra.MAINFRAME
    for label in (charset.name, *charset.aliases)
} | {
    **dict.fromkeys(("euccn", "xeuccn", "cngb", "eucgb2312cn", "chinese"), "gb18030"),
    **dict.fromkeys(("ms950", "windows950", "xwindows950", "chinesebig5"), "big5hkscs"),
    **dict.fromkeys(("unicode11utf7", "unicode20utf7", "xunicode20utf7"), "utf-7"),
    "unicode": "utf-16",
}
# Mailers write these names for larger sets too, such as those of Windows.
_SUPERSETS = {
    "big5hkscs": ("cp950", "big5hkscs"),
    "euc_kr": ("cp949",),
    "iso2022_jp_2": ("iso2022_jp_2", "iso2022_jp_ext"),
    "shift_jis_2004": ("cp932", "shift_jis_2004"),
    "tis-620": ("cp874",),
}
# Mailers stamp these on any bytes, so they count as no label.
_DEFAULT_LABELS = ("", "ascii", "iso8859-1")
# Text in these may be valid UTF-8 too, so the label is tried first. Under the others, UTF-8 is.
_MULTIBYTE = (
    "utf-8",
    "utf-7",
    "gb18030",
    "big5",
    "hz",
    "iso2022",
    "euc",
    "cp932",
    "cp949",
    "shift",
)

# Guesses that are never taken, as chardet spells them. In mail they are nearly always wrong.
_RARE_GUESSES = frozenset(
    [name for name, charset in REGISTRY.items() if charset.era != EncodingEra.MODERN_WEB]
    + [f"mac{name}" for name in ("cyrillic", "greek", "iceland", "latin2", "roman", "turkish")]
    + [f"iso-8859-{number}" for number in (1, 2, 5, 6, 7, 8, 9, 13)]
    + ["ibm855", "ibm866", "windows-1250", "windows-1254", "windows-1257", "cp1258"]
)
# One stray byte must not turn a whole Chinese text into Cyrillic. So a multibyte label gives way
# only to UTF-8, GB18030 or Big5, and not to these.
_FOREIGN_GUESSES = frozenset(
    [f"windows-{number}" for number in (1251, 1252, 1253, 1255, 1256)]
    + ["cp874", "tis-620", "koi8-r", "koi8-u", "cp932", "shift_jis", "euc-jp", "cp949", "euc-kr"]
)


@contextmanager
def limited_guesses() -> Iterator[None]:
    """All the texts that are decoded within this share MAX_GUESSES."""
    before = _guesses_left.set(MAX_GUESSES)
    try:
        yield
    finally:
        _guesses_left.reset(before)


def to_text(data: bytes, label: str = "") -> str:
    codecs, excluded = _charsets_for(label)
    if _guesses_left.get():
        decoded = UnicodeDammit(data, user_encodings=codecs, exclude_encodings=excluded)
        text = decoded.unicode_markup or ""
        was_guessed = decoded.detector.chardet_encoding or decoded.tried_encodings[len(codecs) :]
        if data and was_guessed:
            _guesses_left.set(_guesses_left.get() - 1)
        if decoded.original_encoding == "utf-8":
            return text
    else:
        text = _without_guess(data, codecs)
    # UTF-7 can spell half of a surrogate pair, which no log or store could hold.
    return text.encode(errors="replace").decode()


def _without_guess(data: bytes, codecs: tuple[str, ...]) -> str:
    """The reading with the fewest bad bytes. Junk must not hide unlabelled Chinese after it."""
    data, marked = EncodingDetector.strip_byte_order_mark(data)
    choices = (marked,) if marked else (*codecs, "utf-8", "gb18030")
    readings = [data.decode(codec, "replace") for codec in choices]
    return min(readings, key=lambda text: text.count("\ufffd"))


def codec_of(label: str) -> str:
    """Python's name for a charset label. It is empty if mail has no such charset."""
    return _CODECS.get(_PUNCTUATION.sub("", label.lower()), "")


@lru_cache(maxsize=256)
def _charsets_for(label: str) -> tuple[tuple[str, ...], frozenset[str]]:
    """The codecs to try for a label, in order, and the guesses that must not overrule it."""
    codec = codec_of(label)
    codecs = _SUPERSETS.get(codec, (codec,))
    if codec in _DEFAULT_LABELS:
        return ("utf-8",), _RARE_GUESSES
    if codec.startswith(_MULTIBYTE):
        return codecs, (_RARE_GUESSES | _FOREIGN_GUESSES).difference(codecs)
    return ("utf-8", *codecs), _RARE_GUESSES.difference(codecs)


def from_base64(data: bytes) -> bytes:
    """Skip stray characters, read on past padding, and supply padding that is missing."""
    letters = data.translate(None, _NOT_BASE64).rstrip(b"=")
    blocks = _PADDING.split(letters, _MAX_BASE64_BLOCKS) if b"=" in letters else [letters]
    blocks[-1] = blocks[-1].replace(b"=", b"")
    return b"".join(
        binascii.a2b_base64((block[:-1] if len(block) % 4 == 1 else block) + b"==")
        for block in blocks
    )


def from_quoted_printable(data: bytes) -> bytes:
    return binascii.a2b_qp(_UNTIDY_SOFT_BREAK.sub(b"=\n", data))


def from_transfer_encoding(data: bytes, encoding: str) -> bytes:
    if encoding == "base64":
        return from_base64(data)
    if encoding == "quoted-printable":
        return from_quoted_printable(data)
    return data
