"""However an advert is stored or laid out, its text is read."""

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from harness.pictures import encoded, qr_code
from tests.filters.attachments.drawing import ADVERT, photograph, pictures, symbols, written

TEXT = "\n".join(ADVERT)
URL = "https://pay.example.com/a?b=1"


def read(reader, file):
    content = reader.read(pictures(file))
    assert symbols(content) <= {"IMAGE_TEXT", "QR_CODE"}
    return content.images[0]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("PNG", "P"),
        ("PNG", "1"),
        ("WEBP", "RGB"),
        ("BMP", "RGB"),
        ("TIFF", "CMYK"),
        ("GIF", "P"),
    ],
)
def test_format_and_mode(reader, kind, mode):
    assert read(reader, encoded(written().convert(mode, dither=0), kind)).text == TEXT


def test_sixteen_bit_grey(reader):
    shades = np.asarray(written(mode="L", ground=230, ink=40), np.uint16) * 256
    assert read(reader, encoded(Image.fromarray(shades), "PNG")).text == TEXT


@pytest.mark.parametrize("colour", ["black", "white", "gray"])
def test_text_in_the_alpha_channel_alone(reader, colour):
    image = Image.new("RGB", written().size, colour)
    image.putalpha(written(mode="L", ground=0, ink=255))
    assert read(reader, encoded(image, "PNG")).text == TEXT


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_exif_orientation(reader, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 5  # mirrored too, which OCR could not undo
    stored = written().transpose(Image.Transpose.TRANSPOSE)
    assert read(reader, encoded(stored, kind, exif=exif)).text == TEXT


@pytest.mark.parametrize("degrees", [12, 90, 180, 270])
def test_turned_text(reader, degrees):
    turned = written().rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    assert read(reader, encoded(turned, "PNG")).text == TEXT


def test_columns_are_read_from_the_right(reader):
    rows = [f"{left}　　{right}" for right, left in zip(*ADVERT, strict=True)]
    image = Image.new("RGB", (140, 340), "white")
    for number, row in enumerate(rows):
        image.paste(written([row]).crop((0, 22, 140, 49)), (0, 20 + 27 * number))
    assert read(reader, encoded(image, "PNG")).text == TEXT


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG", "TIFF"])
def test_advert_in_a_later_frame(reader, kind):
    decoys = [photograph(written().size).rotate(9 * n) for n in range(12)]
    frames = [*decoys[1:9], written(), *decoys[9:]]
    file = encoded(decoys[0], kind, save_all=True, append_images=frames, duration=100)
    assert read(reader, file).text == TEXT


def test_the_frame_that_stays_beats_wordier_flashes(reader):
    flashes = [written([f"{word} " * 6] * 4, size=15) for word in ("one", "tree", "mile", "salt")]
    durations = [20, 20, 20, 20, 5000]
    file = encoded(flashes[0], "GIF", append_images=[*flashes[1:], written()], duration=durations)
    assert TEXT in read(reader, file).text


def test_tall_poster_is_read_from_end_to_end(reader):
    poster = Image.new("RGB", (400, 6000), "white")
    poster.paste(written(ADVERT[:1]), (0, 0))
    poster.paste(written(ADVERT[1:]), (0, 5900))
    assert read(reader, encoded(poster, "PNG")).text == TEXT


@pytest.mark.parametrize("width", [600, 500, 450, 400])
def test_narrow_type_loses_no_letters(reader, width):
    text = "Little pills at wholesale prices, call toll free"
    line = written([text], canvas=(600, 70)).resize((width, 70))
    assert read(reader, encoded(line, "PNG")).text == text


def test_one_line_banner(reader):
    banner = written(ADVERT[:1], size=14, canvas=(3000, 60)).crop((0, 19, 3000, 37))
    assert read(reader, encoded(banner, "PNG")).text == ADVERT[0]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF"])
def test_a_file_cut_short_is_read_as_a_browser_shows_it(reader, kind):
    image = photograph((340, 600))
    image.paste(written())
    file = encoded(image, kind, interlace=False)
    content = reader.read(pictures(file[: len(file) * 3 // 4]))
    assert content.images[0].text == TEXT
    assert "ATTACHMENT_DAMAGED" in symbols(content)


def test_qr_code_alone_adds_no_points(reader):
    content = reader.read(pictures(encoded(qr_code(URL, 8), "PNG")))
    assert content.images[0].qr == (URL,)
    assert "QR_CODE" in symbols(content)
    assert sum(evidence.score for evidence in content.evidence) == 0


def on_photograph(code):
    image = photograph((1600, 1200)).point(lambda shade: 60 + shade * 0.6)
    image.paste(code, (100, 900))
    return image


def in_alpha(code):
    image = Image.new("RGBA", code.size)
    image.putalpha(ImageOps.invert(code))
    return image


@pytest.mark.parametrize(
    "image",
    [
        qr_code(URL, 1),
        ImageOps.invert(qr_code(URL)),
        in_alpha(qr_code(URL)),
        on_photograph(qr_code(URL)),
        on_photograph(qr_code(URL, border=False)),
    ],
    ids=["icon", "inverted", "alpha", "on a photograph", "borderless"],
)
def test_qr_code_is_found(reader, image):
    assert read(reader, encoded(image, "PNG")).qr == (URL,)
