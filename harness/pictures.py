"""Pictures as files, and mail that carries them."""

import io
from email.message import EmailMessage
from typing import Any

import numpy as np
import zxingcpp
from PIL import Image


def qr_code(payload: str, module: int = 4, border: bool = True) -> Image.Image:
    code = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode)
    return Image.fromarray(np.array(code.to_image(scale=module, add_quiet_zones=border)))


def encoded(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def mail_with(*files: bytes, subject: str = "", body: str = "") -> bytes:
    message = EmailMessage()
    message["From"], message["To"] = "sender@example.org", "user@example.net"
    message["Subject"] = subject
    message.set_content(body)
    for file in files:
        message.add_attachment(file, "application", "octet-stream")
    return message.as_bytes()
