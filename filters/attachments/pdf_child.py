"""Prints the first pages of the PDF on standard input, one JSON object a line.

Run as a script by `pdf.read_pdf`, with the CPU seconds it may use as its argument. A page's text
is printed before the page is rendered, so whatever was read survives the process's death.
"""

import base64
import io
import json
import math
import resource
import signal
import sys
from typing import Any

import pypdfium2
from PIL import Image

TEXT_PAGES = 3
RENDERED_PAGES = 2
MAX_PAGE_CHARACTERS = 20_000
MIN_PAGE_CHARACTERS = 50  # fewer is a page number, or a decoy above a pictured advert
PICTURE_SHARE = 0.3  # of a page, from which a picture may be what the page says
PAGE_PIXELS = 1_500_000
MAX_PAGE_SIDE = 8000
MAX_MEMORY = 300 * 1024 * 1024


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    data = sys.stdin.buffer.read()
    Image.preinit()
    signal.setitimer(signal.ITIMER_PROF, float(sys.argv[1]))  # its signal ends the process
    document = pypdfium2.PdfDocument(data)
    pages = [document[number] for number in range(min(len(document), TEXT_PAGES))]
    texts = []
    for page in pages:
        texts.append(page.get_textpage().get_text_bounded()[:MAX_PAGE_CHARACTERS].strip())
        _emit(text=texts[-1].replace("\r\n", "\n"))
    for page, text in zip(pages[:RENDERED_PAGES], texts, strict=False):
        largest = _largest_picture(page)
        needs_ocr = len(text) < MIN_PAGE_CHARACTERS or largest >= PICTURE_SHARE
        if needs_ocr or page is pages[0]:
            _emit(picture=_rendered(page), needs_ocr=needs_ocr)


def _largest_picture(page: Any) -> float:
    pictures = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    bounds = (picture.get_bounds() for picture in pictures)
    area = max(((right - left) * (top - low) for left, low, right, top in bounds), default=0)
    return float(area / math.prod(page.get_size()))


def _rendered(page: Any) -> str:
    size = page.get_size()
    scale = min(math.sqrt(PAGE_PIXELS / math.prod(size)), MAX_PAGE_SIDE / max(size))
    file = io.BytesIO()
    page.render(scale=scale).to_pil().save(file, "JPEG", quality=90)
    return base64.b64encode(file.getvalue()).decode()


def _emit(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


if __name__ == "__main__":
    main()
