import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.attachments.budget import Budget
from filters.links import deceptions
from filters.reading.html import render
from filters.reading.markup import MAX_ATTRIBUTES, strip_tags
from filters.reading.selectors import parse_selector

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
        '<body bgcolor="#f5f5f5"><p style="color:#eee">{}</p>',
        '<span style="visibility:hidden">{}</span>',
        '<span style="opacity:0">{}</span>',
        '<span style="font-size:1px">{}</span>',
        '<span style="font:0/0 a">{}</span>',
        '<div style="font-size:0"><span style="font-size:2em">{}</span></div>',
        '<font color="#FFFFFE">{}</font>',
        '<div style="transform:scale(0)">{}</div>',
        '<span style="visibility:collapse">{}</span>',
        '<span style="color:rgb(255 255 255 / 90%)">{}</span>',
        '<span style="d\\69splay:none;display:bogus">{}</span>',
        '<span style="position:absolute;clip:rect(0,0,0,0)">{}</span>',
        '<div style="clip-path:inset(50%)">{}</div>',
        '<div style="--c:#fff"><b style="color:var(--c)">{}</b></div>',
        '<div style="font-size:calc(2px - 2px)">{}</div>',
        '<div style="text-indent:-9999px">{}</div>',
        "<style>@media screen and (min-width:1px) {{p ~ div {{opacity:0}}}}</style><div>{}</div>",
        "<style>#a {{display:none}} div.b {{display:block}}</style><div id=a class=b>{}</div>",
        "<style>@import 'a'; body div i {{width:0;overflow:hidden;display:block}}</style>"
        "<div><b><i>{}</i></b></div>",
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
        '<body style="height:0;overflow:hidden">{}',
        '<font size="1">{}</font>',
        '<table><tr><td style="height:1px;overflow:hidden">{}</td></tr></table>',
        '<span style="height:0;overflow:hidden;transform:scale(0)">{}</span>',
        '<p style="background:red;-webkit-background-clip:text;color:transparent">{}</p>',
        '<p style="color:#fff;text-shadow:0 0 1px #000">{}</p>',
        '<p style="background:#000;height:0">{}</p>',
        '<span style="background:#000"><div>{}</div></span>',
        """<p style="font-family:'a;display:none;'">{}</p>""",
        '<p style="text-indent:-9999px"><br>{}</p>',
        '<b style="margin-left:-9999px"><div>{}</div></b>',
        '<p style="opacity:0;animation:appear 1s forwards">{}</p>',
        '<div style="position:relative;left:-5000px"><p style="margin-left:5000px">{}</p></div>',
        "<style>.a {{display:none}} p.a:not(.b) {{display:block}}</style><p class=a>{}</p>",
        "<style>.a {{width:0;overflow:hidden}} p.a {{width:500px}}</style><p class=a>{}</p>",
        "<style>@media print {{p {{display:none}}}}</style><p>{}</p>",
        "<style>p:hover + * + b {{display:block!important}}</style><b hidden>{}</b>",
        "<style>@media (prefers-color-scheme:dark) {{b {{background:#000}}}}</style>"
        '<b style="color:#fff">{}</b>',
        "<style>u + .body b {{display:block!important}}</style><p class=body><b hidden>{}</b>",
        "<style>" + "i {{color:red}}" * 1000 + "b {{display:block}}</style><b hidden>{}</b>",
        "<!--[if mso]><p>{}</p><![endif]-->",
        '<img src="a.png" alt="{}">',
        '<input type="submit" value="{}">',
        '<style>b::after {{content:"{}"}}</style><b></b>',
        '<style>b:before {{content:attr(title)}}</style><b title="{}"></b>',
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


@pytest.mark.parametrize(
    "doubt",
    [
        "<style>@media (min-width:601px) {{b {{display:none}}}}</style><b>{}</b>",
        "<style>@media (prefers-color-scheme:dark) {{b {{display:none}}}}</style><b>{}</b>",
        "<style>@supports (display:grid) {{b {{display:none}}}}</style><b>{}</b>",
        '<p style="background:url(a.png);color:#fff">{}</p>',
        '<p style="font-size:4px">{}</p>',
        '<img src="https://a.example/a.png" alt="{}">',
        "<details>{}</details>",
    ],
)
def test_text_in_doubt_is_read_and_a_view_leaves_it_out(doubt):
    page = render(OPENING + doubt.format(PADDING))
    assert PADDING in page.text
    assert [view.strip() for view in page.views] == ["Cheap watches, paid on delivery."]
    assert not page.findings


