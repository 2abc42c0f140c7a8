"""Pictures for the tests. Chinese needs Debian's fonts-wqy-microhei."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from sklearn.datasets import load_sample_image

from filters.message import Attachment
from tests import needs

FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
ADVERT = ("本公司优惠代开各类发票", "验证后付款欢迎来电咨询")


def font_path():
    if not FONT.exists():
        needs.missing("fonts-wqy-microhei is not installed")
    return FONT


def written(lines=ADVERT, mode="RGB", ground="white", ink="black", size=24, canvas=(340, 140)):
    image = Image.new(mode, canvas, ground)
    font = ImageFont.truetype(font_path(), size)
    ImageDraw.Draw(image).multiline_text((20, 20), "\n".join(lines), ink, font, spacing=size * 0.7)
    return image


def photograph(size=(640, 427)):
    return Image.fromarray(load_sample_image("flower.jpg")).resize(size)


def pictures(*files):
    return [Attachment("picture", "", file) for file in files]


def symbols(content):
    return {evidence.symbol for evidence in content.evidence}
