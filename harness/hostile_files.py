"""Small files built to cost a reader much time or memory."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterable

import numpy as np
from PIL import Image

from harness.pictures import encoded, qr_code

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_MEGABYTE = 1024 * 1024


def _chunk(kind: bytes, body: bytes = b"") -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def blank_png(side: int, empty_chunks: int = 0) -> bytes:
    packer, row = zlib.compressobj(1), bytes(1 + (side + 7) // 8)
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    padding = _chunk(b"paDd") * empty_chunks
    return b"\x89PNG\r\n\x1a\n" + header + padding + _chunk(b"IDAT", pixels) + _chunk(b"IEND")


def long_gif(frames: int, side: int) -> bytes:
    """Each frame changes one pixel of the canvas."""
    screen = b"GIF89a" + struct.pack("<HHBBB", side, side, 0x80, 0, 0) + b"\0\0\0\xff\xff\xff"
    dots = (struct.pack("<BHHHHB", 0x2C, n % side, n // side, 1, 1, 0) for n in range(frames))
    return screen + b"".join(dot + b"\x02\x02\x4c\x01\x00" for dot in dots) + b";"


def many_pass_jpeg(passes: int) -> bytes:
    whole = encoded(Image.new("L", (4000, 4000)), "JPEG", progressive=True)
    return whole[:-2] + whole[whole.rindex(b"\xff\xda") : -2] * passes + whole[-2:]


def qr_corners(side: int) -> bytes:
    corner = np.pad(np.asarray(qr_code("a", 2, border=False))[:14, :14], 2, constant_values=255)
    return encoded(Image.fromarray(np.tile(corner, (side // 18, side // 18))), "PNG")


def docx(body: Iterable[bytes], media: Iterable[bytes] = ()) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        with archive.open("word/document.xml", "w") as part:
            part.write(f'<w:document xmlns:w="{WORD}"><w:body>'.encode())
            part.writelines(body)
            part.write(b"</w:body></w:document>")
        for number, picture in enumerate(media):
            archive.writestr(f"word/media/image{number}.png", picture)
    return file.getvalue()


def docx_bomb(filler: bytes, megabytes: int, first: bytes = b"") -> bytes:
    return docx([first, *[filler * (_MEGABYTE // len(filler))] * megabytes])


def pdf(*pages: bytes) -> bytes:
    """A PDF with these content streams, and Helvetica as the font /F."""
    kids = b" ".join(b"%d 0 R" % (3 + 2 * number) for number in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids),
    ]
    for packed in map(zlib.compress, pages):
        objects.append(
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents %d 0 R/Resources"
            b"<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>" % (len(objects) + 2)
        )
        objects.append(
            b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(packed), packed)
        )
    file, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer<</Root 1 0 R/Size %d>>\nstartxref\n%d\n%%%%EOF\n"
    return file + table + trailer % (len(objects) + 1, len(file))


def endless_page() -> bytes:
    """Draws the whole page over, a hundred thousand times."""
    return b"0 0 m 595 842 l 595 0 l 0 842 l B\n" * 100_000
