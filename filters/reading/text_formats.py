"""Formats within a text part: uuencoded files, enriched text (RFC 1896), flowed lines (RFC 3676).

Nothing here raises, and whatever does not fit a format stays in the text. So do the files after
the first MAX_ATTACHMENTS.
"""

import binascii
import re
from io import BytesIO
from math import ceil

from filters.reading.decoding import from_base64
from filters.reading.limits import MAX_ATTACHMENTS

# A uuencoded line begins with its count of bytes: "M" is 45, which take 60 characters. The count
# must fit the length, or any line of capitals would pass. Relays may strip a line's last blanks,
# and some encoders add a check character.
_UU_LINE = b"|".join(
    b"%b[ -`]{%d,%d}" % (re.escape(bytes([32 + count])), count, ceil(count / 3) * 4 + 1)
    for count in range(45, 0, -1)
)
_UUENCODED = re.compile(
    rb"begin(?<![^\n]begin)(?P<base64>-base64)? [0-7]{3,4} (?P<name>[^\r\n]{1,255}+)\r?\n"
    rb"(?P<lines>(?(base64)(?>[A-Za-z0-9+/]++=*+\r?\n)++(?=====)|(?>(?:%b)\r?(?:\n|\Z))++))"
    rb"(?:[` ]?\r?\n)?(?:(?:end|====)\r?(?:\n|\Z))?" % _UU_LINE
)
_ENRICHED_COMMAND = re.compile(rb"<(<)|<param>[^<]*+</param>|</?[a-z0-9-]{1,60}+>", re.IGNORECASE)
# A blank ends a line that goes on, unless it is the line before a signature.
_FLOWED_BREAK = re.compile(rb" (?<!\n-- )\r?\n>*+ ?")


def take_uuencoded(text: bytes) -> tuple[bytes, list[tuple[bytes, bytes]]]:
    """The text without its uuencoded blocks, and the name and bytes of each of those."""
    files: list[tuple[bytes, bytes]] = []

    def take(block: re.Match[bytes]) -> bytes:
        decode = from_base64 if block["base64"] else _from_uuencoding
        files.append((block["name"].strip(), decode(block["lines"])))
        return b""

    return _UUENCODED.sub(take, text, count=MAX_ATTACHMENTS), files


def _from_uuencoding(lines: bytes) -> bytes:
    data = bytearray()
    for line in BytesIO(lines):
        # Encoders leave anything in the padding, and binascii refuses that, so it is cut off.
        data += binascii.a2b_uu(line[: 1 + ceil((line[0] - 32) * 4 / 3)])
    return bytes(data)


def from_enriched(text: bytes) -> bytes:
    return _ENRICHED_COMMAND.sub(rb"\1", text)


def join_flowed_lines(text: bytes) -> bytes:
    """Undo DelSp=yes, with which mailers break Chinese text in the middle of a word."""
    return _FLOWED_BREAK.sub(b"", text)
