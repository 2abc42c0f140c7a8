"""The translations, the sentences for evidence, and the marking of phrases."""

import ast
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import nodes

from filters.verdict import Evidence
from milterd import console
from milterd.console.explaining import marked, reasons_for
from milterd.console.language import CHINESE, Language
from milterd.console.rendering import templates

FOLDER = Path(console.__file__).parent


def english_texts():
    for path in (FOLDER / "templates").iterdir():
        for call in templates.parse(path.read_text()).find_all(nodes.Call):
            if getattr(call.node, "name", "") == "_":
                yield call.args[0].value
    for path in FOLDER.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in ("_", "visit.language"):
                yield call.args[0].value


def test_every_text_has_its_chinese_with_the_same_slots():
    assert set(english_texts()) == set(CHINESE)
    for english, chinese in CHINESE.items():
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", chinese))


@pytest.mark.parametrize(
    ("chosen", "accepted", "code"),
    [
        ("", "zh-TW,en;q=0.8", "zh"),
        ("", "de,en;q=0.9,zh;q=0.8", "en"),
        ("en", "zh", "en"),
        ("x", "", "en"),
    ],
)
def test_the_browsers_language(chosen, accepted, code):
    assert Language.of_browser(chosen, accepted).code == code


def test_a_reason_falls_back_to_its_family_and_then_to_english():
    evidence = [
        Evidence("NEW_RULE", 1.0, "something new"),
        Evidence("FRAUD_NEW", -2.0, "an unheard-of trick"),
        Evidence("BLOCK_SENDER", 9.0, "blocked sender: a.example"),
        Evidence("LITTLE_TEXT", 0.5, "too little text to be sure"),
    ]
    assert [reason[2:] for reason in reasons_for(evidence, Language("zh"))] == [
        ("发件人在黑名单中", "blocked sender: a.example"),
        ("有诈骗的迹象", "an unheard-of trick"),
        ("Something new", ""),
        ("文字太少，难以确定", ""),
    ]


@pytest.mark.parametrize(
    ("text", "phrase", "wanted"),
    [
        ("可代*開*發*票。", "代开发票", ["代*開*發*票"]),
        ("ＦＲＥＥ  Gift, free gift", "free gift", ["ＦＲＥＥ  Gift", "free gift"]),
        ("window, twin, win!", "win", ["win"]),
        ("...", "...", []),
    ],
)
def test_a_folded_phrase_is_marked_as_it_was_written(text, phrase, wanted):
    assert [piece for piece, is_marked in marked(text, [phrase]) if is_marked] == wanted


@given(st.text(), st.data())
def test_marking_loses_no_text(text, data):
    phrase = text[data.draw(st.slices(len(text)))]
    assert "".join(piece for piece, _ in marked(text, [phrase])) == text
