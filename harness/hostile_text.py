"""Messages built to break a reading limit, each with an advert before or after the padding."""

from harness.samples import INVOICE_ADVERT, MEETING_NOTE

ADVERT = INVOICE_ADVERT.encode()
PLAIN = b"Content-Type: text/plain; charset=utf-8\r\n\r\n"
HTML = b"Content-Type: text/html; charset=utf-8\r\n\r\n"


def _around(padding, advert, first):
    return advert + padding if first else padding + advert


def long_text(first, size=50_000_000):
    line = MEETING_NOTE.encode() + b"\r\n"
    return PLAIN + _around(line * (size // len(line)), ADVERT + b"\r\n", first)


def nested_parts(first, depth=3_000):
    header = b"Content-Type: multipart/mixed; boundary=b%d\r\n\r\n--b%d\r\n"
    opening = [header % (level, level) for level in range(depth)]
    if first:
        opening[0] += PLAIN + ADVERT + b"\r\n--b0\r\n"
    return b"".join(opening) + PLAIN + (b"hello" if first else ADVERT)


def many_parts(first, count=200_000):
    padding = (b"--b\r\n" + PLAIN + b"hello\r\n") * count
    parts = _around(padding, b"--b\r\n" + PLAIN + ADVERT + b"\r\n", first)
    return b"Content-Type: multipart/mixed; boundary=b\r\n\r\n" + parts + b"--b--\r\n"


def huge_header(first):
    field = b"X-Padding: x\r\n" + (b" " + b"y" * 97 + b"\r\n") * 10_000
    return _around(field, PLAIN[:-2], first) + b"\r\n" + ADVERT


def nested_tags(first, depth=300_000):
    return HTML + _around(b"<div>" * depth, ADVERT, first)


def reopened_fonts(first):
    return HTML + _around(
        b"".join(b"<p><font size=%d>." % n for n in range(900)) * 30, ADVERT, first
    )


def many_attributes(first):
    return HTML + _around(
        b"<a " + b" ".join(b"a%d=1" % n for n in range(90_000)) + b">", ADVERT, first
    )


def dash_lines(first):
    part = b"--b\r\n" + PLAIN
    parts = _around(part + b"--\n" * 2_000_000, part + ADVERT + b"\r\n", first)
    return b"Content-Type: multipart/mixed; boundary=b\r\n\r\n" + parts


def blank_padding(first):
    return PLAIN + _around("\u200b \r\n".encode() * 300_000, ADVERT, first)


PADDED = {
    long_text: "LIMIT_TEXT",
    nested_parts: "LIMIT_DEPTH",
    many_parts: "LIMIT_PARTS",
    huge_header: "LIMIT_HEADER",
    nested_tags: "LIMIT_HTML",
    reopened_fonts: "LIMIT_HTML",
    many_attributes: "LIMIT_MARKUP",
    dash_lines: "LIMIT_TEXT",
    blank_padding: "LIMIT_TEXT",
}

# Repeated, each of these is the worst case of some pattern in reading, folding or the filters.
BAIT = [
    "a",
    " ",
    "1",
    "1-",
    "一",
    "a.",
    "a ",
    "发*",
    "发,",
    "<",
    "<a",
    "<!--",
    "&#",
    "&#1",
    "=?",
    "=?a?b?",
    '"',
    "\\",
]
BAIT += [
    "(",
    ";",
    ";a",
    "@",
    "a@",
    "www.",
    "http://",
    "{",
    "/*",
    "data:",
    "[spam]",
    "\n ",
    "а",
    "<style>",
    "qq",
    "()",
    "name=",
    "=?a?b?x",
    "\u202ea\u2066",
    "begin 644 a\n",
]


def backtracking(bait, size=200_000):
    """The bait in every field and kind of part that a pattern reads."""
    run = (bait * (size // len(bait))).encode()
    fields = b"".join(
        name + b": " + run + b"\r\n" for name in (b"Subject", b"From", b"To", b"Message-ID")
    )
    page = b'<a href="%b">%b</a><p style="%b"><style>%b' % ((run,) * 4)
    parts = (PLAIN + run, HTML + run, HTML + page, b"Content-Type: text/plain;" + run + b"\r\n\r\n")
    body = b"".join(b"--b\r\n" + part + b"\r\n" for part in parts)
    return fields + b"Content-Type: multipart/alternative; boundary=b\r\n\r\n" + body
