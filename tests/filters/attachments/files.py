"""Sample files, and mail that carries them."""

import lzma
import struct
import zlib
from email.message import EmailMessage
from pathlib import Path

from filters.reading import read_message

LOAN = "无抵押贷款，黑户可做，不看征信，当天放款，额度最高五十万，加微信联系李经理马上办理。"
PROGRAM = b"MZ\x90\0" + bytes(60)
SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return lzma.decompress((SAMPLES / f"{name}.xz").read_bytes())


def message_with(files, body="See attached.", label="application/octet-stream", **parameters):
    mail = EmailMessage()
    mail.set_content(body)
    for name, data in files.items():
        mail.add_attachment(data, *label.split("/"), filename=name or None, params=parameters)
    return read_message(mail.as_bytes())


def content_of(reader, files, **options):
    message = message_with(files, **options)
    return reader.read(message.attachments, message)


def text_of(content):
    return "".join("".join(content.documents).split())


def solid_rar(files, locked=False):
    """RAR 4, with the files stored. No free program writes the format."""

    def block(kind, flags, fields):
        rest = struct.pack("<BHH", kind, flags, 7 + len(fields)) + fields
        return struct.pack("<H", zlib.crc32(rest) & 0xFFFF) + rest

    archive = b"Rar!\x1a\x07\0" + block(0x73, 0x8, bytes(6))
    for number, (name, data) in enumerate(files.items()):
        sizes = struct.pack("<IIBI", len(data), len(data), 2, zlib.crc32(data))
        fields = sizes + struct.pack("<IBBHI", 0x21 << 16, 29, 0x30, len(name), 0x20)
        flags = 0x8000 | 0x10 * bool(number) | 0x4 * locked
        archive += block(0x74, flags, fields + name.encode()) + data
    return archive
