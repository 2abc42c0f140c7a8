"""Trains the picture CNN and its deviation threshold, and writes them to a folder.

The same fonts, pictures and seed give the same weights on the same machine.
"""

import importlib.util
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from filters.attachments.budget import MESSAGE_WORK, Budget
from filters.errors import InputError
from filters.image_cnn import Grey, ImageCnn, regions
from filters.networks.cnn_weights import MANIFEST, NETWORK, CnnWeights, weight_files
from training.image_cnn.mining import hard_tiles
from training.image_cnn.patches import TEXT, Tile, advert_tile, plain_tile, text_tile
from training.image_cnn.sources import Font
from training.progress import progress

TILES = 48_000
EPOCHS = 16
MINED_SHARE = 0.08  # of the tiles, added in each round of mining
TILES_AN_ADVERT = 20
MAX_ADVERT_SHARE = 0.25
FAINT_SHARE = 0.1  # of the rendered text, which is too faint to count as artificial


def require_torch() -> None:
    if not all(importlib.util.find_spec(name) for name in ("torch", "onnx")):
        raise InputError("training the CNN needs torch: in the checkout, pip install '.[cnn]'")


def train(
    fonts: Sequence[Font],
    photos: Sequence[Grey],
    adverts: Sequence[Grey] = (),
    tile_count: int = TILES,
    seed: int = 0,
) -> CnnWeights:
    from training.image_cnn import network

    rng = Random(seed)
    real = _advert_tiles(rng, adverts, int(tile_count * MAX_ADVERT_SHARE))
    tiles = render_tiles(rng, fonts, photos, tile_count - len(real)) + real
    trained_on = {
        "fonts": sorted(font.path.name for font in fonts),
        "photos": len(photos),
        "adverts": len(adverts),
        "tiles": len(tiles),
        "seed": seed,
    }

    def mine(so_far: bytes) -> list[Tile]:
        classify = ImageCnn.of(CnnWeights(so_far, 0, {})).classify
        return hard_tiles(rng, classify, photos, int(tile_count * MINED_SHARE))

    onnx = network.export(network.fit(tiles, EPOCHS, seed, mine))
    return CnnWeights(onnx, deviation_threshold(tiles), trained_on)


def render_tiles(
    rng: Random, fonts: Sequence[Font], photos: Sequence[Grey], count: int
) -> list[Tile]:
    """Half with text and half without."""
    return [
        text_tile(rng, fonts, photos) if number % 2 else plain_tile(rng, photos)
        for number in progress(range(count), "rendering")
    ]


def _advert_tiles(rng: Random, adverts: Sequence[Grey], most: int) -> list[Tile]:
    """Nobody has marked the text in an admin's pictures, so OCR's line finder does."""
    if not adverts:
        return []
    from filters.attachments.line_finder import LineFinder

    finder = LineFinder()
    tiles = []
    for advert in progress(adverts, "finding lines"):
        if lines := finder.find(np.dstack([advert] * 3), Budget(MESSAGE_WORK)):
            tiles += [advert_tile(rng, advert, lines) for _ in range(TILES_AN_ADVERT)]
    if not tiles:
        raise InputError("--adverts: no text was found in any of the pictures")
    return rng.sample(tiles, min(most, len(tiles)))


def deviation_threshold(tiles: Sequence[Tile]) -> float:
    """The deviation of grey that all but the faintest regions of text reach.

    The paper's threshold, midway between text and photographs, rises with busier photographs
    until it turns away much ordinary print.
    """
    text = [r.deviation for tile in tiles for r in regions(tile.pixels, tile.labels == TEXT)]
    return round(float(np.quantile(text, FAINT_SHARE)), 1)


def check_destination(folder: Path) -> None:
    """Refuse before the minutes of training, not after them."""
    if folder.exists() and {file.name for file in folder.iterdir()} - {NETWORK, MANIFEST}:
        raise InputError(f"{folder}: holds other files; name a folder for the CNN alone")
    folder.parent.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder.parent).close()


def save_weights(weights: CnnWeights, folder: Path) -> None:
    """Write beside the folder and then rename, so that no reader finds half of it."""
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".image_cnn") as scratch:
        new = Path(scratch, "new")
        new.mkdir()
        for name, content in weight_files(weights).items():
            (new / name).write_bytes(content)
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        new.rename(folder)
