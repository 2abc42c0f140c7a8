"""One retrain: plan, train a candidate, judge it, and keep it if it is no worse.

Nothing is written to the store before the last step, which is one transaction, so a retrain that
is killed or runs out of disk changes nothing. The caller holds the retrain lock.

Errors: Refused, with the reason; InputError or OSError for a failure.
"""

import hashlib
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from importlib.metadata import version as release
from pathlib import Path

import numpy as np

from filters.model import CNN_FOLDER, Model, load_model, save_model
from filters.networks.cnn_weights import load_weights
from training.evaluation import score_documents
from training.examples import Example
from training.site.candidate import train_candidate
from training.site.gate import Result, objection
from training.site.holdout import FEWEST_JUDGES
from training.site.plan import make_plan
from training.site.samples import Sample
from training.site.seen import Seen
from training.site.unpacking import version_dir
from training.site.versions import Version, Versions
from training.starter import starter_examples


class Refused(Exception):
    """The candidate is not shown to be as good as the serving model."""


@dataclass(frozen=True)
class Promotion:
    version: Version
    serves: bool  # False while another version is held


def retrain(
    samples: Sequence[Sample], versions: Versions, state_dir: Path, starter_until: int, keep: int
) -> Promotion | None:
    """None when the latest version was made from this very mail."""
    cnn = _own_cnn(state_dir / CNN_FOLDER)
    inputs = _digest([release("milterd"), starter_until, cnn, sorted(map(_label, samples))])
    if any(latest.summary["inputs"] == inputs for latest in versions.all()[-1:]):
        return None
    parent = versions.serving()
    serving = load_model(version_dir(versions, parent, state_dir), mapped=False)
    seen = Seen.from_bytes(versions.seen(parent))
    plan = make_plan(samples, seen, starter_examples(), starter_until)
    _require_judges(plan.judges)
    trained = train_candidate(plan.site, plan.starter)
    with tempfile.TemporaryDirectory(prefix="milterd-") as scratch:
        folder = Path(scratch)
        candidate = _through_disk(trained, cnn, folder)
        new, old = _judge(candidate, plan.judges), _judge(serving, plan.judges)
        if reason := objection(new, old):
            raise Refused(reason)
        summary = {
            "created": f"{datetime.now(UTC):%Y-%m-%d %H:%M}",
            "inputs": inputs,
            "trained": plan.counts(),
            "candidate": asdict(new),
            "parent": asdict(old),
        }
        version = Version(candidate.id, parent, summary)
        record = Seen.of([example.document for example in plan.training]).to_bytes()
        return Promotion(version, versions.add(version, folder, record, keep))


def _require_judges(judges: list[Example]) -> None:
    spam = sum(judge.spam for judge in judges)
    ham = len(judges) - spam
    if ham < FEWEST_JUDGES[False] or spam < FEWEST_JUDGES[True]:
        raise Refused(
            f"too little mail to judge a candidate: {ham} good and {spam} spam messages can be"
            f" held out, and it takes {FEWEST_JUDGES[False]} and {FEWEST_JUDGES[True]};"
            " name more mail under `training`, or wait for more reports"
        )


def _judge(model: Model, judges: list[Example]) -> Result:
    scores = score_documents(model, [judge.document for judge in judges])
    return Result.of(scores, np.array([judge.spam for judge in judges]))


def _own_cnn(folder: Path) -> dict[str, bytes]:
    """The files of the admin's picture CNN. Root may be reading, so links are not followed."""
    if folder.is_symlink() or not folder.is_dir():
        return {}
    load_weights(folder)
    files = (path for path in sorted(folder.iterdir()) if path.is_file() and not path.is_symlink())
    return {path.name: path.read_bytes() for path in files}


def _through_disk(model: Model, cnn: dict[str, bytes], folder: Path) -> Model:
    """Save and load again, so that what is judged is what would serve."""
    if cnn:  # the id must change with the CNN, or daemons would not notice
        id = _digest([model.id, cnn])[: len(model.id)]
        model = replace(model, manifest=model.manifest | {"id": id})
        (folder / CNN_FOLDER).mkdir()
        for name, content in cnn.items():
            (folder / CNN_FOLDER / name).write_bytes(content)
    save_model(model, folder)
    return load_model(folder, mapped=False)


def _label(sample: Sample) -> tuple[int, bool, int, str]:
    return sample.key, sample.spam, int(sample.trust), sample.owner


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()
