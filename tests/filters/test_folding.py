import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import opencc
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from filters.folding import fold, separators, steps
from filters.folding.disguises import disguises
from filters.near_copies.fingerprint import fingerprint, similarity
from harness.samples import INVOICE_ADVERT, MEETING_NOTE


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("代開發票，隨著優惠", "代开发票,随着优惠"),
        ("代★开 发//票", "代开发票"),
        ("代,开,发,票", "代开发票"),
        ("发*票*，*优*惠", "发票,优惠"),
        ("f r e e  m o n e y", "free money"),
        ("V-i-a-g-r-a now", "viagra now"),
        ("𝐅𝐫𝐞𝐞 Ⓒⓐⓢⓗ víágrá", "free cash viagra"),
        ("your раураl account", "your paypal account"),
        ("壹叁捌零零壹叁捌零零零", "13800138000"),
        ("电话❶❸❽⓪⓪⑴⒊８〇〇〇", "电话13800138000"),
        ("电话138OO138OOO", "电话13800138000"),
        ("1*3*8*0*0*1*3", "1380013"),
    ],
)
def test_disguise_is_undone(written, read):
    assert fold(written) == read


@pytest.mark.parametrize(
    "plain",
    [
        "周一13800138000",
        "三五个人,一两天",
        "著名作家",
        "version 1.2.3 is a fix",
        "привет мир как дела",
        "好,行",
    ],
)
def test_plain_text_is_left_alone(plain):
    assert fold(plain) == plain


@given(st.lists(st.sampled_from("\u200b\u200d\u2060\ufeff\u00ad\ufe0f"), min_size=20, max_size=20))
def test_invisible_characters_change_nothing(marks):
    text = "Claim 免费 prize 13800138000"
    assert fold("".join(map("".join, zip(text, marks, strict=False))) + text[20:]) == fold(text)


@given(st.text(st.characters(), max_size=80))
@example("\ufdfa" * 5)  # a ligature of eighteen characters
@example("㍿")  # four characters in one square
def test_any_text_folds_to_at_most_thrice_its_length(text):
    assert len(fold(text)) <= 3 * len(text)


@settings(max_examples=2_000)
@given(
    st.lists(st.sampled_from([*"发a1,* '\né", "发,", "a*", "a ", "发*"]), max_size=14).map("".join)
)
def test_the_outline_skips_no_pattern_that_would_match(text):
    always = {name: re.compile(b"") for name in vars(separators) if name.endswith("_SHAPE")}
    with patch.multiple(separators, **always):
        expected = separators.without_separators(text)
    assert separators.without_separators(text) == expected


def test_opencc_is_asked_about_all_that_it_would_change(tmp_path):
    library, listed = Path(opencc.__file__).with_name("clib"), tmp_path / "phrases.txt"
    dump = ["-i", library / "share/opencc/TSPhrases.ocd2", "-o", listed, "-f", "ocd2", "-t", "text"]
    subprocess.run([library / "bin/opencc_dict", *dump], check=True)
    phrases = [line.split()[0] for line in listed.read_text().splitlines()]
    characters = [chr(code) for code in range(0x80, sys.maxunicode // 4)]
    texts = [*phrases, *filter(str.isprintable, characters)]
    convert = opencc.OpenCC("t2s").convert
    changed = [text for text in texts if convert(text) != text]
    assert "回覆" in changed
    assert [text for text in changed if steps.simplified(text) == text] == []


def test_disguises_are_named_with_examples():
    assert disguises("代*开*发*票，ＦＲＥＥ，优\u200b惠，正常文字") == {
        "symbols between characters": ["代*开*发*票 → 代开发票"],
        "full-width or styled characters": ["ＦＲＥＥ → free"],
        "invisible characters": ["优\u200b惠 → 优惠"],
    }


def test_fingerprints_tell_copies_from_other_mail():
    original = fingerprint(fold(INVOICE_ADVERT))
    copy = fingerprint(fold(INVOICE_ADVERT.replace("陈", "李").replace("138", "159")))
    assert similarity(original, copy) > 0.7
    assert similarity(original, fingerprint(fold(MEETING_NOTE))) < 0.1
    assert fingerprint("好的,谢谢") is None
