"""Finds and loads the fonts and pictures that patches are rendered from.

A folder is searched at every depth, and files of other kinds in it are passed over. A path that
is missing, or gives nothing usable, raises InputError.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import ImageFont

from filters.attachments.budget import MESSAGE_WORK, Budget
from filters.attachments.formats import PictureFile
from filters.attachments.frames import flattened
from filters.errors import InputError
from filters.image_cnn import Grey
from training.progress import progress

MAX_SIDE = 1280
MIN_SIDE = 32
MAX_PICTURES = 1000  # of each kind, spread evenly over the files: about 1 GB
FONT_SUFFIXES = {".ttf", ".ttc", ".otf"}
_UNASSIGNED = "\uffff"

T = TypeVar("T")


@dataclass(frozen=True)
class Font:
    path: Path
    chinese: bool


def load_fonts(paths: Iterable[Path]) -> list[Font]:
    return [font for path in paths for font in _load(path, _files(path), _font, "font")]


def load_pictures(paths: Iterable[Path]) -> list[Grey]:
    found = {path: _files(path) for path in paths}
    step = 1 + (sum(map(len, found.values())) - 1) // MAX_PICTURES
    return [
        picture
        for path, files in found.items()
        for picture in _load(path, files[:: max(step, 1)], _picture, "picture")
    ]


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    files = path.rglob("*") if path.is_dir() else [path]
    return sorted({file.resolve() for file in files if file.is_file()})


def _load(path: Path, files: list[Path], load: Callable[[Path], T | None], kind: str) -> list[T]:
    loaded = [item for file in progress(files, f"{kind}s") if (item := load(file)) is not None]
    if not loaded:
        raise InputError(f"{path}: no usable {kind} there")
    return loaded


def _font(path: Path) -> Font | None:
    if path.suffix.lower() not in FONT_SUFFIXES:
        return None
    try:
        font = ImageFont.truetype(path, 16, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        return None

    def has(characters: str) -> bool:
        missing = bytes(font.getmask(_UNASSIGNED))
        return all(bytes(font.getmask(c)) != missing for c in characters)

    return Font(path, chinese=has("发發")) if has("aZ7") else None


def _picture(path: Path) -> Grey | None:
    data = path.read_bytes()
    try:
        image = PictureFile(data, Budget(MESSAGE_WORK)).open()
        image.draft("L", (MAX_SIDE, MAX_SIDE))
        image = flattened(image, "L")
    except Exception:  # Pillow's decoders raise many kinds
        return None
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    return np.asarray(image) if min(image.size) >= MIN_SIDE else None
