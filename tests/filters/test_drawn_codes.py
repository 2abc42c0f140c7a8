from itertools import groupby

import numpy as np
import pytest
import zxingcpp

from filters.reading import limits, read_message
from filters.reading.drawn_codes import codes_in_text
from filters.reading.html import render

URL = "https://pay.example/a1?order=20481"


def modules(border=0):
    code = zxingcpp.create_barcode(URL, zxingcpp.BarcodeFormat.QRCode)
    return np.pad(np.asarray(code.to_image(add_quiet_zones=False)) < 128, border)


def in_blocks(dark, light, border=0):
    return "\n".join("".join(dark if m else light for m in row) for row in modules(border))


def in_halves(characters, border):
    grid = np.pad(modules(border), ((0, 1), (0, 0)))
    return "\n".join("".join(characters[n] for n in row) for row in grid[::2] + 2 * grid[1::2])


@pytest.mark.parametrize(
    "drawing",
    [
        in_blocks("██", "  "),
        in_blocks("█", "\u3000"),
        in_blocks("█", "  "),
        in_blocks("■", "□", border=2),
        in_blocks("⬛\ufe0f", "⬜\ufe0f"),
        in_blocks("██", "░░").replace("\n", "\r\n\r\n"),
        in_blocks("  ", "██", border=1),
        in_halves(" ▀▄█", 0),
        in_halves("█▄▀ ", 2),
        "> " + in_halves(" ▀▄█", 4).replace("\n", "\n> "),
    ],
    ids=range(10),
)
def test_a_code_in_characters_is_read(drawing):
    assert codes_in_text(f"请扫码 ■ now\n{drawing}\nThank you") == [URL]


@pytest.mark.parametrize(
    "text", ["plain", "■ 第一\n■ 第二\n" * 20, "████░░ 60%\n" * 30, "███\n" * 9]
)
def test_other_drawings_give_nothing(text):
    assert codes_in_text(text) == []


def test_drawings_in_all_parts_share_one_budget(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGE_WORK", 10)
    part = b"--b\n\n" + in_halves(" ▀▄█", 0).encode() + b"\n"
    codes = read_message(b"Content-Type: multipart/mixed; boundary=b\n\n" + part * 50).codes
    assert set(codes) == {URL}
    assert 5 < len(codes) < 50


def in_cells(dark, light, merged=False):
    rows = (
        [(m, len(list(run))) for m, run in groupby(row)] if merged else [(m, 1) for m in row]
        for row in modules()
    )
    cells = (
        "".join(f"<td colspan={n} {dark if m else light}></td>" for m, n in row) for row in rows
    )
    return "<table><tr>" + "<tr>".join(cells) + "</table>"


@pytest.mark.parametrize(
    "markup",
    [
        in_cells("bgcolor=black", ""),
        in_cells("style='background:#036'", "bgcolor=#ffe", merged=True),
        "<style>.d {background-color:#000}</style>" + in_cells("class=d", ""),
        "<pre style='font-size:2px'>" + in_halves(" ▀▄█", 0) + "</pre>",
        in_blocks("██", "&nbsp;&nbsp;").replace("\n", "<br>\n  "),
        in_blocks("█", "<span style='color:transparent'>█</span>").replace("\n", "<br>"),
    ],
    ids=range(6),
)
def test_a_code_in_a_page_is_read_and_is_a_link(markup):
    page = render(f"<p>Scan this</p>{markup}")
    assert page.codes == [URL]
    assert [link.host for link in page.links] == ["pay.example"]
