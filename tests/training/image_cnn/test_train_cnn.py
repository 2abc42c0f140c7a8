import io
from pathlib import Path
from random import Random

import numpy as np
import pytest
from matplotlib import font_manager

from filters.image_cnn import ImageCnn, centred
from filters.networks.cnn_weights import CnnWeights, load_weights
from milterd.cli import main
from tests.filters.attachments.drawing import font_path, photograph, written
from training.image_cnn import gcompris, mining, star
from training.image_cnn.patches import NOT_TEXT, TEXT, TILE
from training.image_cnn.sources import load_fonts, load_pictures
from training.image_cnn.trainer import render_tiles
from training.reproduce.images import enlarged


@pytest.fixture
def torch():
    pytest.importorskip("onnx")
    return pytest.importorskip("torch")


@pytest.fixture
def folder(tmp_path):
    for name, image in {"photos": photograph(), "adverts": written()}.items():
        (tmp_path / name).mkdir()
        image.save(tmp_path / name / "a.png")
        (tmp_path / name / "notes.txt").write_text("not a picture")
    (tmp_path / "empty").mkdir()
    return tmp_path


def tiles(folder, count, seed=0):
    fonts, photos = load_fonts([font_path()]), load_pictures([folder / "photos"])
    return render_tiles(Random(seed), fonts, photos, count)


def train_cnn(folder, *more):
    words = ["--out", folder / "cnn", "--fonts", font_path(), "--photos", folder / "photos", *more]
    return main(["train-cnn", *map(str, words)])


def test_rendering_is_seeded(folder):
    for one, other in zip(tiles(folder, 20), tiles(folder, 20), strict=True):
        assert np.array_equal(one.pixels, other.pixels)


def test_a_font_without_chinese_is_not_used_for_it():
    fonts = load_fonts([font_path(), Path(font_manager.findfont("DejaVu Sans"))])
    assert [font.chinese for font in fonts] == [True, False]


def test_export_computes_what_torch_does(torch, folder):
    from training.image_cnn import network

    sample = tiles(folder, 64)
    trained = network.fit(sample, epochs=2, seed=0, mine=lambda so_far: [])
    served = ImageCnn.of(CnnWeights(network.export(trained), 0, {}))
    expected = trained(torch.from_numpy(centred(sample[1].pixels))[None, None])[0, 0]
    assert served.classify(sample[1].pixels) == pytest.approx(expected.detach().numpy(), abs=1e-3)


def brightness(grey):
    """A classifier to which bright windows look like text."""
    return star.windows(grey).mean(axis=(2, 3), dtype=np.float32)


@pytest.mark.parametrize(("top", "left"), [(0, 0), (121, 202), (270, 370)])
def test_mining_cuts_out_the_windows_that_fired(top, left):
    view = np.zeros((300, 400), np.uint8)
    view[top : top + 30, left : left + 30] = np.arange(200, 230)
    peak, pixels = mining.most_text_like(brightness, view)
    assert pixels.shape == (TILE, TILE)
    assert brightness(pixels).max() == brightness(view).max() >= peak > 200


def test_mining_keeps_the_hardest_tiles_as_negatives():
    dark, bright = np.zeros((40, 300), np.uint8), np.full((40, 300), 255, np.uint8)
    mined = mining.hard_tiles(Random(0), brightness, [dark, bright, bright], 20)
    assert len(mined) == 20
    assert all(brightness(tile.pixels).max() > 200 for tile in mined)
    assert all((tile.labels == NOT_TEXT).all() for tile in mined)


def test_training_learns_from_mined_tiles(torch, folder):
    from training.image_cnn import network

    sample = tiles(folder, 64)
    mislabelled = mining.tile_without_text(sample[1].pixels)

    def mean_logit(mined):
        trained = network.fit(sample, epochs=30, seed=0, mine=lambda so_far: mined)
        logits = ImageCnn.of(CnnWeights(network.export(trained), 0, {})).classify(sample[1].pixels)
        return logits[sample[1].labels == TEXT].mean()

    assert mean_logit([mislabelled]) < mean_logit([]) - 1


def test_photographs_are_copied_out_of_an_archive_and_icons_are_not():
    photo, icon = io.BytesIO(), io.BytesIO()
    photograph().save(photo, "WEBP")
    photograph((64, 64)).save(icon, "WEBP")
    archive = b"qres" + icon.getvalue() + b"RIFF" + photo.getvalue() + b"names"
    assert list(gcompris.photographs(archive)) == [photo.getvalue()]


def test_only_small_photographs_are_enlarged():
    small, large = enlarged([np.zeros((120, 240), np.uint8), np.zeros((300, 450), np.uint8)])
    assert 400 <= small.shape[1] <= 600
    assert small.shape[0] == pytest.approx(small.shape[1] / 2, abs=1)
    assert large.shape == (300, 450)


def test_command_learns_from_an_admins_pictures(torch, folder):
    assert train_cnn(folder, "--adverts", folder / "adverts", "--tiles", 600) == 0
    weights = load_weights(folder / "cnn")
    assert (weights.trained_on["adverts"], weights.trained_on["tiles"]) == (1, 600)
    cnn, unseen = ImageCnn.of(weights), tiles(folder, 100, seed=9)
    says_text = np.stack([cnn.classify(tile.pixels) > 0 for tile in unseen])
    labels = np.stack([tile.labels for tile in unseen])
    assert says_text[labels == TEXT].mean() > 0.6
    assert says_text[labels == NOT_TEXT].mean() < 0.1


@pytest.mark.parametrize(
    ("option", "name", "cause"),
    [
        ("--photos", "empty", "no usable picture"),
        ("--adverts", "absent", "no such file"),
        ("--fonts", "photos", "no usable font"),
        ("--out", "photos", "holds other files"),
    ],
)
def test_bad_input_is_named(torch, folder, capsys, option, name, cause):
    assert train_cnn(folder, option, folder / name) == 2
    assert f"{folder / name}: {cause}" in capsys.readouterr().err
    assert (folder / "photos/a.png").exists()


def test_without_torch_the_extra_is_named(folder, capsys, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    assert train_cnn(folder) == 2
    assert ".[cnn]" in capsys.readouterr().err


def test_the_star_has_the_papers_73_pixels():
    assert star.STAR.sum() == 73


def test_reproduce_compares_star_and_cnn(folder, capsys):
    photos, font = folder / "photos", font_path()
    words = ["--adverts", folder / "adverts", "--photos", photos, "--train-photos", photos]
    words += ["--fonts", font, "--train-fonts", font, "--patches", 100, "--out", folder]
    assert main(["reproduce", "images", *map(str, words)]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert rows[-2].startswith("| star")
    assert rows[-1].startswith("| CNN")
    assert rows[-1].endswith("| 100.0% (100% to 100%) |")
    assert (folder / "images.png").read_bytes().startswith(b"\x89PNG")
