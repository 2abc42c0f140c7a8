"""Reads what attachments show: the text, links and QR codes of pictures, documents and archives.

`extraction.Extractor` does the work. This module only sorts mail into the fast lane and the
slow one, and imports nothing heavy until a message has an attachment.
"""

from collections.abc import Sequence

from filters.attachments.budget import Budget
from filters.attachments.limits import MAX_QUICK_BYTES
from filters.message import Attachment

# No icon needs more, and the header of a larger file could itself be slow to parse.
MAX_ICON_BYTES = 64 * 1024
MAX_ICONS = 32
ICON_HEADERS_WORK = 5
MAX_QUICK_DOCUMENTS = 8
QUICK_WORK = 20


def is_costly(attachments: Sequence[Attachment]) -> bool:
    """Whether reading these may need OCR or a child process. Icons and small text files do not."""
    pictures = [a.data for a in attachments if a.kind == "picture"]
    documents = [a for a in attachments if a.kind != "picture"]
    if pictures and not _are_icons(pictures):
        return True
    return bool(documents) and not _are_quick(documents)


def _are_icons(pictures: Sequence[bytes]) -> bool:
    if len(pictures) > MAX_ICONS or any(len(data) > MAX_ICON_BYTES for data in pictures):
        return False
    from filters.attachments.formats import declared_size, is_icon

    budget = Budget(ICON_HEADERS_WORK)
    sizes = (declared_size(data, budget) for data in pictures)
    return all(size and is_icon(size) for size in sizes)


def _are_quick(documents: Sequence[Attachment]) -> bool:
    size = sum(len(document.data) for document in documents)
    if len(documents) > MAX_QUICK_DOCUMENTS or size > MAX_QUICK_BYTES:
        return False
    from filters.attachments.readers import is_quick

    budget = Budget(QUICK_WORK)
    return all(is_quick(document.kind, document.data, budget) for document in documents)
