"""The pictures that the CNN's settings are chosen on, so that Image Spam Hunter only measures.

No CNN trains on these photographs or fonts. Needs Debian's opencv-doc, and what `materials` needs.

    python -m benchmarks.pictures.validation [CNN_DIR]
"""

import argparse
import io
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.pictures import materials
from benchmarks.pictures.legitimate import legitimate_pictures
from benchmarks.pictures.materials import photo_crop, typeface
from benchmarks.pictures.posters import STYLES, poster
from filters.attachments.frames import flattened
from filters.image_cnn import Grey, ImageCnn
from filters.networks.cnn_weights import SHIPPED_DIR, load_weights
from harness.pictures import encoded
from training.progress import progress

EACH_KIND = 150
CUTS = 4  # of each photograph
THUMBNAIL = 240
_OPENCV = Path("/usr/share/doc/opencv-doc/examples")
_OPENCV_PHOTOS = (
    "alphamat/input_images/plant.jpg data/aero1.jpg data/aero3.jpg data/aloeL.jpg data/baboon.jpg "
    "data/basketball1.png data/board.jpg data/building.jpg data/butterfly.jpg data/chicky_512.png "
    "data/fruits.jpg data/graf1.png data/home.jpg data/left01.jpg data/leuvenA.jpg data/messi5.jpg "
    "data/rubberwhale1.png data/squirrel_cls.jpg data/starry_night.jpg data/stuff.jpg "
    "hfs/data/000.jpg hfs/data/001.jpg hfs/data/002.jpg text/scenetext04.jpg text/scenetext05.jpg"
)


def validation_pictures(rng: Random) -> Iterator[tuple[str, Grey]]:
    """Each picture with its kind."""
    for kind, file in _files(rng):
        yield kind, np.asarray(flattened(Image.open(io.BytesIO(file)), "L"))


def _files(rng: Random) -> Iterator[tuple[str, bytes]]:
    others = [Image.open(_OPENCV / name).convert("RGB") for name in _OPENCV_PHOTOS.split()]
    for photo in materials.photos() + others:
        for _ in range(CUTS):
            cut = _cut(rng, photo)
            yield "photograph", encoded(_resized(cut, rng.randint(400, 900)), "JPEG", quality=85)
            small = Image.open(io.BytesIO(encoded(_resized(cut, THUMBNAIL), "JPEG", quality=85)))
            yield "photograph, enlarged", encoded(_resized(small, rng.randint(400, 600)), "BMP")
    rows = (Path(__file__).parent / "legitimate.txt").read_text("utf-8").splitlines()[1:]
    texts = [row.split("|")[1:] for row in rows]
    styles = [style for style in STYLES if style != "animated"]
    for number in range(EACH_KIND):
        yield "advert", poster(rng, " ".join(rng.choice(texts)), styles[number % len(styles)])
        yield "business card", _card(rng, rng.choice(texts)[:4], (540, 324), rng.randint(13, 22))
        size = rng.choice([(468, 60), (728, 90), (600, 200)])
        yield (
            "banner of one line",
            _card(rng, [max(rng.choice(texts), key=len)], size, size[1] // 4),
        )
    for kind, file in legitimate_pictures(rng):
        if kind != "photograph":
            yield "screenshot, receipt or page", file


def _cut(rng: Random, photo: Image.Image) -> Image.Image:
    width, height = (round(side * rng.uniform(0.7, 1)) for side in photo.size)
    left, top = rng.randint(0, photo.width - width), rng.randint(0, photo.height - height)
    return photo.crop((left, top, left + width, top + height))


def _resized(image: Image.Image, long_side: int) -> Image.Image:
    scale = long_side / max(image.size)
    return image.resize((round(image.width * scale), round(image.height * scale)))


def _card(rng: Random, lines: list[str], size: tuple[int, int], type_size: int) -> bytes:
    """A few lines on a ground that a photograph may show through."""
    ground, ink = rng.sample([rng.randint(0, 80), rng.randint(190, 255)], 2)
    plain = Image.new("RGB", size, (ground,) * 3)
    image = Image.blend(plain, photo_crop(rng, size), rng.choice([0, 0.2, 0.4]))
    text = "\n".join(lines)
    face = rng.choice(materials.LATIN_FONTS if text.isascii() else materials.CHINESE_FONTS)
    font = typeface(face, type_size)
    ImageDraw.Draw(image).text((20, size[1] // 4), text, (ink,) * 3, font, spacing=type_size)
    return encoded(image, "JPEG", quality=rng.randint(40, 90))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cnn", type=Path, nargs="?", default=SHIPPED_DIR, metavar="CNN_DIR")
    cnn = ImageCnn.of(load_weights(parser.parse_args().cnn))
    rows = defaultdict(list)
    for kind, picture in progress(validation_pictures(Random(0)), "pictures"):
        found = cnn.examine(picture)
        rows[kind].append((found.windows > 0, found.is_artificial))
    print("| kind | pictures | sent to OCR | called artificial text |\n|---|---|---|---|")
    for kind, own in rows.items():
        gate, artificial = np.mean(own, axis=0)
        print(f"| {kind} | {len(own)} | {gate:.1%} | {artificial:.1%} |")


if __name__ == "__main__":
    main()
