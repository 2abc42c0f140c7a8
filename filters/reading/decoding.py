"""Transfer encodings (RFC 2045) and charsets, as forgivingly as mail clients read them."""

import binascii
import re
import string

from w3lib.encoding import html_to_unicode

_MAX_BASE64_BLOCKS = 100_000
_BASE64_ALPHABET = (string.ascii_letters + string.digits + "+/=").encode()
_NOT_BASE64 = bytes(set(range(256)) - set(_BASE64_ALPHABET))
_PADDING = re.compile(rb"=+")

# Mail's labels that the web's Encoding Standard lacks or reads otherwise. Mail software stamps
# the first ones on any bytes, and the standard blanks out a text with one of the last ones.
_MAIL_LABELS = {
    **dict.fromkeys(("us-ascii", "ascii", "iso-8859-1", "latin1"), ""),
    **dict.fromkeys(("cp936", "ms936", "windows-936", "euc-cn"), "gbk"),
    **dict.fromkeys(("cp950", "ms950", "windows-950", "x-windows-950"), "big5"),
    **dict.fromkeys(("hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"), ""),
}


def to_text(data: bytes, label: str = "") -> str:
    """Decode as a browser does: by BOM, label, <meta>, and then by the bytes themselves."""
    return html_to_unicode(f"charset={_MAIL_LABELS.get(label, label)}", data)[1]


def from_base64(data: bytes) -> bytes:
    """Skip stray characters, read on past padding, and supply padding that is missing."""
    letters = data.translate(None, _NOT_BASE64).rstrip(b"=")
    blocks = _PADDING.split(letters, _MAX_BASE64_BLOCKS) if b"=" in letters else [letters]
    blocks[-1] = blocks[-1].replace(b"=", b"")
    return b"".join(
        binascii.a2b_base64((block[:-1] if len(block) % 4 == 1 else block) + b"==")
        for block in blocks
    )


def from_transfer_encoding(data: bytes, encoding: str) -> bytes:
    if encoding == "base64":
        return from_base64(data)
    if encoding == "quoted-printable":
        return binascii.a2b_qp(data)
    return data
