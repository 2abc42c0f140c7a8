import pytest

from harness.sink import Sink
from milterd.cli import main
from milterd.config import Config
from milterd.site.store import Store
from tests.postgres import running_postgres
from tests.site_mail import write_config


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def config(request, tmp_path):
    """A site with no store yet, for each kind of database."""
    is_sqlite = request.param == "sqlite"
    url = None if is_sqlite else request.getfixturevalue("postgres").new_database()
    return Config(state_dir=tmp_path / "state", database=url)


@pytest.fixture
def database(config):
    with Store(config) as store:
        yield store.database


@pytest.fixture
def run(capsys):
    def run(command, config, *arguments):
        status = main([command, "-c", str(config), *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def config_file(config, tmp_path):
    return write_config(tmp_path, database=config.database)


@pytest.fixture
def store(config):
    with Store(config) as store:
        yield store


@pytest.fixture
def sink():
    with Sink() as sink:
        yield sink
