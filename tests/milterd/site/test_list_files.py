"""How list entries are spelled and matched, and reading other filters' lists."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from filters.errors import InputError
from milterd.policy.lists import Entries, parse_entry
from milterd.site.list_files import read_list_file


def read(tmp_path, name, text, kind=None):
    (tmp_path / name).write_bytes(text.encode(errors="surrogateescape"))
    kinds, faults = read_list_file(tmp_path / name, kind)
    return kinds, [int(fault.split("line ")[1].split(":")[0]) for fault in faults]


@pytest.mark.parametrize(
    ("entry", "covered", "spared"),
    [
        ("<Ann@Example.org>", "ann+x@example.org", "joann@example.org"),
        ("@example.org", "a@mx.example.org", "a@badexample.org"),
        ("*@example.org", "A@EXAMPLE.org", "a@mx.example.org"),
        ("*.example.org", "a@mx.example.org", "a.example.org@example.net"),
        ("*@*.example.org", "a@b.c.example.org", "a@example.org"),
        ("*example.org", "a@myexample.org", "a@example.org.cn"),
        ("news-??@example.*", "news-01@example.cn", "news-1@example.cn"),
        (".top", "a@b.top", "a@laptop"),
        ("*@例子.中国", "a@xn--fsqu00a.xn--fiqs8s", "a@example.org"),
    ],
)
def test_what_an_entry_covers(entry, covered, spared):
    entries = Entries([parse_entry(entry)])
    assert entries.covering(covered) and not entries.covering(spared)


@pytest.mark.parametrize(
    "text", ["", "word", "*", "*@*", "*@*.*", "a@", "a b@c.d", "a@b@c.d", "300.1.1.1", "a\0@b.c"]
)
def test_what_is_no_entry(text):
    with pytest.raises(InputError):
        parse_entry(text)


@given(st.text('ab1.@*?:/[]<>"\\ 例İ', max_size=12))
@example('".a@b.example"')
def test_an_entry_has_one_spelling_and_can_be_looked_up(text):
    try:
        entry = parse_entry(text)
    except InputError:
        return
    assert parse_entry(entry) == entry and Entries([entry])


def test_a_top_level_domain_may_be_quoted_or_in_chinese():
    assert [parse_entry(text) for text in ('".top"', ".中国")] == ["*.top", "*.xn--fiqs8s"]


def test_spamassassins_lines(tmp_path):
    text = """\ufeff# local.cf\r
whitelist_from joe@example.com  *@isp.example  # two\r
\twelcomelist_from\tfred@example.com
blacklist_from *@*.spam.example bad@@example.com
blocklist_from x\\#1@example.com
unwhitelist_from fred@example.com
whitelist_from_rcvd a@example.org example.org
required_score 5.0
whitelist_to boss@example.org
whitelist_from
blacklist_from \udcb7@example.com
"""
    kinds, faults = read(tmp_path, "local.cf", text, "block")
    assert kinds == {
        "joe@example.com": "allow",
        "*@isp.example": "allow",
        "fred@example.com": None,
        "*@*.spam.example": "block",
        "x#1@example.com": "block",
    }
    assert faults == [4, 7, 8, 9, 10, 11]


def test_maps_and_plain_lists_need_their_kind(tmp_path):
    text = 'bank.example 2.0\n"a@b.example" wl:1\n[2001:db8::]/32\n/^x@/i\nc.example bl:1.0\n'
    wanted = dict.fromkeys(["bank.example", "a@b.example", "2001:db8::/32"], "allow")
    assert read(tmp_path, "dmarc_whitelist.inc", text) == (wanted, [4, 5])
    assert read(tmp_path, "blacklist.map", text, "allow") == (wanted, [4, 5])
    for name in ("senders.txt", "black_and_white.txt"):
        assert read(tmp_path, name, text) == ({}, [1, 2, 3, 4, 5])


def test_a_whole_list_may_stand_on_one_line(tmp_path):
    """Comparing each word with every other would take minutes."""
    names = [f"a{number}.example" for number in range(50_000)]
    text = " ".join(names + ["1.0"] * 500_000)
    assert read(tmp_path, "whitelist", text) == (dict.fromkeys(names, "allow"), [])
