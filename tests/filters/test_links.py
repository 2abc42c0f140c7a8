from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.links import deceptions, site_of
from filters.reading.links import MAX_DESTINATIONS, links_in, links_to

BAD = "https://bad.example/doc?a=1"
ONCE = quote(BAD, safe="")


@pytest.mark.parametrize(
    "url",
    [
        f"https://search.example/url?sa=D&q={ONCE}&x=1",
        f"https://search.example/url?q={BAD}",
        f"https://search.example/url?q={quote(ONCE)}",
        "https://search.example/url?q=" + "".join(f"%{ord(c):02x}" for c in BAD),
        "https://a.example/?url=" + quote(f"https://b.example/?u={ONCE}", safe=""),
        "https://a.example/out?to=//bad.example/x",
        f"https://a.example/#{BAD}",
        "https://track.example/L0/https:%2F%2Fbad.example%2Fdoc/1/0100",
        "https://urldefense.example/v3/__https://bad.example__;!!abc$",
        "https://urldefense.example/v2/url?u=https-3A__bad.example_doc&d=Dw",
        "https://a.example/ck?u=a1" + urlsafe_b64encode(BAD.encode()).decode().rstrip("="),
        "https://search.example/amp/s/bad.example/doc",
        "https://bad-example.translate.goog/doc",
    ],
)
def test_a_redirect_gives_its_destination(url):
    links = links_to(url)
    assert (links[0].url, links[-1].host) == (url, "bad.example")
    assert links_in(f"see {url} now") == links


@pytest.mark.parametrize(
    "url", ["https://a.example/http/x?q=50%25", "https://a.example/amp/story.html"]
)
def test_an_ordinary_link_is_one_link(url):
    assert len(links_to(url)) == 1


def test_destinations_are_limited():
    url = "".join(f"https://h{n}.example/?u=" for n in range(100))
    assert len(links_to(url)) == 1 + MAX_DESTINATIONS


@given(st.lists(st.sampled_from([*"%&=/.@[_-é", "aHR0c", "http:", "xn--", "-3A__", "www.", "2F"])))
def test_no_url_raises_or_loses_its_own_host(pieces):
    links = links_to("https://a.example/" + "".join(pieces))
    assert links[0].host == "a.example"
    assert not deceptions(links[:1])


@pytest.mark.parametrize(
    ("host", "site"),
    [
        ("www.bank.com.cn", "bank.com.cn"),
        ("x.a.github.io", "a.github.io"),
        ("mail.corp.example", "corp.example"),
        ("www.银行.公司.cn", "银行.公司.cn"),
        ("www.a.xn--55qx5d.cn", "a.xn--55qx5d.cn"),
        ("192.0.2.1", "192.0.2.1"),
        ("", ""),
    ],
)
def test_sites_follow_the_public_suffix_list(host, site):
    assert site_of(host) == site


@pytest.mark.parametrize(
    ("url", "shown", "expected"),
    [
        ("https://a.github.io/", "https://b.github.io/", ["LINK_HOST_MISMATCH"]),
        (f"https://safe.example/?url={ONCE}", "https://bad.example/doc", []),
        (f"https://safe.example/?url={ONCE}", "https://bank.example/", ["LINK_HOST_MISMATCH"]),
        ("https://ann.lee@git.corp.example/app.git", "", []),
        ("https://wei.li:secret@git.corp.example/", "", []),
        ("https://www.bank.de@evil.example/", "", ["LINK_LOOKALIKE"]),
        ("https://bank.com-login@evil.example/", "", ["LINK_LOOKALIKE"]),
        ("https://сахар.рус/", "", []),
        ("https://оса.example/", "", []),
        ("https://аррӏе.com/", "", ["LINK_LOOKALIKE"]),
    ],
)
def test_only_deception_costs(url, shown, expected):
    assert [e.symbol for e in deceptions(links_to(url, shown))] == expected
