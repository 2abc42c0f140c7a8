import errno
import json
import os
import shutil
from dataclasses import replace

import pytest

from filters.errors import InputError
from filters.model import load_model, save_model


@pytest.fixture
def folder(model_dir, tmp_path):
    return shutil.copytree(model_dir, tmp_path / "model")


def changed(model):
    combiner = replace(model.combiner, offset=1.25)
    return replace(model, combiner=combiner, manifest=model.manifest | {"id": "new"})


@pytest.mark.parametrize("damage", [lambda p: p.write_bytes(p.read_bytes()[:-9]), os.remove])
@pytest.mark.parametrize("pattern", ["manifest.json", "ngram.weights.*"])
def test_damage_is_named(folder, pattern, damage):
    (path,) = folder.glob(pattern)
    damage(path)
    with pytest.raises(InputError, match=path.name):
        load_model(folder)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "format 99"),
        ({"arrays": {}}, "'combiner' is missing"),
        ({"arrays": {"a.b": {"file": "../secret"}}}, "no array of a model"),
    ],
)
def test_a_wrong_manifest_is_refused(folder, change, cause):
    manifest = folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(InputError, match=cause):
        load_model(folder)


def test_saving_replaces_a_model_and_leaves_no_stale_arrays(folder):
    count = len(list(folder.iterdir()))
    save_model(changed(load_model(folder)), folder)
    assert load_model(folder).combiner.offset == 1.25
    assert len(list(folder.iterdir())) == count


def test_a_full_disk_leaves_the_old_model(folder, monkeypatch):
    model, before, fsync = load_model(folder), set(folder.iterdir()), os.fsync

    def fail_on_manifest(descriptor):
        if (folder / "manifest.json.partial").exists():
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", fail_on_manifest)
    with pytest.raises(InputError, match="No space left"):
        save_model(changed(model), folder)
    assert set(folder.iterdir()) == before
    assert load_model(folder).id == model.id


def test_a_folder_of_other_files_is_not_written_to(model_dir, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        save_model(load_model(model_dir), tmp_path)
