"""The compiled modules against their own source, and against plain definitions."""

import json
import random
import re
import shutil
import subprocess
import sys
import zlib
from array import array
from bisect import bisect_left, bisect_right
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filters
from filters.compiled import COMPILED
from filters.document import Document
from filters.folding.characters import PLAIN_FORMS
from filters.folding.rewriting import plain_characters, single_spaced
from filters.near_copies.min_hash import runs_of
from filters.ngram.features import MAX_CHARS, features_of
from filters.ngram.hashing import DATE_NAME
from filters.ngram.passages import passage_length, presence
from filters.outline import count_character, has_between, kinds_table, outline, rewritten
from filters.reading.letters import letters_of
from harness.samples import INVOICE_ADVERT, MEETING_NOTE, PATCH_NOTE, PILL_ADVERT
from harness.styled_pages import styled_page
from tests import needs
from training.ngram.rows import sound_table

ANY_TEXT = st.text(st.characters() | st.sampled_from(" \n\tAz0发票，Ａ\ud800"), max_size=60)
JUDGE = """
import json, sys
from filters.compiled import COMPILED
from filters import STARTER_DIR
from filters.model import load_model
from filters.reading import read_text
from filters.scanner import Scanner

scanner = Scanner(load_model(STARTER_DIR))
scans = [scanner.judge(read_text(text), explain=True) for text in json.load(sys.stdin)]
json.dump([COMPILED, [(s.document.folded, s.verdict.evidence) for s in scans]], sys.stdout)
"""
SKETCH = """
import json, sys
from filters.compiled import COMPILED
from filters.near_copies.sketch import SketchIndex, sketch
from filters.reading import read_text

sketches = [sketch(read_text(text)) for text in json.load(sys.stdin)]
index = SketchIndex(sketches)
json.dump([COMPILED, [(one.hex(), index.near(one).tolist()) for one in sketches]], sys.stdout)
"""
RENDER = """
import json, sys
from filters.reading import walk
from filters.reading.html import render

pages = [vars(render(markup)) for markup in json.load(sys.stdin)]
json.dump([not walk.__file__.endswith(".py"), pages], sys.stdout, default=lambda odd: (
    sorted(odd) if isinstance(odd, set) else repr(odd)
))
"""


