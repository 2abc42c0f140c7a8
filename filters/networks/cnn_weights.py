"""The folder that holds a trained `image_cnn`: an ONNX network and a JSON manifest.

Reading it checks the format version and the checksum, and needs no ONNX runtime.
A missing or damaged folder raises InputError.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filters.errors import InputError

SHIPPED_DIR = Path(__file__).parent / "image_cnn"
FORMAT = 1
NETWORK = "network.onnx"
MANIFEST = "image_cnn.json"


@dataclass(frozen=True)
class CnnWeights:
    network: bytes
    min_deviation: float  # of grey, in a region of artificial text
    trained_on: Mapping[str, Any]


def load_weights(folder: Path) -> CnnWeights:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] != FORMAT:
            raise ValueError(f"format {manifest['format']!r} is not {FORMAT}")
        network = (folder / NETWORK).read_bytes()
        if hashlib.sha256(network).hexdigest() != manifest["sha256"]:
            raise ValueError(f"{NETWORK} does not match its checksum")
        return CnnWeights(network, float(manifest["min_deviation"]), manifest["trained_on"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder}: not a usable picture CNN: {error}") from error


def weight_files(weights: CnnWeights) -> dict[str, bytes]:
    """The folder's contents, by file name."""
    manifest = {
        "format": FORMAT,
        "sha256": hashlib.sha256(weights.network).hexdigest(),
        "min_deviation": weights.min_deviation,
        "trained_on": weights.trained_on,
    }
    return {NETWORK: weights.network, MANIFEST: json.dumps(manifest, indent=2).encode() + b"\n"}
