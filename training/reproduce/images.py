"""`milterd reproduce images`: the star network of Chen et al. beside the CNN.

Both are measured on rendered patches, and then on whole pictures by the paper's protocol: 30
draws of 50 adverts and 50 photographs. Small photographs are enlarged to about the adverts' size,
so that size cannot tell the two apart. Needs no torch.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from filters.image_cnn import Grey, ImageCnn, regions
from filters.networks.cnn_weights import SHIPPED_DIR, load_weights
from training.image_cnn.grounds import photo_crop
from training.image_cnn.patches import NOT_TEXT, TEXT, TILE, Tile
from training.image_cnn.sources import load_fonts, load_pictures
from training.image_cnn.star import StarNetwork, windows
from training.image_cnn.trainer import render_tiles
from training.progress import progress
from training.reproduce.output import plots_are_possible

PAPER = "85.5% to 92.7%"
PAPER_PATCHES = 5000  # of each class
MORE_PATCHES = 10  # times as many, to see whether the star network lacks only data
TILES_A_PATCH = 0.4
NATURAL_REGIONS = 1000
RUNS, DRAWN = 30, 50
ENLARGED_SIDES = (400, 600)  # the range of the long side
PLOT = "images.png"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for option, what in {
        "--adverts": "pictures with artificial text, to test on",
        "--photos": "photographs, to test on",
        "--fonts": "fonts of the test patches",
        "--train-photos": "other photographs, for the star network's training patches",
        "--train-fonts": "other fonts, for the star network's training patches",
    }.items():
        parser.add_argument(option, type=Path, nargs="+", required=True, metavar="PATH", help=what)
    parser.add_argument("--cnn", type=Path, default=SHIPPED_DIR, metavar="DIR")
    parser.add_argument("--patches", type=_count, default=PAPER_PATCHES, help="of each class")
    parser.add_argument("--out", type=Path, default=Path(), metavar="DIR", help="for the plot")
    parser.add_argument("--seed", type=int, default=0)


def run(args: argparse.Namespace) -> int:
    rng = Random(args.seed)
    cnn = ImageCnn.of(load_weights(args.cnn))
    adverts, photos = load_pictures(args.adverts), load_pictures(args.photos)
    args.out.mkdir(parents=True, exist_ok=True)
    tile_count = int(args.patches * TILES_A_PATCH)
    test = render_tiles(rng, load_fonts(args.fonts), photos, tile_count // 2)
    train_fonts, train_photos = load_fonts(args.train_fonts), load_pictures(args.train_photos)
    train = render_tiles(rng, train_fonts, train_photos, tile_count * 2)
    midway = _midway_deviation(rng, train, train_photos)
    detectors = {
        f"star, {count:,} + {count:,} patches": ImageCnn(_star(rng, train, count), midway)
        for count in (args.patches, args.patches * MORE_PATCHES)
    } | {"CNN": cnn}
    photos = enlarged(photos, args.seed)
    print(f"{len(adverts)} adverts, {len(photos)} photographs. The paper reports {PAPER}.\n")
    print("| classifier | patches | adverts found | photographs passed | balanced | 30 draws |")
    print("|---|---|---|---|---|---|")
    draws = {}
    for name, detector in detectors.items():
        found, passed = _verdicts(detector, adverts), ~_verdicts(detector, photos)
        rates = draws[name] = _draws(Random(args.seed), found, passed)
        print(
            f"| {name} | {_patch_accuracy(detector, test):.1%} | {found.mean():.1%} "
            f"| {passed.mean():.1%} | {(found.mean() + passed.mean()) / 2:.1%} "
            f"| {np.mean(rates):.1%} ({min(rates):.0%} to {max(rates):.0%}) |"
        )
    if plots_are_possible():
        _plot(draws, args.out / PLOT)
    return 0


def enlarged(photos: Sequence[Grey], seed: int = 0) -> list[Grey]:
    """Each small photograph at a random size within ENLARGED_SIDES. Larger ones are unchanged."""
    rng, result = Random(seed), []
    for photo in photos:
        height, width = photo.shape
        side = max(height, width)
        scale = rng.randint(*ENLARGED_SIDES) / side if side < min(ENLARGED_SIDES) else 1
        size = (round(width * scale), round(height * scale))
        result.append(np.asarray(Image.fromarray(photo).resize(size)))
    return result


def _count(text: str) -> int:
    if int(text) < DRAWN:
        raise argparse.ArgumentTypeError(f"must be at least {DRAWN}")
    return int(text)


def _midway_deviation(rng: Random, tiles: Sequence[Tile], photos: Sequence[Grey]) -> float:
    """The paper's threshold: midway between the mean deviations of text and of photographs."""
    text = [r.deviation for tile in tiles for r in regions(tile.pixels, tile.labels == TEXT)]
    natural = [photo_crop(rng, photos, TILE, busy=False).std() for _ in range(NATURAL_REGIONS)]
    return float(np.mean(text) + np.mean(natural)) / 2


def _star(rng: Random, tiles: Sequence[Tile], count: int) -> StarNetwork:
    labels = np.stack([tile.labels for tile in tiles])
    places = [
        place
        for label in (TEXT, NOT_TEXT)
        for place in np.random.default_rng(rng.getrandbits(32)).choice(
            np.argwhere(labels == label), count
        )
    ]
    patches = np.stack([windows(tiles[tile].pixels)[row, column] for tile, row, column in places])
    return StarNetwork(patches, np.arange(2 * count) < count, rng.getrandbits(32))


def _patch_accuracy(detector: ImageCnn, tiles: Sequence[Tile]) -> float:
    """Balanced between the two classes."""
    labels = np.stack([tile.labels for tile in tiles])
    says_text = np.stack([detector.classify(tile.pixels) > 0 for tile in tiles])
    return float(says_text[labels == TEXT].mean() + 1 - says_text[labels == NOT_TEXT].mean()) / 2


def _verdicts(detector: ImageCnn, pictures: Sequence[Grey]) -> NDArray[np.bool_]:
    return np.array([detector.examine(p).is_artificial for p in progress(pictures, "pictures")])


def _draws(rng: Random, *right: NDArray[np.bool_]) -> list[float]:
    """Accuracy on each of the paper's draws, given which pictures of each class were right."""
    return [
        float(np.mean([rng.sample(list(one), min(DRAWN, len(one))) for one in right]))
        for _ in range(RUNS)
    ]


def _plot(draws: dict[str, list[float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.axhspan(85.5, 92.7, color="0.9", label="the paper's range")
    for name, rates in draws.items():
        axes.plot(range(1, RUNS + 1), np.multiply(rates, 100), marker=".", label=name)
    axes.set(xlabel="draw of adverts and photographs", ylabel="accuracy (%)")
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    figure.savefig(path, dpi=90)
