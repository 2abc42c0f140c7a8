"""Prints the text, link targets and pictures of a PDF's first pages, with PDFium.

Runs in a child process. A page's text and links are printed before the page is rendered, so they
survive the process's death.
"""

import ctypes
import io
import math
from typing import Any

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from filters.attachments.children.protocol import emit, serve

TEXT_PAGES = 3
RENDERED_PAGES = 2
MAX_PAGE_CHARACTERS = 20_000
MIN_PAGE_CHARACTERS = 50  # fewer is a page number, or a decoy above a pictured advert
PICTURE_SHARE = 0.3  # of a page, from which a picture may be what the page says
PAGE_PIXELS = 1_500_000
MAX_PAGE_SIDE = 8000
MAX_PAGE_LINKS = 200
MAX_URL_BYTES = 8192


def parse(data: bytes) -> None:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        emit(locked=error.err_code == raw.FPDF_ERR_PASSWORD)
        raise
    pages = [document[number] for number in range(min(len(document), TEXT_PAGES))]
    texts = []
    for page in pages:
        texts.append(page.get_textpage().get_text_bounded()[:MAX_PAGE_CHARACTERS].strip())
        emit(text=texts[-1].replace("\r\n", "\n"), urls=_link_targets(document, page))
    for page, text in zip(pages[:RENDERED_PAGES], texts, strict=False):
        largest = _largest_picture(page)
        needs_ocr = len(text) < MIN_PAGE_CHARACTERS or largest >= PICTURE_SHARE
        if needs_ocr or page is pages[0]:
            emit(picture=_rendered(page, in_colour=needs_ocr), needs_ocr=needs_ocr)


def _link_targets(document: Any, page: Any) -> list[str]:
    urls: list[str] = []
    position, link = ctypes.c_int(), raw.FPDF_LINK()
    while len(urls) < MAX_PAGE_LINKS and raw.FPDFLink_Enumerate(page, position, link):
        url = ctypes.create_string_buffer(MAX_URL_BYTES)
        raw.FPDFAction_GetURIPath(document, raw.FPDFLink_GetAction(link), url, MAX_URL_BYTES)
        if url.value:
            urls.append(url.value.decode(errors="replace"))
    return urls


def _largest_picture(page: Any) -> float:
    pictures = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    bounds = (picture.get_bounds() for picture in pictures)
    area = max(((right - left) * (top - low) for left, low, right, top in bounds), default=0)
    return float(area / math.prod(page.get_size()))


def _rendered(page: Any, in_colour: bool) -> bytes:
    size = page.get_size()
    scale = min(math.sqrt(PAGE_PIXELS / math.prod(size)), MAX_PAGE_SIDE / max(size))
    file = io.BytesIO()
    page.render(scale=scale, grayscale=not in_colour).to_pil().save(file, "JPEG", quality=90)
    return file.getvalue()


if __name__ == "__main__":
    Image.preinit()
    serve(parse)
