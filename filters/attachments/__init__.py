"""Reads what attachments show: the text of pictures, PDFs and .docx files, and QR codes.

`extraction.Extractor` does the work. This module only sorts mail into the fast lane and the
slow one, and imports nothing heavy until a message has a picture.
"""

from collections.abc import Sequence

from filters.attachments.budget import Budget
from filters.message import Attachment

# No icon needs more, and the header of a larger file could itself be slow to parse.
MAX_ICON_BYTES = 64 * 1024
MAX_ICONS = 32
ICON_HEADERS_WORK = 5


def is_costly(attachments: Sequence[Attachment]) -> bool:
    """Whether reading these may need OCR or a document parser. Signature icons do not."""
    if not attachments:
        return False
    if len(attachments) > MAX_ICONS or any(
        a.kind != "picture" or len(a.data) > MAX_ICON_BYTES for a in attachments
    ):
        return True
    from filters.attachments.formats import declared_size, is_icon

    budget = Budget(ICON_HEADERS_WORK)
    sizes = (declared_size(a.data, budget) for a in attachments)
    return not all(size and is_icon(size) for size in sizes)
