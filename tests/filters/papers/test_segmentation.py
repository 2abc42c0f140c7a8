from array import array

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from filters.segmentation import MAX_CHARACTERS, Dictionary, WordSet, segment, word_keys
from training.segmentation.dictionary import build_dictionary, jieba_dictionary, jieba_entries

SMALL = build_dictionary({"研究": False, "研究生": True, "生命": True, "起源": True})
KEYS = st.integers(0, 30) | st.integers(2**43 - 30, 2**43 - 1) | st.integers(0, 2**43 - 1)


def cut(text, dictionary=SMALL, extra=None):
    words = segment(text, dictionary, extra)
    return [words.text[start:end] for start, end in words.spans]


def test_the_longest_word_wins_from_the_left():
    assert cut("研究生命起源") == ["研究生", "命", "起源"]


def test_only_words_that_were_taken_count_as_nouns():
    assert segment("研究生命起源", SMALL).nouns == 2
    assert segment("研究起源", SMALL).nouns == 1


def test_other_scripts_split_into_runs():
    assert cut("re: café研究mp3, 2024年") == ["re", "café", "研究", "mp3", "2024", "年"]


def test_a_word_does_not_reach_over_a_symbol():
    assert cut("研究\0生😀命") == ["研究", "生", "命"]


def test_extra_words_leave_the_shared_cut_alone():
    assert cut("研究生命起源", extra=WordSet.of(["研究生命"])) == ["研究生命", "起源"]
    assert cut("研究生命起源") == ["研究生", "命", "起源"]


def test_a_word_has_one_key_wherever_it_stands():
    keys = segment("起源 offer 研究 offer 起源", SMALL).keys
    assert sorted(keys) == sorted(word_keys(["起源", "起源", "offer", "offer", "研究"]))


def test_numbers_of_one_shape_are_one_word():
    first, second, third = segment("123 987 12", SMALL).keys
    assert first == second != third


def test_text_past_the_limit_is_not_read():
    assert cut("a " * (MAX_CHARACTERS // 2 - 1) + "研究生命")[-1] == "研究"


@given(
    st.sets(st.text("甲乙丙", min_size=2, max_size=6), max_size=12),
    st.text("甲乙丙丁，", max_size=40),
)
def test_agrees_with_matching_by_plain_strings(known, text):
    expected, rest = [], text
    while rest:
        word = max((word for word in known if rest.startswith(word)), key=len, default=rest[0])
        expected.append(word)
        rest = rest[len(word) :]
    dictionary = build_dictionary(dict.fromkeys(known, True))
    assert cut(text, dictionary) == [word for word in expected if word != "，"]


@given(st.text(st.characters(), max_size=50))
def test_any_text_is_cut_into_letters_and_digits(text):
    assert all(word.isalnum() or len(word) == 1 for word in cut(text))


def test_every_word_of_jieba_survives_storage():
    loaded = Dictionary.from_arrays(jieba_dictionary().to_arrays())
    words = [word for word, _, _ in jieba_entries() if len(word) > 1]
    assert len(loaded.words.find(word_keys(words).data)) == 2 * len(words) > 600_000
    assert np.array_equal(loaded.is_noun, jieba_dictionary().is_noun)
    assert cut("增值税发票优惠", loaded) == ["增值税", "发票", "优惠"]


@given(st.sets(KEYS, max_size=40), st.lists(KEYS, max_size=40))
def test_a_word_set_finds_what_a_list_does(known, wanted):
    keys = sorted(known)
    found = WordSet(np.array(keys, np.int64)).find(array("q", wanted))
    expected = [n for at, key in enumerate(wanted) if key in known for n in (at, keys.index(key))]
    assert list(found) == expected


def test_keys_are_those_that_stored_models_hold():
    assert list(segment("起源 offer", SMALL).keys) == word_keys(["起源", "offer"]).tolist()
    assert word_keys(["发票", "offer"]).tolist() == [714213609614, 1779629004135]


def test_two_filters_load_one_dictionary():
    assert Dictionary.from_arrays(SMALL.to_arrays()) is Dictionary.from_arrays(SMALL.to_arrays())