def test_a_little_alt_text_gives_a_view_only_if_it_breaks_up_phrases():
    words = PADDING.split() * 2
    assert not render(f"<p>{' '.join(words)}</p><img alt='A red bicycle by a wall'>").views
    [view] = render("<img alt=zqx>".join(words)).views
    assert view.strip() == "".join(words)


def test_a_layout_for_phones_gives_no_view():
    sheet = "<style>i {display:none} @media (max-width:600px) {i {display:block} b {display:none}}"
    assert not render(f"{sheet}</style>{OPENING}<b>{PADDING}</b><i>{PADDING}</i>").views


def test_a_preheader_after_a_short_line_is_free_and_judged_in_a_view():
    page = render(f"<p>View in browser</p><div hidden>{PADDING}</div>{OPENING}")
    assert (page.findings, page.hidden_text) == ([], "")
    assert PADDING not in page.text
    assert PADDING in page.views[0]


@pytest.mark.parametrize(
    "markup",
    [
        '<bdo dir="rtl">ezirp <b>ruoy</b> mialc</bdo>',
        '<p style="direction:rtl"><i style="unicode-bidi:bidi-override">ezirp ruoy mialc</i>',
        '<p dir="rtl">claim your prize</p>',
        'cl<div style="display:inline">aim</div> yo<i style="font-size:0"> </i>ur pri<br hidden>ze',
    ],
)
def test_letters_come_in_the_order_shown(markup):
    assert render(markup).text.strip() == "claim your prize"


@pytest.mark.parametrize(
    "markup",
    [
        '<base href="https://bad.example/"><a href="view/7">Open</a>',
        '<form action="https://bad.example/post"></form>',
        '<button formaction="https://bad.example/post">Go</button>',
        """<meta http-equiv="Refresh" content="0; URL='https://bad.example/'">""",
    ],
)
def test_every_way_out_of_a_page_is_a_link(markup):
    assert [link.host for link in render(markup).links] == ["bad.example"]


def test_only_pictures_in_sight_are_counted():
    kinds = ["", "style='line-height:0'", "width=1", "style='height:1px'", "hidden"]
    page = render("".join(f"<img src=https://a.example/a {kind}>" for kind in kinds) + "<img>")
    assert page.remote_pictures == 2


def test_a_password_field_is_noticed():
    assert render("<input type=PASSWORD>").asks_for_password
    assert not render("<input type=text>").asks_for_password


@pytest.mark.parametrize(
    "line", ["<tr><td><font size=2><span>row</td>", "<font size=2>row<br>", "<p><font size=2>row"]
)
def test_unclosed_fonts_cost_nothing_and_styles_still_hold(line):
    table = "<table>" * line.startswith("<tr>")
    page = render(f"{OPENING}<i hidden>salt</i>{table}{line * 2000}")
    assert (page.text.count("row"), page.findings) == (2000, [])
    assert "salt" not in page.text


@pytest.mark.parametrize(
    "flood",
    [
        "<style>" + "b {color:red}" * 3000 + "</style>" + "<b>x</b>" * 3000,
        "".join(f'<b style="color:#{n:06x}">x</b>' for n in range(21_000)),
        f"<style>b:after {{content:'{'x' * 3000}'}}</style>" + "<b></b>" * 1000,
    ],
    ids=["rules", "styles", "content"],
)
def test_past_a_limit_the_text_is_read_without_styles(flood):
    page = render(f"{flood}<p hidden>{PADDING}</p>")
    assert PADDING in page.text
    assert symbols(page) == ["LIMIT_MARKUP"]


