import re

from hypothesis import given
from hypothesis import strategies as st

from milterd.policy.phrases import Phrases


def test_a_phrase_is_found_folded_and_named_as_it_was_written():
    phrases = Phrases(["代開發票", "Cialis", *(f"word{n}x" for n in range(2000))])
    assert phrases.find("可代开发票") == "代開發票"
    assert phrases.find("a specialist sells cialis") == "Cialis"
    assert phrases.find("a specialist") is None
    assert Phrases([]).find("anything") is None


@given(st.lists(st.text("ab票", min_size=1, max_size=3), max_size=4), st.text("ab票 "))
def test_latin_phrases_match_whole_words_however_they_overlap(phrases, text):
    edge = r"(?!(?<=[ab])[ab])"
    held = [phrase for phrase in phrases if re.search(edge + phrase + edge, text)]
    assert Phrases(phrases).find_all(text) == set(held)
