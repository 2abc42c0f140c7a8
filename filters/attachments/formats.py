"""Opens a picture's header, in the formats that mail programs show and no others.

Pillow knows dozens more, some through outside programs; a sender must not reach those.
"""

import io
import warnings

from PIL import Image

from filters.attachments.budget import Budget

FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF")
MAX_ICON_SIDE = 128
MIN_TEXT_SIDE = 8  # anything thinner is a spacer or a rule
MAX_PIXELS = 65_000_000
OPEN_WORK, READ_WORK = 0.05, 0.004

# A later frame of a GIF can enlarge the canvas, which Pillow allocates before we see its size.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
warnings.filterwarnings("ignore", module=r"PIL\.")
warnings.filterwarnings("error", category=Image.DecompressionBombWarning)


class OutOfBudget(Exception):
    pass


class PictureFile(io.BytesIO):
    """Charges for each read: Pillow walks chunks in Python, and a file can hold millions."""

    def __init__(self, data: bytes, budget: Budget) -> None:
        super().__init__(data)
        self._budget = budget
        self.cut_short = False

    def read(self, size: int | None = -1, /) -> bytes:
        if not self._budget.take(READ_WORK):
            raise OutOfBudget
        piece = super().read(size)
        if size and not piece:
            self.cut_short = True
        return piece

    def open(self) -> Image.Image:
        """Parse the header only. Raises OutOfBudget, or whatever Pillow does on a damaged file."""
        return Image.open(self, formats=FORMATS)


def declared_size(data: bytes, budget: Budget) -> tuple[int, int] | None:
    """Width and height by the header; None if that is damaged or too long."""
    try:
        return PictureFile(data, budget).open().size if budget.take(OPEN_WORK) else None
    except Exception:  # Pillow's parsers raise many kinds
        return None


def is_icon(size: tuple[int, int]) -> bool:
    """Too small to carry an advert's text."""
    return max(size) <= MAX_ICON_SIDE or min(size) < MIN_TEXT_SIDE
