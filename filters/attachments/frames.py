"""Decodes a picture into frames as a reader sees them: upright, opaque, of a bounded size.

Each frame is paid for by its header before it is decoded, so a pixel bomb costs nothing.
"""

import itertools
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageFile, ImageOps

from filters.attachments.budget import Budget
from filters.attachments.content import DAMAGED, OVER_BUDGET, TOO_LARGE
from filters.attachments.formats import MAX_PIXELS, OutOfBudget, PictureFile, is_icon

SHORT_SIDE = 1000  # a frame is reduced by whole factors, while its short side stays above this
MAX_FRAME_PIXELS = 8_000_000  # and further, until it is within this
MAX_SIDE = 65_535  # as in JPEG and GIF
FRAME_WORK = 0.3
MEGABYTE_WORK = 15
SCAN_WORK = 0.5  # a megapixel, for each pass of a progressive JPEG
BACKDROPS = (255, 0, 128)
_NEAR = 48  # shades of grey

# Browsers show as much as there is of a file that was cut short, so spammers could cut theirs.
ImageFile.LOAD_TRUNCATED_IMAGES = True

Mode = Literal["L", "RGB"]


@dataclass(frozen=True)
class _Decoder:
    max_pixels: int  # what it can decode in about 200 MB
    megapixel_work: float


_JPEG = _Decoder(MAX_PIXELS, 5)  # reduces as it decodes
_DECODERS = {"JPEG": _JPEG, "MPO": _JPEG, "WEBP": _Decoder(13_000_000, 30)}
_OTHER = _Decoder(25_000_000, 20)


class Frames:
    """One pass over the numbers of a picture's frames or pages, while the budget lasts.

    A fault ends the pass and is noted in `fault`; the frames before it stand.
    """

    _image: Image.Image

    def __init__(self, data: bytes, mode: Mode, budget: Budget) -> None:
        self._data, self._mode, self._budget = data, mode, budget
        self._file = PictureFile(data, budget)
        self.fault = ""
        self.animated = False

    def __iter__(self) -> Iterator[int]:
        with self._noting_faults():
            if not self._budget.take(FRAME_WORK + len(self._data) / 1e6 * MEGABYTE_WORK):
                return
            image = self._image = self._file.open()
            # The later frames of a camera's JPEG are previews and depth maps.
            if image.format != "MPO" and not is_icon(image.size):
                self.animated = getattr(image, "is_animated", False)
            for index in itertools.count() if self.animated else [0]:
                try:
                    image.seek(index)
                except EOFError:
                    return
                if not self._budget.take(self._frame_work()):
                    return
                yield index

    @property
    def duration(self) -> float:
        """How long this frame shows, in milliseconds; 0 if the file does not say."""
        return float(self._image.info.get("duration", 0))

    def picture(self) -> Image.Image | None:
        """The current frame; None if it is damaged."""
        image = self._image
        with self._noting_faults():
            factor = _reduction(image)
            image.draft(self._mode, (max(1, image.width // factor), max(1, image.height // factor)))
            return flattened(image, self._mode, _reduction(image))
        return None

    def _frame_work(self) -> float:
        image = self._image
        decoder = _DECODERS.get(image.format or "", _OTHER)
        if image.info.get("progressive"):  # keeps every coefficient until the last pass
            passes = self._data.count(b"\xff\xda")
            decoder = _Decoder(_OTHER.max_pixels, decoder.megapixel_work + SCAN_WORK * passes)
        pixels = image.width * image.height
        if pixels > decoder.max_pixels or max(image.size) > MAX_SIDE:
            raise Image.DecompressionBombError
        return FRAME_WORK + pixels / 1e6 * decoder.megapixel_work

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
            if self._file.cut_short and not self.fault:
                self.fault = DAMAGED
        except OutOfBudget:
            self.fault = OVER_BUDGET
        except (Image.DecompressionBombError, Image.DecompressionBombWarning):
            self.fault = TOO_LARGE
        except Exception:  # Pillow's decoders raise many kinds
            self.fault = DAMAGED


def _reduction(image: Image.Image) -> int:
    by_area = math.ceil(math.sqrt(image.width * image.height / MAX_FRAME_PIXELS))
    return max(by_area, min(image.size) // SHORT_SIDE)


def flattened(image: Image.Image, mode: Mode, reduce_by: int = 1) -> Image.Image:
    """The current frame with its transparency, palette, depth and EXIF rotation undone."""
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    transparent = image.has_transparency_data
    plain = "RGBA" if transparent else mode
    frame = image if image.mode == plain else image.convert(plain)
    frame = frame.reduce(reduce_by)  # always a copy, which outlives the next seek
    if transparent:
        opaque = Image.new("RGB", frame.size, (_backdrop(frame),) * 3)
        opaque.paste(frame, mask=frame)
        opaque.info = frame.info
        frame = opaque.convert(mode)
    try:
        ImageOps.exif_transpose(frame, in_place=True)
    except Exception:  # viewers show a picture whose EXIF is damaged
        return frame
    return frame


def _backdrop(frame: Image.Image) -> int:
    """The shade that hides least: white text needs a dark one, and black text a light one."""
    shades = frame.convert("L").histogram(frame.getchannel("A"))
    return min(BACKDROPS, key=lambda shade: sum(shades[max(0, shade - _NEAR) : shade + _NEAR]))
