"""Gives `training` the site's mail and its serving model, and keeps a candidate that passes.

The candidate is written in the last step, which is one transaction, so a retrain that is killed or
runs out of disk changes no model.

Errors: Refused, with the reason; InputError or OSError for a failure.
"""

import json
import tempfile
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from filters.model import CNN_FOLDER, Model, load_model, save_model
from filters.near_copies.sketch import hash_of
from filters.near_copies.text_set import TextSet
from filters.networks.cnn_weights import load_weights
from milterd import __version__
from milterd.site.labelled_mail import labelled_mail
from milterd.site.model_folders import unpack
from milterd.site.store import Store
from milterd.site.versions import Version
from training.evaluation import Rates
from training.retrain import Refused, retrain


@dataclass(frozen=True)
class Promotion:
    version: Version
    serves: bool  # False while another version is held


def retrain_site(store: Store) -> Promotion | None:
    """None when the latest version was made from this very mail."""
    config, versions = store.config, store.versions
    with store.retraining():
        samples = labelled_mail(store)
        cnn = _own_cnn(config.state_dir / CNN_FOLDER)
        labels = sorted((s.key, s.spam, s.trust, s.owner, s.sent) for s in samples)
        inputs = _digest(__version__, config.training.starter_until, labels, files=cnn)
        if any(latest.summary["inputs"] == inputs for latest in versions.all()[-1:]):
            return None
        parent = versions.serving()
        serving = load_model(unpack(versions, parent, config.state_dir), mapped=False)
        trained_on = TextSet.from_bytes(versions.trained_on(parent))
        candidate = retrain(samples, serving, trained_on, config.training.starter_until)
        if candidate.objection:
            raise Refused(candidate.objection)
        summary = {
            "created": f"{datetime.now(UTC):%Y-%m-%d %H:%M}",
            "inputs": inputs,
            "trained": candidate.counts,
            "candidate": _as_stored(candidate.rates),
            "parent": _as_stored(candidate.serving_rates),
        }
        with tempfile.TemporaryDirectory(prefix="milterd-") as scratch:
            version = Version(_save(candidate.model, cnn, Path(scratch)), parent, summary)
            keep = config.training.keep_versions
            serves = versions.add(version, Path(scratch), candidate.trained_on.to_bytes(), keep)
    return Promotion(version, serves)


def _own_cnn(folder: Path) -> dict[str, bytes]:
    """The files of the admin's picture CNN. Root may be reading, so links are not followed."""
    if folder.is_symlink() or not folder.is_dir():
        return {}
    load_weights(folder)
    files = (path for path in sorted(folder.iterdir()) if path.is_file() and not path.is_symlink())
    return {path.name: path.read_bytes() for path in files}


def _save(model: Model, cnn: dict[str, bytes], folder: Path) -> str:
    """Write the model with the admin's CNN, check that it loads, and return its id."""
    if cnn:  # the id must change with the CNN, or daemons would not notice
        id = _digest(model.id, files=cnn)[: len(model.id)]
        model = replace(model, manifest=model.manifest | {"id": id})
        (folder / CNN_FOLDER).mkdir()
        for name, content in cnn.items():
            (folder / CNN_FOLDER / name).write_bytes(content)
    save_model(model, folder)
    return load_model(folder, mapped=False).id


def _as_stored(rates: Rates) -> dict[str, float | None]:
    counts = {"ham_flagged": rates.flagged, "spam_caught": rates.caught}
    return {"ham": rates.ham, "spam": rates.spam, **counts, "auc": rates.auc}


def _digest(*facts: object, files: dict[str, bytes]) -> str:
    return hash_of([json.dumps(facts), *(content.hex() for content in files.values())]).hex()
