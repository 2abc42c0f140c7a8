"""A set of legitimate pictures: screenshots, receipts, tickets, slides, charts, pages and photos.

They are drawn from the model-written texts in legitimate.txt, each twice in different looks.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from random import Random

from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.pictures import materials
from benchmarks.pictures.materials import photo_crop, typeface
from harness.pictures import encoded, qr_code

LOOKS = 2
PHOTOS = 60


def legitimate_pictures(rng: Random) -> Iterator[tuple[str, bytes]]:
    """Each picture with its kind."""
    draw = {"chat": _chat, "receipt": _receipt, "ticket": _ticket, "slide": _slide}
    draw |= {"screen": _screen, "chart": _chart, "page": _page}
    for row in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()[1:]:
        kind, *lines = row.split("|")
        for _ in range(LOOKS):
            face = rng.choice(materials.LATIN_FONTS if row.isascii() else materials.CHINESE_FONTS)
            image = draw[kind](rng, lines, face)
            yield kind, encoded(image, "JPEG" if kind == "receipt" else rng.choice(["PNG", "JPEG"]))
    for _ in range(PHOTOS):
        size = rng.choice([(640, 480), (800, 600), (600, 900), (1600, 1200)])
        yield "photograph", encoded(photo_crop(rng, size), "JPEG", quality=85)


def _write(
    image: Image.Image, lines: list[str], face: Path, size: int, at: tuple[int, int], ink: str
) -> None:
    text = "\n".join(lines)
    ImageDraw.Draw(image).multiline_text(at, text, ink, typeface(face, size), spacing=size * 0.8)


def _chat(rng: Random, lines: list[str], face: Path) -> Image.Image:
    image = Image.new("RGB", (750, 1334), "#ededed")
    draw, font = ImageDraw.Draw(image), typeface(face, 28)
    draw.text((30, 14), f"{rng.randint(8, 22)}:{rng.randint(10, 59)}", "black", font)
    for index, line in enumerate(lines):
        mine, top, width = index % 2, 140 + index * 130, font.getlength(line) + 40
        left = 640 - width if mine else 110
        image.paste(photo_crop(rng, (72, 72)), (660 if mine else 20, top))
        draw.rounded_rectangle((left, top, left + width, top + 76), 10, ["white", "#95ec69"][mine])
        draw.text((left + 20, top + 20), line, "black", font)
    return image


def _receipt(rng: Random, lines: list[str], face: Path) -> Image.Image:
    """A slip of paper, photographed on a table."""
    paper = Image.new("RGBA", (620, 120 + 50 * len(lines)), "#f2efe6")
    _write(paper, lines, face, 26, (36, 44), "#333333")
    paper = paper.rotate(rng.uniform(-8, 8), Image.Resampling.BICUBIC, expand=True)
    image = photo_crop(rng, (1000, 750))
    image.paste(paper, (rng.randint(40, 260), rng.randint(30, 180)), paper)
    return image.filter(ImageFilter.GaussianBlur(0.7))


def _ticket(rng: Random, lines: list[str], face: Path) -> Image.Image:
    image = Image.new("RGB", (760, 340), rng.choice(["white", "#dcebf7", "#fdf3d8"]))
    _write(image, lines, face, 24, (30, 40), "#102040")
    image.paste(qr_code(f"https://tickets.example.com/t/{rng.getrandbits(48):x}"), (560, 90))
    return image


def _slide(rng: Random, lines: list[str], face: Path) -> Image.Image:
    ground, ink = rng.choice([("white", "#222222"), ("#17365d", "white")])
    image = Image.new("RGB", (1280, 720), ground)
    _write(image, lines[:1], face, 54, (80, 60), ink)
    ImageDraw.Draw(image).line((80, 150, 1200, 150), "#e08a1e", 4)
    _write(image, [f"· {line}" for line in lines[1:]], face, 36, (110, 210), ink)
    return image


def _screen(rng: Random, lines: list[str], face: Path) -> Image.Image:
    """A window on a desktop, in small type."""
    image = photo_crop(rng, rng.choice([(1366, 768), (1920, 1080)]))
    ground, ink = rng.choice([("white", "#202020"), ("#1e1e1e", "#d4d4d4")])
    window = Image.new("RGB", (720, 420), ground)
    window.paste("#7a8ca5", (0, 0, 720, 30))
    _write(window, lines, face, rng.randint(13, 17), (24, 56), ink)
    image.paste(window, (rng.randint(0, 600), rng.randint(0, 320)))
    return image


def _page(rng: Random, lines: list[str], face: Path) -> Image.Image:
    image = Image.new("RGB", (1000, 1400), "white")
    _write(image, lines, face, 24, (60, 120), "black")
    return image.rotate(rng.uniform(-1, 1), Image.Resampling.BICUBIC, fillcolor="white")


def _chart(rng: Random, lines: list[str], face: Path) -> Image.Image:
    title, *labels = lines
    figure, font = Figure(), FontProperties(fname=face, size=12)
    axes = figure.subplots()
    rng.choice([axes.bar, axes.plot])(range(len(labels)), [rng.randint(20, 99) for _ in labels])
    axes.set_xticks(range(len(labels)), labels, fontproperties=font)
    axes.set_title(title, fontproperties=font)
    file = io.BytesIO()
    figure.savefig(file)
    return Image.open(file).convert("RGB")
