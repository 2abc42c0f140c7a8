"""Gather the visible text, links and attachments of a message's parts, within the text budget."""

import re
from dataclasses import dataclass, field

from filters.attachments.budget import Budget
from filters.message import Attachment, Link
from filters.outline import kinds_table, outline, rewritten
from filters.reading import limits, zips
from filters.reading.attachments import files_in_zip, kind_for, take_data_uris, with_known_charset
from filters.reading.decoding import to_text
from filters.reading.drawn_codes import codes_in_text
from filters.reading.file_evidence import file_evidence
from filters.reading.file_types import HEAD_BYTES, File, identify, type_by_bytes
from filters.reading.html import render
from filters.reading.letters import letters_of
from filters.reading.links import links_to
from filters.reading.mime import Part
from filters.verdict import Evidence

MAX_ZIPS_LISTED = 4
MAX_ZIP_ENTRIES = 20_000  # in all of a message's zips; later ones are known by their first bytes
_TEXT_KINDS = ("txt", "csv", "html", "svg", "ics", "vcf")
_RETURNED_HEADER = "text/rfc822-headers"
_NEVER_SHOWN = (_RETURNED_HEADER, "text/calendar", "text/rtf")
_PROBES = 8
_PROBE_LETTERS = 8
_URL = re.compile(r"https?://\S+")
_LONG_TEXT = 4_000
_BLANK = r"\s\xad\u034f\u200b-\u200f\u2060-\u2064\u2800\u3164\ufeff"
_CONTROL = r"\x00-\x08\x0e-\x1b\x7f"
_CONTROLS = re.compile(f"[{_CONTROL}]")
_KINDS = kinds_table("o", {"b": _BLANK, "c": _CONTROL})
_LONG_BLANK = re.compile(b"b" * 16 + b"+")  # spelled out, since a search skips to a plain prefix


@dataclass
class Body:
    text: str = ""
    views: tuple[str, ...] = ()
    links: list[Link] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    findings: list[Evidence] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    hidden_text: str = ""
    codes: list[str] = field(default_factory=list)
    remote_pictures: int = 0
    files: list[File] = field(default_factory=list)
    file_types: list[str] = field(default_factory=list)


def tidy(text: str) -> str:
    """No control characters, no blank lines, and at most two spaces in a row."""
    kinds = outline(text, _KINDS)
    # Blanks must not use up the budget for what can be seen.
    if len(text) > _LONG_TEXT:
        text = rewritten(text, kinds, _LONG_BLANK, lambda run: "\n" if "\n" in run else " ")
    if b"c" in kinds:
        text = _CONTROLS.sub("", text)
    text = "\n".join(filter(None, map(str.strip, text.splitlines())))
    return re.sub(r"  [ \t]+", "  ", text) if "   " in text else text


def read_body(parts: list[Part]) -> Body:
    body = Body()
    sources = _sort_parts(parts, body)
    share = limits.fair_share([len(data) for _, data in sources], limits.MAX_TEXT_BYTES)
    budget = Budget(limits.MAX_PAGE_WORK)
    texts = [
        "\n".join([_visible_text(part, piece, body, budget) for piece in cut(data, share)])
        for part, data in sources
    ]
    letters = limits.fair_share([len(text) for text in set(texts)], limits.MAX_TEXT_CHARS)
    if any(len(d) > share for _, d in sources) or any(len(text) > letters for text in texts):
        body.findings.append(limits.LIMIT_TEXT)
        texts = [limits.both_ends(text, letters) for text in texts]
    body.text = "\n".join(filter(None, dict.fromkeys(texts)))
    if len(texts) > 1:
        body.views += _views([part for part, _ in sources], texts)
    if len(body.attachments) > limits.MAX_ATTACHMENTS:
        body.findings.append(limits.LIMIT_ATTACHMENTS)
        body.attachments.sort(key=lambda attachment: -len(attachment.data))
        del body.attachments[limits.MAX_ATTACHMENTS :]
    if body.files:
        body.findings += file_evidence(body.files, body.text)
        body.file_types = _types(body.files, body.attachments)
    return body


