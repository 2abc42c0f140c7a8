import pytest

from harness.daemon import Daemon
from harness.sink import Sink

# Far above what a model scores, so that only GTUBE and block lists are refused or held.
SHARED_POLICY = {
    "reject_at": 500,
    "recipients": {"held@example.org": {"quarantine_at": 5, "reject_at": None}},
    "block": {"clients": ["203.0.113.0/24"]},
}


@pytest.fixture(scope="session")
def _shared(tmp_path_factory, model_dir):
    settings = {"model": model_dir, "policy": SHARED_POLICY, "proxy": {"mode": "before-queue"}}
    with Sink() as sink, Daemon(tmp_path_factory.mktemp("daemon"), sink.port, **settings) as daemon:
        yield daemon, sink


@pytest.fixture
def served(_shared):
    """One daemon for all the tests that do not change or harm it."""
    yield _shared[0]
    assert not _shared[0].events("error")


@pytest.fixture
def next_hop(_shared):
    """The shared daemon's next hop, empty and working."""
    sink = _shared[1]
    sink.stop()
    sink.deliveries, sink.faults, sink.connections = [], {}, 0
    return sink.start()
