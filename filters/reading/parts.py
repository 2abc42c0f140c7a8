"""A leaf part and its inner formats: uuencode, enriched (RFC 1896) and flowed text (RFC 3676).

Nothing here raises, and whatever does not fit a format stays in the text. So do the files after
the first MAX_ATTACHMENTS.
"""

import binascii
import re
from io import BytesIO
from math import ceil
from typing import NamedTuple

from filters.reading.decoding import from_base64
from filters.reading.limits import MAX_ATTACHMENTS

UUENCODINGS = ("x-uuencode", "uuencode", "x-uue", "uue")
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


class Part(NamedTuple):
    media_type: str
    data: bytes
    charset: str = ""
    encoding: str = ""
    file_name: str = ""
    alternative: bool = False  # lies within a multipart/alternative


def split_uuencoded(part: Part) -> tuple[list[Part], list[tuple[bytes, bytes]]]:
    """What is left of a part without its uuencoded files, and the name and bytes of each file."""
    is_labelled = part.encoding in UUENCODINGS
    if not is_labelled and part.media_type != "text/plain":
        return [part], []
    files: list[tuple[bytes, bytes]] = []

    def take(block: re.Match[bytes]) -> bytes:
        decode = from_base64 if block["base64"] else _from_uuencoding
        files.append((block["name"].strip(), decode(block["lines"])))
        return b""

    text = _UUENCODED.sub(take, part.data, count=MAX_ATTACHMENTS)
    if is_labelled and files:  # the part's type and name are those of its first file
        return [Part("text/plain", text, part.charset), part._replace(data=files[0][1])], files[1:]
    return [part._replace(data=text) if files else part], files


def _from_uuencoding(lines: bytes) -> bytes:
    data = bytearray()
    for line in BytesIO(lines):
        # Encoders leave anything in the padding, and binascii refuses that, so it is cut off.
        data += binascii.a2b_uu(line[: 1 + ceil((line[0] - 32) * 4 / 3)])
    return bytes(data)


def as_shown(part: Part) -> Part:
    """Make plain text of the types that clients show as text, such as delivery reports."""
    if part.media_type == "text/enriched":
        return part._replace(media_type="text/plain", data=_ENRICHED_COMMAND.sub(rb"\1", part.data))
    if part.media_type == "message/global-headers":
        return part._replace(media_type="text/rfc822-headers")
    if part.media_type.startswith("message/"):
        return part._replace(media_type="text/plain")
    return part


def join_flowed_lines(text: bytes) -> bytes:
    """Undo DelSp=yes, with which mailers break Chinese text in the middle of a word."""
    return _FLOWED_BREAK.sub(b"", text)
