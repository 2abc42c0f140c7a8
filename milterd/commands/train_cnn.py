"""`milterd train-cnn`: retrain the CNN that finds text in pictures. Needs the extra `cnn`."""

import argparse
from pathlib import Path

from filters.errors import InputError
from training.image_cnn import trainer
from training.image_cnn.sources import load_fonts, load_pictures

SYSTEM_FONTS = Path("/usr/share/fonts")
SYSTEM_PHOTOS = Path("/usr/share/backgrounds")
MIN_TILES, MAX_TILES = 100, 200_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="folder to write")
    for option, what in {
        "--photos": f"pictures with no artificial text (default: {SYSTEM_PHOTOS})",
        "--adverts": "pictures with artificial text, to learn from beside the rendered text",
        "--fonts": f"fonts to render text in (default: {SYSTEM_FONTS})",
    }.items():
        parser.add_argument(
            option, type=Path, action="extend", nargs="+", metavar="PATH", help=what
        )
    parser.add_argument(
        "--tiles", type=int, default=trainer.TILES, help="tiles to train on (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=0)


def run(args: argparse.Namespace) -> int:
    trainer.require_torch()
    if not MIN_TILES <= args.tiles <= MAX_TILES:
        raise InputError(f"--tiles: must be from {MIN_TILES} to {MAX_TILES}")
    if args.seed < 0:
        raise InputError("--seed: must not be negative")
    if not args.photos and not SYSTEM_PHOTOS.is_dir():
        raise InputError("name some photographs with --photos, or install mate-backgrounds")
    out = args.out.resolve()
    trainer.check_destination(out)
    fonts = load_fonts(args.fonts or [SYSTEM_FONTS])
    if not any(font.chinese for font in fonts):
        raise InputError("no font has Chinese: name one with --fonts, or install fonts-noto-cjk")
    photos = load_pictures(args.photos or [SYSTEM_PHOTOS])
    adverts = load_pictures(args.adverts or [])
    trainer.save_weights(trainer.train(fonts, photos, adverts, args.tiles, args.seed), out)
    print(f"{args.out}: {len(fonts)} fonts, {len(photos)} photographs, {len(adverts)} adverts")
    return 0