@pytest.mark.parametrize(
    ("opening", "repeated"),
    [
        ("", "<td style='color:red'>hello there</td>"),
        ("", "hello there</a>"),
        ("<table>", "hello there<!---->"),
        ("<table><tr>", "<td></td>hello there"),
    ],
)
def test_no_tree_is_built_where_one_text_would_be_joined_from_many(opening, repeated):
    assert not render(opening + repeated * 1000).findings
    page = render(opening + repeated * 10_000)
    assert (page.text.count("hello there"), symbols(page)) == (10_000, ["LIMIT_MARKUP"])


@pytest.mark.parametrize(
    "compound",
    ["p:is(b\ti)", "p:\\68 as(b)", "p:nth-child(n of :nth-child(n))", 'p:not([a="]("] b i)'],
)
def test_lexbor_gets_no_selector_that_searches_the_page(compound):
    ((steps, is_certain),) = parse_selector(compound).ways
    assert not is_certain
    assert steps[0][1].replace(":is(*)", "") == "p"


@pytest.mark.parametrize(
    "compound", ["a.b\\:c#d", "i:NOT(.a, [b='c'])", "td:nth-child(2n + 1)::x", '[style*="a(b) c"]']
)
def test_ordinary_compounds_stay_whole(compound):
    assert parse_selector(compound).ways == (([("", compound)], True),)


@given(st.integers(0, 2 * MAX_ATTRIBUTES), st.sampled_from(["", ">", "><b>"]), st.booleans())
def test_a_flood_of_attributes_is_found_wherever_it_begins(offset, end, is_flood):
    attributes = " a" * (MAX_ATTRIBUTES - 1 + is_flood)
    page = render(f"<p>{'x' * (30_000 + offset)}<i{attributes}{end}")
    assert symbols(page) == ["LIMIT_MARKUP"] * is_flood


@pytest.mark.parametrize("decoy", ['"}"', "'{'", r"\}", r'"\"}"', '"open\n'])
def test_a_quoted_or_escaped_brace_ends_no_rule(decoy):
    page = render(f"<style>i {{quotes:{decoy}; display:none}}</style>{OPENING}<i>{PADDING}</i>")
    assert page.hidden_text == PADDING


def test_uses_of_variables_count_as_work():
    def page(count):
        uses = "".join(f"<b style='--n:{n};{'color:var(--a);' * 10}'>x</b>" for n in range(count))
        return render(f"<body style='--a:red'>{uses}")

    assert (symbols(page(500)), symbols(page(2000))) == ([], ["LIMIT_MARKUP"])


def test_pages_share_a_budget_but_keep_the_work_that_their_size_earns():
    costly, budget = "<style>" + "b {color:red}" * 200 + "</style>" + "<b>x</b>" * 200, Budget(50)
    assert [symbols(render(costly, budget)) for _ in range(2)] == [[], ["LIMIT_MARKUP"]]
    assert "salt" not in render(f"<p>{PADDING * 20}</p><p hidden>salt</p>", budget).text


def test_a_large_table_keeps_its_styles():
    rows = "<tr>\n<td style='color:red'>hello there</td>\n</tr>\n" * 10_000
    page = render(f"{OPENING}<i hidden>salt</i><table>{rows}</table>")
    assert ("salt" in page.text, page.findings) == (False, [])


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


VALUES = [*"(),/ -.%#!0", "1e99", "9" * 400, "px", "calc(", "var(--a", "rgb(", "hsl(", "scale("]
VALUES += ["matrix(", "rect(", "inset(", "polygon(", "rotatex(", "opacity(", "inherit", "\\", "'"]
NAMES = ["color", "background", "font", "font-size", "transform", "scale", "clip-path", "filter"]
NAMES += ["margin", "padding", "overflow", "zoom", "--a", "all", "inset", "content", "opacity"]
STYLES = st.tuples(st.sampled_from(NAMES), st.lists(st.sampled_from(VALUES), max_size=8))


@given(st.lists(STYLES, max_size=4))
def test_no_style_raises_or_reaches_outside_its_element(styles):
    style = ";".join(f"{name}:{''.join(value)}" for name, value in styles)
    markup = f'<style>div, div:hover::after {{{style}}}</style>seen<div style="{style}">x</div>'
    assert "seen" in render(markup).text
