"""Finds where a writer's own words end and their signature may begin.

A signature is the last few short lines, if they give a way to reach someone and there are words
before them. It begins at a rule, a closing, a name or a company, or else as early as its size
allows. This is a guess, so the signature is still scored: the guess only limits what it may add.
"""

import re

from filters.han import HAN

MAX_BYTES = 700
MAX_LINES = 16
MAX_LINE_BYTES = 210  # a longer line is a paragraph
FEWEST_OWN_BYTES = 15  # five Chinese characters, or three words
_CONTACT = re.compile(r"\d(?:[ -]?\d){6}|www\.|https?://|\w@\w|微信|(?i:wechat|whatsapp)")
_FIRST_LINE = re.compile(
    r"[-_=*—]{2,}$|此致|祝好|[顺順][祝颂頌]|(?i:(?:(?:best|kind|warm) )?regards|sincerely|cheers)\b"
    rf"|[{HAN}]{{2,3}}(?:$|[ |｜/（(].{{,40}}$)"
    r"|[A-Z][a-z]+(?: [A-Z][a-z.]*){1,2}(?:$| ?[,|-].{,50}$)"
    r"|.{2,25}(?:公司|[厂廠])$|.{3,50} (?:Ltd|Inc|LLC|GmbH)\.?$"
)


def before_signature(body: str) -> str | None:
    """None if the body does not end in anything like a signature."""
    lines = body.rsplit("\n", MAX_LINES)
    sizes = [len(line.encode(errors="replace")) for line in lines]
    possible = [
        at
        for at in range(1, len(lines))
        if sum(sizes[:at]) >= FEWEST_OWN_BYTES
        and sum(sizes[at:]) <= MAX_BYTES
        and max(sizes[at:]) <= MAX_LINE_BYTES
    ]
    if not possible:
        return None
    start = next((at for at in possible if _FIRST_LINE.match(lines[at])), possible[0])
    # A slogan may stand above the name.
    start = min(start, max(possible[0], start - 2))
    return "\n".join(lines[:start]) if _CONTACT.search("\n".join(lines[start:])) else None
