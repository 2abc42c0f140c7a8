import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.reading import limits, read_message, read_salvage
from harness import hostile_text
from harness.samples import MEETING_NOTE, compose


@pytest.mark.parametrize("first", [True, False], ids=["advert first", "advert last"])
@pytest.mark.parametrize("build", hostile_text.PADDED, ids=lambda build: build.__name__)
def test_spam_padded_past_a_limit_stays_caught(scanner, build, first):
    verdict = scanner.scan(build(first)).verdict
    assert hostile_text.PADDED[build] in [e.symbol for e in verdict.evidence]
    assert verdict.score >= 5


def test_mere_size_adds_no_points(scanner):
    verdict = scanner.scan(compose("记录", (MEETING_NOTE + "\n") * 10_000).as_bytes()).verdict
    assert [e.score for e in verdict.evidence if e.symbol.startswith("LIMIT")] == [0]
    assert verdict.score < 5


@pytest.mark.parametrize("bait", hostile_text.BAIT)
def test_bait_for_backtracking_is_read_in_full_and_within_bounds(scanner, bait):
    raw = hostile_text.backtracking(bait)
    message = read_message(raw)
    assert "LIMIT_TEXT_ONLY" not in [e.symbol for e in message.findings]
    for read in (message, read_salvage(raw)):
        assert len(scanner.judge(read, explain=True).document.text) < limits.MAX_TEXT_CHARS * 1.1


@given(st.lists(st.integers(0, 1000), max_size=20), st.integers(0, 5000))
def test_fair_share_is_the_largest_cap_that_fits(sizes, budget):
    share = limits.fair_share(sizes, budget)
    assert sum(min(size, share) for size in sizes) <= budget
    assert share >= max(sizes, default=0) or sum(min(size, share + 1) for size in sizes) > budget


@pytest.mark.parametrize("shift", range(0, 60, 10))
def test_a_cut_inside_a_hidden_element_does_not_hide_the_rest(shift):
    padding = b"<div hidden>" + b"word " * 8 + b"</div>"
    raw = hostile_text.HTML + b" " * shift + padding * 20_000 + hostile_text.ADVERT
    assert hostile_text.ADVERT.decode() in read_message(raw).body


def test_blanks_on_both_sides_use_up_no_budget():
    blanks = "\u200b\xa0".encode() * 30_000
    raw = hostile_text.PLAIN + blanks + hostile_text.ADVERT + blanks
    assert read_message(raw).body == hostile_text.ADVERT.decode()