def output_in(folder, program, texts):
    command = [sys.executable, "-c", program]
    done = subprocess.run(
        command, cwd=folder, input=json.dumps(texts).encode(), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def compiled_and_interpreted(program, texts, tmp_path):
    """They also differ when the compiled code is older than a change to its source."""
    if not COMPILED:
        needs.missing("milterd was installed without a C compiler")
    package = Path(filters.__file__).parent
    shutil.copytree(package, tmp_path / "filters", ignore=shutil.ignore_patterns("*.so"))
    (was_compiled, expected), (is_compiled, found) = (
        output_in(folder, program, texts) for folder in (package.parent, tmp_path)
    )
    assert was_compiled and not is_compiled
    return expected, found


def test_the_source_renders_as_the_compiled_code_does(tmp_path):
    pages = [styled_page(seed) for seed in range(20)]
    pages += [page[: len(page) // 2] for page in pages]
    expected, found = compiled_and_interpreted(RENDER, pages, tmp_path)
    assert expected == found
    assert any(page["hidden_text"] for page in found)


def test_the_source_judges_as_the_compiled_code_does(tmp_path):
    texts = ["", " ", "😀", "发", INVOICE_ADVERT, MEETING_NOTE, PATCH_NOTE, PILL_ADVERT]
    pieces = [*re.findall(r"(?s).{1,5}", "".join(texts)), " may 5", "ＦＲＥＥ", "發*票", "x" * 30]
    rng = random.Random(0)
    texts += ["".join(rng.choices(pieces, k=size)) for size in (*range(1, 60), 3_000)]
    expected, found = compiled_and_interpreted(JUDGE, texts, tmp_path)
    for (folded, evidence), (other_folded, other) in zip(expected, found, strict=True):
        assert folded == other_folded
        assert [row[::2] for row in evidence] == [row[::2] for row in other]
        assert [row[1] for row in evidence] == pytest.approx([row[1] for row in other], abs=1e-5)


@given(ANY_TEXT)
def test_rewriting_agrees_with_the_string_methods(text):
    assert single_spaced(text) == " ".join(text.split())
    assert plain_characters(text + "é") == (text + "é").translate(PLAIN_FORMS)


@given(ANY_TEXT | st.text("09٣²½_〇𝟘𠀀@[`{"))
def test_letters_are_those_that_stored_sketches_were_made_of(text):
    assert letters_of(text) == re.sub(r"[\W_]", "", text)
    assert letters_of(text, digits=False) == re.sub(r"[\W\d_]", "", text)


def test_the_source_sketches_as_the_compiled_code_does(tmp_path):
    texts = [INVOICE_ADVERT, MEETING_NOTE, PATCH_NOTE, PILL_ADVERT, PILL_ADVERT + " today"]
    expected, found = compiled_and_interpreted(SKETCH, texts, tmp_path)
    assert expected == found
    assert found[-1][1] == [3, 4]


@given(st.lists(st.integers(0, 5) | st.just(2**64 - 1)), st.lists(st.integers(0, 6), max_size=4))
def test_runs_are_where_bisection_finds_them(keys, wanted):
    keys, wanted = array("Q", sorted(keys)), array("Q", [*wanted, 2**64 - 1])
    expected = [(bisect_left(keys, key), bisect_right(keys, key)) for key in wanted if key in keys]
    assert runs_of(wanted, keys) == expected


@given(ANY_TEXT, st.sampled_from([("0", "9"), ("Ͱ", "ԯ"), ("发", "发"), ("票", "\U0010ffff")]))
def test_a_range_is_found_as_a_pattern_finds_it(text, ends):
    assert has_between(text, *ends) == bool(re.search("[{}-{}]".format(*ends), text))


def test_an_outline_names_each_character():
    table = kinds_table("o", {"a": "a-z", "v": "aeiou", "h": "一-龥"})
    assert outline("be 好😀", table) == b"avoho"


@given(ANY_TEXT)
def test_an_outline_rewrites_and_counts_as_the_text_itself_would(text):
    kinds = outline(text, kinds_table("o", {"b": r"\s"}))
    assert rewritten(text, kinds, re.compile(b"b+"), repr) == (
        re.sub(r"\s+", lambda run: repr(run[0]), text)
    )
    assert count_character(text, "发") == text.count("发")


def features(text):
    return features_of(Document(Document.of_text("").message, "", text), sound_table())


def test_buckets_are_those_that_stored_models_hold():
    text = "on friday $25 for 代开发票 pneumonoultramicroscopicsilicovolcanoconiosis 😀"
    buckets = features_of(Document.of_text(text), sound_table()).occurrences.buckets
    assert (len(buckets), zlib.crc32(buckets.astype("<u4"))) == (220, 2853524412)


@given(st.lists(st.from_regex(DATE_NAME) | st.text("amy 19_", max_size=4), max_size=5))
def test_digits_and_the_names_of_dates_teach_nothing(pieces):
    text = " ".join(["", *pieces])
    blanked = re.sub("[1-9]", "0", DATE_NAME.sub(lambda name: " " * len(name[0]), text))
    assert features(text).occurrences.buckets.tolist() == (
        features(blanked).occurrences.buckets.tolist()
    )


@given(st.text("ab 发票", max_size=12), st.integers(1, MAX_CHARS))
def test_a_feature_belongs_to_the_shortest_passages_that_hold_it(piece, repeats):
    found = features("start " + piece * (repeats // 10) + " end")
    places = {}
    for bucket, start in zip(found.occurrences.buckets, found.occurrences.starts, strict=True):
        places.setdefault(bucket, []).append(int(start))
    present = presence(found)
    assert sorted(present.ids) == sorted(places)
    for bucket, *steps in zip(present.ids, present.opening, present.ending, strict=True):
        distances = min(places[bucket]) + 1, len(found.text) - max(places[bucket])
        for step, distance in zip(steps, distances, strict=True):
            shorter = passage_length(found.text, step - 1) if step else 0
            assert shorter <= distance < passage_length(found.text, step)
