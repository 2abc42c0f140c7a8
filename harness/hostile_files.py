"""Small files built to cost a reader much time or memory."""

import io
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping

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


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def zip_bomb(megabytes: int, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Text files of 16 MB each."""
    text = b"word " * (16 * _MEGABYTE // 5)
    return zipped({f"{number}.txt": text for number in range(megabytes // 16)}, method)


def nested_zips(depth: int, width: int, innermost: bytes = b"word") -> bytes:
    """Each level holds `width` copies of the next."""
    for _ in range(depth):
        innermost = zipped({f"{number}": innermost for number in range(width)})
    return innermost


def stream_bomb(compress: Callable[[bytes], bytes], megabytes: int) -> bytes:
    return compress(b"word " * (megabytes * _MEGABYTE // 5))


def tar_of_many(files: int) -> bytes:
    return b"".join(tarfile.TarInfo(f"{number}.txt").tobuf() for number in range(files))


def xlsx_bomb(cells: int) -> bytes:
    """Every cell shows the same long string."""
    return zipped(
        {
            "xl/workbook.xml": b"<workbook/>",
            "xl/sharedStrings.xml": b"<sst><si><t>%s</t></si></sst>" % (b"word " * 6000),
            "xl/worksheets/sheet1.xml": b"<row>%s</row>" % (b'<c t="s"><v>0</v></c>' * cells),
        }
    )


def pptx_of_many(slides: int) -> bytes:
    slide = b"<sld>%s</sld>" % (b"<p/>" * 20_000)
    parts = {f"ppt/slides/slide{number}.xml": slide for number in range(slides)}
    return zipped({"ppt/presentation.xml": b"<presentation/>", **parts})


def ods_bomb() -> bytes:
    """One cell, to be repeated a million million times."""
    cell = b'<table-cell number-columns-repeated="1000000"><text:p>word</text:p></table-cell>'
    content = (
        b'<table-row xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"'
        b' number-rows-repeated="1000000">%s</table-row>' % cell
    )
    parts = {"mimetype": b"application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
    return zipped(parts, zipfile.ZIP_STORED)


def rtf(body: bytes) -> bytes:
    return b"{\\rtf1\\ansi " + body + b"}"


def endless_ole() -> bytes:
    """A Word file whose chain of directory sectors leads back to itself."""
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16)
    header += struct.pack("<5H6x10I", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, 1, 1, 1, 2**31, 0)
    name = "WordDocument\0".encode("utf-16-le")
    entry = name.ljust(64, b"\0") + struct.pack("<HB", len(name), 2)
    return header.ljust(512, b"\xff") + struct.pack("<I", 1) * 128 + entry.ljust(512, b"\0")


def tnef(*attributes: tuple[int, bytes]) -> bytes:
    fields = (
        struct.pack("<BII", 1, key, len(value)) + value + b"\0\0" for key, value in attributes
    )
    return b"\x78\x9f\x3e\x22\1\0" + b"".join(fields)


def calendar(*lines: bytes) -> bytes:
    return b"\r\n".join([b"BEGIN:VCALENDAR", b"BEGIN:VEVENT", *lines, b"END:VEVENT", b""])
