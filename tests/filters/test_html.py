import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.links import deceptions
from filters.reading.html import render
from filters.reading.markup import strip_tags

PADDING = "quarterly agenda committee minutes kernel patch review schedule"
OPENING = "<p>Cheap watches, paid on delivery.</p>"


def symbols(page):
    return [e.symbol for e in page.findings]


@pytest.mark.parametrize(
    "hiding",
    [
        '<div style="DISPLAY : none !important; display:block">{}</div>',
        '<div style="display:/**/none"><b style="display:block">{}</b></div>',
        "<div hidden>{}</div>",
        '<span style="visibility:hidden">{}</span>',
        '<span style="opacity:0">{}</span>',
        '<span style="font-size:1px">{}</span>',
        '<span style="font:0/0 a">{}</span>',
        '<div style="font-size:0"><span style="font-size:2em">{}</span></div>',
        '<font color="#FFFFFE">{}</font>',
        '<span style="color:rgba(0,0,0,0)">{}</span>',
        '<table bgcolor="navy"><tr><td><font color="000080">{}</font></table>',
        '<div style="max-height:0;overflow:hidden">{}</div>',
        '<div style="position:absolute;left:-9999px">{}</div>',
        '<style>p {{color:red}} div.x, .y {{display:none}}</style><div class="x">{}</div>',
    ],
)
def test_hidden_text_is_left_out_and_counts(hiding):
    page = render(OPENING + hiding.format(PADDING))
    assert page.text.strip() == "Cheap watches, paid on delivery."
    assert symbols(page) == ["HIDDEN_TEXT"]


@pytest.mark.parametrize(
    "showing",
    [
        '<div style="font-size:0"><p style="font-size:14px">{}</p></div>',
        '<div style="visibility:hidden"><p style="visibility:visible">{}</p></div>',
        '<div style="background:#036"><p style="color:white">{}</p></div>',
        '<div style="background:url(a.png)"><p style="color:white">{}</p></div>',
        '<div style="background:linear-gradient(red,blue);color:#fff">{}</div>',
        '<table background="a.png"><tr><td><font color="white">{}</font></table>',
        '<p style="display:none">x<p>{}',
        '<div style="height:0">{}</div>',
        '<font size="1">{}</font>',
        '<style>@media (max-width:600px) {{.a {{display:none}}}}</style><p class="a">{}</p>',
        "<style>@media (max-width:600px) {{.a {{display:block!important}}}}</style>"
        '<p class="a" style="display:none">{}</p>',
    ],
)
def test_visible_text_is_read_at_no_cost(showing):
    page = render(OPENING + showing.format(PADDING))
    assert PADDING in page.text
    assert not page.findings


def test_preheader_is_free_and_read():
    filler = "&zwnj;&nbsp;" * 200
    page = render(f'<div style="display:none">{PADDING}{filler}</div>{OPENING}')
    assert PADDING in page.text
    assert [view.strip() for view in page.views] == ["Cheap watches, paid on delivery."]
    assert not page.findings


def test_a_long_opening_of_hidden_text_is_no_preheader():
    assert symbols(render(f"<div hidden>{PADDING * 10}</div>{OPENING}")) == ["HIDDEN_TEXT"]


def test_a_hidden_copy_for_phones_is_free():
    assert not render(f"{OPENING}<p>{PADDING}</p><p hidden>{PADDING}</p>").findings


@pytest.mark.parametrize(
    ("url", "shown", "expected"),
    [
        ("http://evil.example/", "https://www.bank.com.cn/login", ["LINK_HOST_MISMATCH"]),
        ("http://login.bank.com.cn/", "www.bank.com.cn", []),
        ("http://evil.example/", "report.pdf", []),
        ("http://xn--pypal-4ve.example/", "sign in", ["LINK_LOOKALIKE"]),
        ("http://bank.example@evil.example/", "sign in", ["LINK_LOOKALIKE"]),
        ("http://münchen.example/", "city", []),
        ("http://中国.example/", "首页", []),
    ],
)
def test_deceptive_links(url, shown, expected):
    links = render(f'<a href="{url}"><b>{shown}</b></a>').links
    assert [e.symbol for e in deceptions(links)] == expected


PIECES = [
    "<div",
    "<a href=",
    "<style>",
    "</style>",
    " style='",
    "'",
    ">",
    "{",
    "}",
    ";",
    ":",
    "@media",
]
PIECES += [
    "color",
    "font-size",
    "font",
    "#",
    "rgb(",
    ")",
    ".",
    "9e9",
    "-",
    "px",
    "%",
    "[",
    "&#",
    "<!--",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_no_markup_erases_the_text_before_it(pieces):
    markup = "<p>seen</p>" + "".join(pieces)
    assert "seen" in render(markup).text
    assert "seen" in strip_tags(markup)
