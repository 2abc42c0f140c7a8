"""A model on disk: a folder with `manifest.json` and NumPy arrays. No pickle.

The manifest names each array's file with its SHA-256. Files are named by their content and the
manifest is replaced last, so a reader finds the old model or the new one, never a mix. A model of
an earlier format is converted as it is loaded; its files are left as they are.
Errors: InputError naming the file and what is wrong with it.
"""

import hashlib
import io
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from filters.combiner import Combiner, TextFilters
from filters.errors import InputError
from filters.near_copies.text_set import TRAINED_ON
from filters.paperwork import Paperwork
from filters.text_filter import NAMES, as_record, filter_class

FORMAT = 2
MANIFEST = "manifest.json"
CNN_FOLDER = "image_cnn"
_FORMAT_1_ATTACHMENT_DISCOUNT = 10.0
_ARRAY_FILE = re.compile(r"\w+\.\w+\.[0-9a-f]{12}\.npy")
_OWN_ENTRY = re.compile(
    rf"(?:{_ARRAY_FILE.pattern}|{MANIFEST})(?:\.partial)?|{CNN_FOLDER}|{TRAINED_ON}"
)


@dataclass(frozen=True)
class Model:
    filters: TextFilters
    combiner: Combiner
    paperwork: Paperwork
    manifest: dict[str, Any]
    cnn_dir: Path | None = None  # the admin's own picture CNN, if the folder has one

    @property
    def id(self) -> str:
        return str(self.manifest["id"])

    @property
    def starter(self) -> bool:
        return bool(self.manifest["starter"])


def new_model(
    filters: TextFilters, combiner: Combiner, paperwork: Paperwork, facts: Mapping[str, Any]
) -> Model:
    """`facts` go into the manifest. The id follows from the arrays alone."""
    digest = hashlib.sha256()
    for array in _arrays(filters, combiner, paperwork).values():
        digest.update(array.tobytes())
    manifest = {"format": FORMAT, "id": digest.hexdigest()[:12], **facts}
    return Model(filters, combiner, paperwork, manifest)


def check_destination(folder: Path) -> None:
    """Refuse a place where a model would be mixed with someone's other files."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file; a model is a folder")
    if folder.is_dir():
        ours = all(_OWN_ENTRY.fullmatch(entry.name) for entry in folder.iterdir())
        if not ours and not any(_ARRAY_FILE.fullmatch(entry.name) for entry in folder.iterdir()):
            raise InputError(f"{folder}: holds other files; name a new folder or an older model")
    existing = next(parent for parent in (folder, *folder.absolute().parents) if parent.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK | os.X_OK):
        raise InputError(f"{folder}: cannot be written, as {existing} is no writable folder")


def save_model(model: Model, folder: Path) -> None:
    check_destination(folder)
    folder.mkdir(parents=True, exist_ok=True)
    before = set(folder.iterdir())
    arrays = {}
    try:
        for name, array in _arrays(model.filters, model.combiner, model.paperwork).items():
            buffer = io.BytesIO()
            np.save(buffer, array, allow_pickle=False)
            checksum = hashlib.sha256(buffer.getbuffer()).hexdigest()
            arrays[name] = {"file": f"{name}.{checksum[:12]}.npy", "sha256": checksum}
            _replace(folder / arrays[name]["file"], buffer.getvalue())
        manifest = json.dumps(model.manifest | {"format": FORMAT, "arrays": arrays}, indent=1)
        _sync(folder)
        _replace(folder / MANIFEST, manifest.encode() + b"\n")
    except OSError as error:
        for path in set(folder.iterdir()) - before:
            path.unlink()
        raise InputError(f"{folder}: the model was not written: {error.strerror}") from error
    _sync(folder)
    current = {entry["file"] for entry in arrays.values()}
    for path in before:
        if path.name == TRAINED_ON or (_ARRAY_FILE.match(path.name) and path.name not in current):
            path.unlink(missing_ok=True)


def load_model(folder: Path, mapped: bool = True) -> Model:
    """With `mapped` false the arrays are copied, and the folder may change or vanish afterwards."""
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] not in range(1, FORMAT + 1):
            raise InputError(
                f"{path}: has format {manifest['format']}, and this release reads up to {FORMAT}"
            )
        parts: dict[str, dict[str, NDArray[Any]]] = {}
        for name, entry in manifest.pop("arrays").items():
            part, _, key = name.partition(".")
            parts.setdefault(part, {})[key] = _load_array(folder, entry, mapped)
        if missing := {"id", "starter", "created", "trained_on", "rates"} - manifest.keys():
            raise KeyError(min(missing))
        if manifest["format"] == 1:
            _convert_format_1(parts)
        combiner = Combiner.from_arrays(parts["combiner"])
        if unknown := combiner.weights.keys() - set(NAMES):
            raise InputError(f"{path}: has the filter {min(unknown)}, which is of a later release")
        filters = TextFilters(
            {name: filter_class(name).from_arrays(parts[name]) for name in combiner.weights}
        )
        paperwork = Paperwork.from_arrays(parts["paperwork"])
    except OSError as error:
        raise InputError(f"{error.filename}: cannot read the model: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise InputError(f"{path}: the model is damaged: {cause}") from error
    cnn_dir = folder / CNN_FOLDER
    return Model(filters, combiner, paperwork, manifest, cnn_dir if cnn_dir.is_dir() else None)


def _convert_format_1(parts: dict[str, dict[str, NDArray[Any]]]) -> None:
    """Format 1 stored the combiner's numbers without names, and lacked the later ones."""
    weights, calibration = (parts["combiner"][key].tolist() for key in ("weights", "calibration"))
    named = dict(zip(("offset", "brevity_weight", "passage_bar"), calibration, strict=True))
    parts["combiner"] = {
        "weights": as_record(
            dict(zip(("ngram", "keyword_knn", "multilevel"), weights, strict=True))
        ),
        "calibration": as_record(named | {"attachment_discount": _FORMAT_1_ATTACHMENT_DISCOUNT}),
    }
    for name in ("ngram", "paperwork"):
        parts[name]["has_inner"] = np.array([False])


def _arrays(
    filters: TextFilters, combiner: Combiner, paperwork: Paperwork
) -> dict[str, NDArray[Any]]:
    parts = {name: part.to_arrays() for name, part in filters.items()}
    parts |= {"combiner": combiner.to_arrays(), "paperwork": paperwork.to_arrays()}
    return {
        f"{part}.{key}": parts[part][key] for part in sorted(parts) for key in sorted(parts[part])
    }


def _load_array(folder: Path, entry: Mapping[str, str], mapped: bool) -> NDArray[Any]:
    if not _ARRAY_FILE.fullmatch(entry["file"]):
        raise ValueError(f"{entry['file']!r} is no array of a model")
    path = folder / entry["file"]
    data = path.read_bytes()
    if hashlib.sha256(data).hexdigest() != entry["sha256"]:
        raise InputError(f"{path}: the model is damaged: the checksum does not match")
    return np.asarray(np.load(path, mmap_mode="r") if mapped else np.load(io.BytesIO(data)))


def _replace(path: Path, data: bytes) -> None:
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
