import os

import pytest

from filters.errors import InputError
from tests import needs
from training.site import unpacking
from training.site.database import StoreError, open_database
from training.site.unpacking import last_served, note_serving, unpack
from training.site.versions import STARTER, Version, Versions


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
    assert (versions.serving(), versions.seen("b")) == ("b", b"seen by b")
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
    database = open_database(tmp_path, None)
    versions = Versions(database)
    add(versions, "a")
    database.run("PRAGMA max_page_count = 100")
    with pytest.raises(StoreError, match="full"):
        add(versions, "b", size=1 << 20)
    assert [version.id for version in versions.all()] == [versions.serving()] == ["a"]


def test_damaged_copy_is_written_again(versions, location, add):
    add(versions, "a")
    weights = unpack(versions, "a", location[0]) / "part" / "weights"
    weights.write_bytes(b"x")
    unpack(versions, "a", location[0])
    assert weights.read_bytes() == b"a"


@pytest.mark.parametrize("change", ["content = (SELECT seen FROM versions)", "name = '../escape'"])
def test_version_damaged_in_the_store_is_refused(database, versions, location, add, change):
    add(versions, "a")
    database.run(f"UPDATE version_files SET {change}")
    with pytest.raises(StoreError):
        unpack(versions, "a", location[0])
    assert not (location[0] / "models").exists()


def test_copies_of_dropped_versions_are_removed(versions, location, add, monkeypatch):
    monkeypatch.setattr(unpacking, "GRACE_SECONDS", -1)
    for id in "abc":
        add(versions, id, keep=2)
        folder = unpack(versions, id, location[0])
        note_serving(versions, id, location[0])
    assert sorted(path.name for path in folder.parent.iterdir()) == ["b", "c", "serving"]
    assert last_served(location[0]) == "c"


def test_root_unpacks_outside_the_service_users_folder(tmp_path, add):
    needs.root()
    os.chown(tmp_path, 65534, 65534)
    versions = Versions(open_database(tmp_path, None))
    add(versions, "a")
    assert (unpack(versions, "a", tmp_path) / "part" / "weights").read_bytes() == b"a"
    note_serving(versions, "a", tmp_path)
    assert {path.stat().st_uid for path in tmp_path.rglob("*")} == {65534}
