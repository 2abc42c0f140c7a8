"""The two steps of reading one picture: a cheap glance for QR codes and signs of text, then OCR.

Neither raises. The CNN, OpenCV and the OCR models are loaded by the first picture that needs
them, so a worker that sees only text and signature icons never pays for them.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageChops

from filters.attachments.budget import Budget
from filters.attachments.formats import is_icon
from filters.attachments.frames import Frames
from filters.attachments.qr import MAX_CODES, take_codes
from filters.networks.cnn_weights import CnnWeights

if TYPE_CHECKING:
    from filters.attachments.ocr import Ocr
    from filters.image_cnn import Bounds, ImageCnn, TextFound

    TextFrames = tuple[tuple[int, Bounds], ...]  # the frames worth OCR, and where their text is

GATE_WORK = 0.6
GATE_MEGAPIXEL_WORK = 22
MAX_OCR_FRAMES = 3
CROP_MARGIN = 0.15  # of the short side: the CNN may miss the end of a line
# Browsers show a frame this long when the file asks for none, and a reader needs no longer.
DEFAULT_FRAME_MS, ENOUGH_FRAME_MS = 100, 3000
_THUMBNAIL = (48, 48)
_SAME_SHADE = 12


@dataclass(frozen=True)
class Glance:
    qr: tuple[str, ...] = ()
    text_frames: "TextFrames" = ()
    text_windows: int = 0
    artificial: bool = False
    score: float | None = None  # the CNN's, if it looked
    fault: str = ""  # why the picture, or the rest of it, was skipped


class PictureReader:
    def __init__(self, weights: CnnWeights) -> None:
        self._weights = weights

    @cached_property
    def _cnn(self) -> "ImageCnn":
        import cv2

        from filters.image_cnn import ImageCnn

        cv2.setNumThreads(1)
        return ImageCnn.of(self._weights)

    @cached_property
    def _ocr(self) -> "Ocr":
        from filters.attachments.ocr import Ocr

        return Ocr()

    def glance(self, data: bytes, needs_ocr: bool, budget: Budget) -> Glance:
        """Read the QR codes. Unless the text is known, ask the CNN which frames carry any."""
        codes: list[str] = []
        found: dict[int, TextFound] = {}
        shown: dict[int, float] = {}
        frames = Frames(data, "L", budget)
        kept, thumbnail = 0, None
        for index in frames:
            frame = frames.picture()
            if frame is None:
                break
            small = frame.resize(_THUMBNAIL, Image.Resampling.BOX) if frames.animated else None
            if not _alike(small, thumbnail):
                kept, thumbnail = index, small
                codes += take_codes(frame, budget)
                if needs_ocr and not is_icon(frame.size) and budget.take(_gate_work(frame)):
                    found[index] = self._cnn.examine(np.asarray(frame))
            shown[kept] = shown.get(kept, 0) + (frames.duration or DEFAULT_FRAME_MS)
        ranked = sorted(found, key=lambda i: -found[i].windows * min(shown[i], ENOUGH_FRAME_MS))
        best = sorted(ranked[:MAX_OCR_FRAMES])
        return Glance(
            qr=tuple(dict.fromkeys(codes))[:MAX_CODES],
            text_frames=tuple((i, found[i].bounds) for i in best if found[i].windows),
            text_windows=max((text.windows for text in found.values()), default=0),
            artificial=any(text.is_artificial for text in found.values()),
            score=max((text.score for text in found.values()), default=None),
            fault=frames.fault,
        )

    def read(self, data: bytes, text_frames: "TextFrames", budget: Budget) -> str:
        """The text of these frames. What an earlier frame said is not repeated."""
        lines: list[str] = []
        to_come = dict(text_frames)
        frames = Frames(data, "RGB", budget)
        for index in frames:
            if index in to_come and (frame := frames.picture()):
                with budget.part(1 / len(to_come)) as part:
                    read = self._ocr.read(np.asarray(_cropped(frame, to_come.pop(index))), part)
                lines += [line for line in read if line not in lines]
            if not to_come:
                break
        return "\n".join(lines)


def _cropped(frame: Image.Image, bounds: "Bounds") -> Image.Image:
    size = np.array(frame.size * 2)
    margin = CROP_MARGIN * min(frame.size) * np.array([-1, -1, 1, 1])
    left, top, right, bottom = np.clip(size * bounds + margin, 0, size)
    return frame.crop((left, top, right, bottom))


def _gate_work(frame: Image.Image) -> float:
    from filters.image_cnn import first_scale

    megapixels = frame.width * frame.height / 1e6
    return GATE_WORK + megapixels * first_scale(*frame.size) ** 2 * GATE_MEGAPIXEL_WORK


def _alike(one: Image.Image | None, other: Image.Image | None) -> bool:
    if one is None or other is None:
        return False
    return bool(np.asarray(ImageChops.difference(one, other)).max() < _SAME_SHADE)
