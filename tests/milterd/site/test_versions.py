import os

import pytest

from filters.errors import InputError
from milterd.config import Config
from milterd.site import model_folders
from milterd.site.database import StoreError
from milterd.site.model_folders import last_served, note_serving, unpack
from milterd.site.store import Store
from milterd.site.versions import STARTER, Version, Versions
from tests import needs


@pytest.fixture
def versions(database):
    return Versions(database)


@pytest.fixture
def add(tmp_path_factory):
    def add(versions, id, keep=5, parent=None, size=0):
        folder = tmp_path_factory.mktemp("model")
        (folder / "part").mkdir()
        (folder / "part" / "weights").write_bytes(id.encode() + bytes(size))
        version = Version(id, parent or versions.serving(), {})
        return versions.add(version, folder, b"seen by " + id.encode(), keep)

    return add


def test_rollback_steps_back_to_the_starter_and_no_further(versions, add):
    assert add(versions, "a") and add(versions, "b")
    assert (versions.serving(), versions.trained_on("b")) == ("b", b"seen by b")
    assert [versions.rollback(), versions.rollback()] == ["a", STARTER]
    with pytest.raises(InputError, match="nothing before"):
        versions.rollback()


def test_hold_lasts_until_use_latest(versions, add):
    add(versions, "a")
    add(versions, "bad")
    versions.rollback()
    assert not add(versions, "c")
    assert versions.serving() == "a"
    assert versions.use_latest() == "c"
    assert not versions.held()
    assert versions.rollback() == "a"  # not the version that was rolled back before


def test_unknown_version_changes_nothing(versions):
    with pytest.raises(InputError, match="no such version"):
        versions.use("../x")
    assert (versions.serving(), versions.held()) == (STARTER, False)


def test_old_versions_go_but_never_the_serving_one(versions, add):
    add(versions, "a")
    versions.use("a")
    for id in "bcd":
        add(versions, id, keep=2)
    assert [version.id for version in versions.all()] == ["a", "c", "d"]


def test_candidate_judged_against_another_model_is_not_promoted(versions, add):
    add(versions, "a")
    with pytest.raises(InputError, match="changed during"):
        add(versions, "b", parent=STARTER)
    assert versions.serving() == "a"


def test_full_database_leaves_the_serving_version_whole(tmp_path, add):
    database = Store(Config(state_dir=tmp_path)).database
    versions = Versions(database)
    add(versions, "a")
    database.run("PRAGMA max_page_count = 100")
    with pytest.raises(StoreError, match="full"):
        add(versions, "b", size=1 << 20)
    assert [version.id for version in versions.all()] == [versions.serving()] == ["a"]


def test_damaged_copy_is_written_again(versions, config, add):
    add(versions, "a")
    weights = unpack(versions, "a", config.state_dir) / "part" / "weights"
    weights.write_bytes(b"x")
    unpack(versions, "a", config.state_dir)
    assert weights.read_bytes() == b"a"


@pytest.mark.parametrize("change", ["content = (SELECT seen FROM versions)", "name = '../escape'"])
def test_version_damaged_in_the_store_is_refused(database, versions, config, add, change):
    add(versions, "a")
    database.run(f"UPDATE version_files SET {change}")
    with pytest.raises(StoreError):
        unpack(versions, "a", config.state_dir)
    assert not (config.state_dir / "models").exists()


def test_copies_of_dropped_versions_are_removed(versions, config, add, monkeypatch):
    monkeypatch.setattr(model_folders, "GRACE_SECONDS", -1)
    for id in "abc":
        add(versions, id, keep=2)
        folder = unpack(versions, id, config.state_dir)
        note_serving(versions, id, config.state_dir)
    assert sorted(path.name for path in folder.parent.iterdir()) == ["b", "c", "serving"]
    assert last_served(config.state_dir) == "c"


def test_root_unpacks_outside_the_service_users_folder(tmp_path, add):
    needs.root()
    os.chown(tmp_path, 65534, 65534)
    versions = Versions(Store(Config(state_dir=tmp_path)).database)
    add(versions, "a")
    assert (unpack(versions, "a", tmp_path) / "part" / "weights").read_bytes() == b"a"
    note_serving(versions, "a", tmp_path)
    assert {path.stat().st_uid for path in tmp_path.rglob("*")} == {65534}
