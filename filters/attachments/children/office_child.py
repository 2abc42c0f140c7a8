"""Prints the text, link targets and largest pictures of a .doc, .xls, .xlsb, .ppt or RTF file.

Runs in a child process. `anydoc.to_document` is the library's local parser; its hosted service
is reached only through other calls, which we never make.
"""

import re
from collections.abc import Iterable, Iterator

import anydoc

from filters.attachments.children.protocol import emit, serve
from filters.attachments.limits import MAX_CHARACTERS, MAX_MEMBER_BYTES, MAX_PICTURES, MAX_URLS

# anydoc gives no links for .xls and .ppt. Both keep a link's target in UTF-16, and .xls keeps
# the argument of HYPERLINK() as a string token: 0x17, its length, and a flag.
_WIDE_URL = re.compile(rb"h\0t\0t\0p\0(?:s\0)?:\0/\0/\0(?:[!-~]\0){1,2000}")
_FORMULA_URL = re.compile(rb"\x17.\0(https?://[!-~]{1,255})", re.DOTALL)


def parse(data: bytes) -> None:
    urls = [url.decode("utf-16-le") for url in _WIDE_URL.findall(data)]
    urls += [url.decode() for url in _FORMULA_URL.findall(data)]
    emit(urls=list(dict.fromkeys(urls))[:MAX_URLS])
    try:
        document = anydoc.to_document(data)
    except anydoc.EncryptedError:
        emit(locked=True)
        raise
    pictures = [a.data for a in document.assets if a.media_type.startswith("image/")]
    pictures = [picture for picture in pictures if len(picture) <= MAX_MEMBER_BYTES]
    for picture in sorted(pictures, key=len, reverse=True)[:MAX_PICTURES]:
        emit(picture=picture)
    room = MAX_CHARACTERS
    notes = [block for note in document.notes for block in note.blocks]
    for paragraph in _paragraphs(document.blocks + notes):
        urls = []
        text = _text(paragraph, urls)[:room]
        emit(text=text, urls=urls[:MAX_URLS])
        room -= len(text)
        if not room:
            break


def _paragraphs(blocks: Iterable[anydoc.Block]) -> Iterator[list[anydoc.Inline]]:
    for block in blocks:
        if block.content:
            yield block.content
        yield from _paragraphs(block.blocks or ())
        for item in block.list.items if block.list else ():
            yield from _paragraphs(item.blocks)
        for row in block.table.grid if block.table else ():
            yield from _paragraphs(b for slot in row if slot.cell for b in slot.cell.blocks)


def _text(inlines: Iterable[anydoc.Inline], urls: list[str]) -> str:
    """The words of a paragraph. The targets of its links are added to `urls`."""
    pieces = []
    for inline in inlines:
        if inline.target:
            urls.append(inline.target.value)
        pieces.append("\n" if inline.kind == "line_break" else inline.text or "")
        pieces.append(_text(inline.content or (), urls))
    return "".join(pieces)


if __name__ == "__main__":
    serve(parse)
