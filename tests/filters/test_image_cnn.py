import shutil

import numpy as np
import pytest

from filters.errors import InputError
from filters.image_cnn import ImageCnn, regions
from filters.networks.cnn_weights import MANIFEST, NETWORK, SHIPPED_DIR, load_weights
from tests.filters.attachments.drawing import photograph, written


@pytest.fixture(scope="module")
def cnn():
    return ImageCnn.of(load_weights(SHIPPED_DIR))


def grey(image):
    return np.asarray(image.convert("L"))


def test_each_output_sees_one_window(cnn):
    picture = np.random.default_rng(0).integers(0, 256, (43, 43), np.uint8)
    logits = cnn.classify(picture)
    assert logits.shape == (7, 7)
    assert cnn.classify(picture[8:27, 12:31]).item() == pytest.approx(logits[2, 3], abs=1e-3)


@pytest.mark.parametrize("size", [11, 24, 60, 110])
@pytest.mark.parametrize("line", ["优惠代开各类发票", "Cheap watches today"])
def test_text_is_found_at_any_size(cnn, line, size):
    image = written([line] * 2, size=size, canvas=(40 + 11 * size, 40 + 4 * size))
    assert cnn.examine(grey(image)).is_artificial


@pytest.mark.parametrize("size", [(340, 140), (640, 427), (3000, 2000), (1, 900)])
def test_a_photograph_has_none_at_any_size(cnn, size):
    assert cnn.examine(grey(photograph(size))).windows == 0


def test_faint_text_is_worth_reading_but_not_artificial(cnn):
    found = cnn.examine(grey(written(mode="L", ground=200, ink=140)))
    assert found.windows > 0
    assert not found.is_artificial


def test_regions_are_clusters_with_their_deviation():
    picture = np.zeros((59, 59), np.uint8)
    picture[:, ::2] = 100
    firing = np.zeros((11, 11), bool)
    firing[0:2, 0:8] = firing[2, 8] = True  # joined at a corner
    firing[8, 0:3] = True  # too few
    (region,) = regions(picture, firing)
    assert region.windows == 17
    assert region.deviation == pytest.approx(50, abs=0.1)
    assert region.bounds == (0, 0, 9 / 11, 3 / 11)


@pytest.mark.parametrize(
    ("name", "content"), [(NETWORK, "x"), (MANIFEST, "[]"), (MANIFEST, '{"format": 2}')]
)
def test_damaged_weights_are_refused(tmp_path, name, content):
    folder = shutil.copytree(SHIPPED_DIR, tmp_path / "cnn")
    (folder / name).write_text(content)
    with pytest.raises(InputError, match=str(folder)):
        load_weights(folder)
