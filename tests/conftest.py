import os
from dataclasses import replace

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from filters import STARTER_DIR
from filters.model import load_model, save_model
from filters.scanner import Scanner

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def model_dir(tmp_path_factory):
    """The starter's filters as a site's own model, whose scores may pass 10 and refuse mail."""
    starter = load_model(STARTER_DIR)
    manifest = starter.manifest | {"starter": False, "id": "0123456789ab"}
    folder = tmp_path_factory.mktemp("model")
    save_model(replace(starter, manifest=manifest), folder)
    return folder


@pytest.fixture(scope="session")
def scanner(model_dir):
    return Scanner(load_model(model_dir))
