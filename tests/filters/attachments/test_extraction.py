"""The gate, the budget, the cache, and files that are damaged or hostile."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from filters.attachments import is_costly
from filters.attachments.budget import Budget
from filters.attachments.cache import Cache
from filters.attachments.extraction import Extractor
from filters.attachments.frames import Frames
from filters.message import Attachment
from harness import hostile_files
from harness.pictures import encoded
from tests.filters.attachments.drawing import ADVERT, photograph, pictures, symbols, written

ICON = encoded(photograph((32, 32)), "PNG")


@pytest.fixture
def advert():
    return encoded(written(), "PNG")


def test_only_more_than_icons_is_costly(advert):
    assert not is_costly([])
    assert not is_costly(pictures(ICON, ICON, encoded(Image.new("L", (600, 1)), "GIF")))
    assert is_costly(pictures(ICON, advert))
    assert is_costly(pictures(hostile_files.blank_png(600, empty_chunks=4000)))
    assert is_costly([Attachment("pdf", "", b"%PDF-")])


def test_icons_load_no_network():
    script = f"""
import sys
from filters.message import Attachment
from filters.attachments.extraction import Extractor
reader = Extractor()
reader.read([])
assert "PIL" not in sys.modules
assert len(reader.read([Attachment("picture", "", {ICON!r})]).images) == 1
assert not {{"cv2", "onnxruntime", "torch"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_photograph_stops_at_the_gate(no_ocr):
    content = Extractor().read(pictures(encoded(photograph((1600, 1200)), "JPEG")))
    assert content.evidence == ()
    assert not content.opinion.spam


def test_text_alone_is_small_evidence(reader, advert):
    content = reader.read(pictures(ICON, advert, advert))
    assert [bool(image.text) for image in content.images] == [False, True, True]
    assert [(e.symbol, e.score) for e in content.evidence] == [("IMAGE_TEXT", 0.5)]
    assert content.opinion.spam


def test_failure_of_ocr_is_reported_and_not_remembered(advert, monkeypatch):
    reader = Extractor()
    with monkeypatch.context() as patch:
        patch.delattr("filters.attachments.ocr.Ocr.read")
        assert "ATTACHMENT_ERROR" in symbols(reader.read(pictures(advert)))
    assert ADVERT[0] in reader.read(pictures(advert)).images[0].text


def test_repeat_is_not_decoded_again(reader, advert, monkeypatch):
    first = reader.read(pictures(advert))
    monkeypatch.delattr(Frames, "picture")
    again = reader.read(pictures(advert))
    assert again == first
    assert ADVERT[0] in again.images[0].text


@pytest.mark.parametrize(
    ("make", "symbol"),
    [
        (lambda: hostile_files.blank_png(40_000), "ATTACHMENT_TOO_LARGE"),
        (lambda: hostile_files.blank_png(6000), "ATTACHMENT_TOO_LARGE"),
        (lambda: hostile_files.blank_png(200, empty_chunks=500_000), "LIMIT_ATTACHMENTS"),
        (lambda: hostile_files.long_gif(5000, 600), "LIMIT_ATTACHMENTS"),
        (lambda: hostile_files.many_pass_jpeg(2000), "LIMIT_ATTACHMENTS"),
        (lambda: b"\x89PNG\r\n\x1a\n" + bytes(100), "ATTACHMENT_DAMAGED"),
        (lambda: encoded(Image.new("L", (200, 200)), "EPS"), "ATTACHMENT_DAMAGED"),
    ],
    ids=["bomb", "large", "chunks", "frames", "passes", "damaged", "other format"],
)
def test_bad_file_costs_no_points_and_hides_no_advert(reader, advert, make, symbol):
    content = reader.read(pictures(make(), advert))
    assert {e.symbol: e.score for e in content.evidence} == {symbol: 0, "IMAGE_TEXT": 0.5}
    assert ADVERT[0] in content.images[1].text


@pytest.mark.parametrize(("count", "side"), [(40, 3000), (1500, 20)], ids=["large", "many"])
def test_advert_is_read_amid_padding(reader, advert, count, side):
    blank = hostile_files.blank_png(side)
    padding = [blank + str(number).encode() for number in range(count)]
    content = reader.read(pictures(*padding[::2], advert, *padding[1::2]))
    assert "LIMIT_ATTACHMENTS" in symbols(content)
    assert len(content.images) == count + 1
    assert ADVERT[0] in content.images[count // 2].text


def test_headline_is_read_when_the_small_print_is_past_the_budget(reader):
    page = written(
        ["the quick brown fox jumps over the lazy dog " * 2] * 40, size=14, canvas=(640, 1200)
    )
    page.paste(written(ADVERT[:1], size=44, canvas=(640, 90)), (0, 1100))
    content = reader.read(pictures(encoded(page, "PNG")))
    assert "LIMIT_ATTACHMENTS" in symbols(content)
    assert content.images[0].text.endswith(ADVERT[0])


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=150, deadline=None)
@given(
    kind=st.sampled_from(["JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF"]),
    changes=st.lists(st.tuples(st.integers(0, 300), st.integers(0, 255)), max_size=4),
    length=st.integers(1, 6000),
)
def test_damage_is_never_our_error(kind, changes, length):
    file = bytearray(encoded(Image.linear_gradient("L").resize((140, 30)), kind))
    for place, value in changes:
        file[place % len(file)] = value
    content = Extractor().read(pictures(bytes(file[:length])))
    assert len(content.images) == 1
    assert "ATTACHMENT_ERROR" not in symbols(content)


@given(st.lists(st.sampled_from([5, 10, 20, 39, 40, 80, 400]), max_size=8))
def test_cache_changes_neither_result_nor_charge(allowances):
    def work(budget):
        with budget.part(0.5) as part:
            first = part.take_up_to(8, 0.5)
        return first, [budget.take(cost) for cost in (20, 3, 9)]

    cache = Cache()
    for allowance in allowances:
        warm, cold = Budget(allowance), Budget(allowance)
        assert cache.run(b"key", work, warm, 1) == Cache().run(b"key", work, cold, 1)
        assert warm.spent == cold.spent <= allowance


def test_cache_forgets_the_least_recently_used():
    cache, done = Cache(max_bytes=25_000), []
    for key in (b"a", b"b", b"a", b"c", b"a", b"b"):
        cache.run(key, lambda _, key=key: done.append(key) or bytes(10_000), Budget(1), 1)
    assert done == [b"a", b"b", b"c", b"b"]
