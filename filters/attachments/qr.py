"""Reads the QR codes in a picture, with zxing-cpp."""

import numpy as np
import zxingcpp
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from filters.attachments.budget import Budget

MIN_SIDE = 21  # the smallest code, at one pixel a module
MAX_CODES = 8
MEGAPIXEL_WORK = 6
# The search compares every two marks like a code's corners, and each mark is made of edges.
EDGE_PAIR_WORK = 3.5e-9
MAX_WORK = 300
BUDGET_SHARE = 0.5
_EDGE = 24  # shades of grey
_SAMPLED_ROWS = 13
_BLACK = 40
_QR_ONLY = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)

Grey = NDArray[np.uint8]


def take_codes(frame: Image.Image, budget: Budget) -> list[str]:
    """The payloads in a grey frame, which is searched at a reduced size if the budget is short.

    Each code is painted out of the frame, since the CNN would take it for text.
    """
    factor, reduced = 1, frame
    with budget.part(BUDGET_SHARE) as part:
        while min(reduced.size) >= MIN_SIDE:
            grey = np.asarray(reduced)
            if (work := _work(grey)) <= MAX_WORK and part.take(work):
                break
            factor, reduced = factor * 2, reduced.reduce(2)
        else:
            return []
    codes = _decode(grey) or _decode_borderless(grey)
    for at in (code.position for code in codes):
        corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        ImageDraw.Draw(frame).polygon([(c.x * factor, c.y * factor) for c in corners], 255)
    return list(dict.fromkeys(code.text for code in codes))[:MAX_CODES]


def _work(grey: Grey) -> float:
    rows = grey[::_SAMPLED_ROWS].astype(np.int16)
    edges = float(np.mean(np.abs(np.diff(rows)) >= _EDGE)) * grey.size
    return grey.size / 1e6 * MEGAPIXEL_WORK + edges**2 * EDGE_PAIR_WORK


def _decode(grey: Grey, try_invert: bool = True) -> list[zxingcpp.Barcode]:
    plain = zxingcpp.TextMode.Plain
    return zxingcpp.read_barcodes(grey, _QR_ONLY, try_invert=try_invert, text_mode=plain)


def _decode_borderless(grey: Grey) -> list[zxingcpp.Barcode]:
    """A code set straight on a photograph gets its white border once all but black is white."""
    if grey.min() > _BLACK:
        return []
    return _decode((grey > _BLACK).view(np.uint8) * np.uint8(255), try_invert=False)
