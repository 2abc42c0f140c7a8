from contextlib import closing

import pytest

from tests.postgres import running_postgres
from training.site.database import open_database


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """The arguments of `open_database`, for each kind of database."""
    if request.param == "sqlite":
        return tmp_path / "state", None
    return tmp_path / "state", request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(location):
    with closing(open_database(*location)) as opened:
        yield opened
