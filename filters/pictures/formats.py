"""Opens a picture's header, in the formats that mail programs show and no others.

Pillow knows dozens more, some through outside programs; a sender must not reach those.
"""

import io

from PIL import Image

FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF")
MAX_ICON_SIDE = 128
MIN_TEXT_SIDE = 8  # anything thinner is a spacer or a rule


def open_picture(data: bytes) -> Image.Image:
    """Parse the header only. Raises whatever Pillow does on a damaged one."""
    return Image.open(io.BytesIO(data), formats=FORMATS)


def declared_size(data: bytes) -> tuple[int, int]:
    """Width and height by the header; (0, 0) if the picture will not open."""
    try:
        return open_picture(data).size
    except Exception:  # Pillow's parsers raise many kinds
        return (0, 0)


def is_icon(size: tuple[int, int]) -> bool:
    """Too small to carry an advert's text."""
    return max(size) <= MAX_ICON_SIDE or min(size) < MIN_TEXT_SIDE
