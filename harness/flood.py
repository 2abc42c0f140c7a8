"""The two sides of a picture flood: adverts that are all picture, and good mail with a logo."""

from PIL import Image, ImageDraw, ImageFont

from harness.pictures import encoded, mail_with
from harness.samples import PATCH_NOTE, PILL_ADVERT


def _lettered(text, size):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).multiline_text((20, 20), text, "black", ImageFont.load_default(20))
    return encoded(image, "PNG")


def advert(number):
    """No two have the same picture, so no cache helps."""
    return mail_with(_lettered(f"{PILL_ADVERT}\nOffer {number}", (760, 300)), subject="Hello")


def with_logo(number, subject="Re: the parser patch", body=PATCH_NOTE, size=(260, 70)):
    return mail_with(_lettered(f"Workshop {number}", size), subject=subject, body=body)
