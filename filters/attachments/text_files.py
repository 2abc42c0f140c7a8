"""Reads attached files that are text: plain, HTML, SVG, calendar invitations and contact cards.

Never raises. Of a file too long for the limit or the budget, both ends are read.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from filters.attachments.budget import Budget
from filters.attachments.content import (
    OVER_BUDGET,
    TOO_LARGE,
    DocumentContent,
    InnerPicture,
    Member,
)
from filters.attachments.limits import MAX_PICTURES, MAX_URLS
from filters.message import Link
from filters.reading.attachments import take_data_uris
from filters.reading.body import cut, tidy
from filters.reading.decoding import to_text
from filters.reading.drawn_codes import codes_in_text
from filters.reading.html import render
from filters.reading.links import links_to

MAX_PLAIN_BYTES = 100_000
MAX_MARKUP_BYTES = 500_000
PLAIN_BYTE_WORK, MARKUP_BYTE_WORK = 0.0001, 0.0004
SEARCH_BYTE_WORK = 0.00001
CHARSET_WORK = 3  # to guess it
_FOLD = re.compile(rb"\r?\n[ \t]")
# The properties that a calendar or an address book shows (RFC 5545 section 3.1, RFC 6350).
_PROPERTY = re.compile(
    r"^(SUMMARY|DESCRIPTION|X-ALT-DESC|LOCATION|COMMENT|URL|ATTACH|FN|ORG|TITLE|NOTE)"
    r'(?:;(?>[^":\n]++|"[^"\n]*+")*)?:(.*)',
    re.IGNORECASE | re.MULTILINE,
)
_ESCAPE = re.compile(r"\\([nN,;\\])")


def links_of(urls: Iterable[str]) -> tuple[Link, ...]:
    distinct = islice(dict.fromkeys(urls), MAX_URLS)
    return tuple(link for url in distinct for link in links_to(url))


def read_plain(data: bytes, budget: Budget) -> DocumentContent:
    pieces, fault = _afford(data, MAX_PLAIN_BYTES, PLAIN_BYTE_WORK, budget)
    text = "\n".join(map(to_text, pieces))
    return DocumentContent(tidy(text), fault=fault, codes=tuple(codes_in_text(text, budget)))


def read_markup(data: bytes, budget: Budget) -> DocumentContent:
    if not budget.take(len(data) * SEARCH_BYTE_WORK):
        return DocumentContent(fault=OVER_BUDGET)
    markup, embedded = take_data_uris(data.replace(b"xlink:href", b"href"))
    embedded.sort(key=lambda file: -len(file.data))
    pieces, fault = _afford(markup, MAX_MARKUP_BYTES, MARKUP_BYTE_WORK, budget)
    pages = [render(to_text(piece), budget) for piece in pieces]
    return DocumentContent(
        text=tidy("\n".join(page.text for page in pages)),
        pictures=tuple(InnerPicture(f.data) for f in embedded if f.kind == "picture")[
            :MAX_PICTURES
        ],
        fault=fault,
        links=tuple(link for page in pages for link in page.links),
        codes=tuple(code for page in pages for code in page.codes),
        members=tuple(Member("", file.data) for file in embedded if file.kind != "picture"),
        password_form=any(page.asks_for_password for page in pages),
    )


def read_calendar(data: bytes, budget: Budget) -> DocumentContent:
    pieces, fault = _afford(data, MAX_MARKUP_BYTES, PLAIN_BYTE_WORK, budget)
    # Lines are joined before they are decoded, since a fold may split a character.
    text = "\n".join(to_text(_FOLD.sub(b"", piece)) for piece in pieces)
    shown, urls, pages = [], [], []
    for name, escaped in dict.fromkeys(_PROPERTY.findall(text)):
        value = _ESCAPE.sub(lambda m: "\n" if m[1] in "nN" else m[1], escaped)
        if name.upper() in ("URL", "ATTACH"):
            urls.append(value)
        elif name.upper() == "X-ALT-DESC":  # Outlook shows this HTML in place of the description
            pages.append(value)
        else:
            shown.append(value)
    markup = "\n".join(pages).encode("utf-8-sig")
    page = read_markup(markup, budget) if pages else DocumentContent()
    lines = dict.fromkeys(tidy("\n".join([*shown, page.text])).splitlines())
    return replace(page, text="\n".join(lines), fault=fault, links=links_of(urls) + page.links)


def _afford(data: bytes, limit: int, price: float, budget: Budget) -> tuple[list[bytes], str]:
    wanted = min(len(data), limit) * price
    if not data.isascii() and not budget.take(CHARSET_WORK):
        return [], OVER_BUDGET
    granted = budget.take_up_to(wanted, share=1)
    if granted < wanted:
        return cut(data, int(granted / price)), OVER_BUDGET
    return cut(data, limit), TOO_LARGE if len(data) > limit else ""
