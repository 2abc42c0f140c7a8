"""Copies out the photographs of Debian's gcompris-qt-data, which the shipped CNN trains on.

They are WebP files, stored whole inside Qt resource archives.

    python -m training.image_cnn.gcompris OUT_DIR
"""

import argparse
import io
import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

ARCHIVES = Path("/usr/share/gcompris-qt/rcc")
# The activities whose pictures are photographs, and not drawings, letters or maps.
ACTIVITIES = (
    "categorization",
    "clickgame",
    "erase",
    "explore_farm_animals",
    "explore_monuments",
    "explore_world_animals",
)
MIN_SIDE = 200  # smaller pictures are icons
_WEBP_HEADER = re.compile(rb"RIFF(....)WEBP", re.DOTALL)


def photographs(archive: bytes) -> Iterator[bytes]:
    for header in _WEBP_HEADER.finditer(archive):
        file = archive[header.start() : header.end(1) + int.from_bytes(header[1], "little")]
        if min(Image.open(io.BytesIO(file)).size) >= MIN_SIDE:
            yield file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT_DIR")
    out = parser.parse_args().out
    if not ARCHIVES.is_dir():
        parser.error("install gcompris-qt-data")
    out.mkdir(parents=True, exist_ok=True)
    for activity in ACTIVITIES:
        for number, file in enumerate(photographs((ARCHIVES / f"{activity}.rcc").read_bytes())):
            (out / f"{activity}-{number:03}.webp").write_bytes(file)


if __name__ == "__main__":
    main()