def _sort_parts(parts: list[Part], body: Body) -> list[tuple[Part, bytes]]:
    """File the attachments in `body`, and give back the parts that are shown as text."""
    sources: list[tuple[Part, bytes]] = []
    zip_entries = 0
    for part in parts:
        shown = _is_shown(part, is_first=not sources)
        shown = shown and not type_by_bytes(part.data, labelled_text=True)
        if part.file_name or not (shown or part.media_type == _RETURNED_HEADER):
            zip_entries += zips.count_entries(part.data) if part.data.startswith(b"PK") else 0
            seen = part.data if zip_entries <= MAX_ZIP_ENTRIES else part.data[:HEAD_BYTES]
            body.files.append(identify(part.file_name, seen, part.media_type.startswith("text/")))
            kind = kind_for(body.files[-1])
            # Many programs label any file as plain text.
            shown = shown and (_is_html(part) or kind in (None, "txt", "csv", "eml"))
            if kind and not shown:
                data = with_known_charset(part.data, part.charset if kind in _TEXT_KINDS else "")
                body.attachments.append(Attachment(kind, part.file_name, data))
        if shown and _is_html(part):
            markup, pictures = take_data_uris(part.data)
            body.attachments += pictures
            sources.append((part, markup))
        elif shown:
            sources.append((part, part.data))
    return sources


def _is_html(part: Part) -> bool:
    return part.media_type == "text/html"


def _is_shown(part: Part, is_first: bool) -> bool:
    """Whether mail programs show the part's text in the message itself."""
    if not part.file_name:
        return part.media_type.startswith("text/") and part.media_type not in _NEVER_SHOWN
    if _is_html(part):
        return is_first or part.alternative
    return part.media_type == "text/plain" or part.file_name.lower().endswith(".txt")


def _types(files: list[File], attachments: list[Attachment]) -> list[str]:
    archives = [attachment.data for attachment in attachments if attachment.kind == "zip"]
    zipped = [file for data in archives[:MAX_ZIPS_LISTED] for file in files_in_zip(data)]
    return list(dict.fromkeys(kind for file in files + zipped for kind in file.types))


def cut(data: bytes, limit: int) -> list[bytes]:
    """Both ends, cut at line ends where there are any, so that no character is split.

    They are read apart: an element left open in the first must not hide the second.
    """
    if len(data) <= limit:
        return [data]
    head, tail = data[: limit // 6 * 4], data[len(data) - limit // 6 * 2 :]
    if b"\0" in head[:100]:  # UTF-16, whose line ends are two bytes and whose BOM comes once
        return [head + tail]
    head_end, tail_start = head.rfind(b"\n", len(head) // 2), tail.find(b"\n", 0, len(tail) // 2)
    return [head[: head_end + 1 or None], tail[tail_start + 1 :]]


def _visible_text(part: Part, data: bytes, body: Body, budget: Budget) -> str:
    text = to_text(data, part.charset)
    if _is_html(part):
        page = render(text, budget)
        body.links += page.links
        body.findings += page.findings
        body.tags |= page.tags
        body.hidden_text = (body.hidden_text + page.hidden_text)[: limits.MAX_TEXT_CHARS]
        views = (limits.both_ends(tidy(view), limits.MAX_TEXT_CHARS) for view in page.views)
        body.views = (*body.views, *views)[: limits.MAX_VIEWS]
        body.codes += page.codes
        body.remote_pictures += page.remote_pictures
        if part.file_name and page.asks_for_password:
            body.files.append(File(part.file_name, "html", password_form=True))
        text = page.text
    elif codes := codes_in_text(text, budget):
        body.codes += codes
        body.links += [link for code in codes for link in links_to(code)]
    return tidy(text)


def _views(parts: list[Part], texts: list[str]) -> tuple[str, ...]:
    """The HTML and the plain alternative apart, if they say different things."""
    alternatives = [(_is_html(p), t) for p, t in zip(parts, texts, strict=True) if p.alternative]
    rich = "\n".join(text for is_html, text in alternatives if is_html)[: limits.MAX_TEXT_CHARS]
    plain = "\n".join(text for is_html, text in alternatives if not is_html)[
        : limits.MAX_TEXT_CHARS
    ]
    if not rich or not plain or rich == plain:
        return ()
    a, b = letters_of(_URL.sub("", rich)), letters_of(_URL.sub("", plain))
    return () if _mostly_within(a, b) and _mostly_within(b, a) else (rich, plain)


def _mostly_within(text: str, other: str) -> bool:
    starts = (len(text) * i // _PROBES for i in range(_PROBES))
    return sum(text[at : at + _PROBE_LETTERS] in other for at in starts) * 2 > _PROBES
