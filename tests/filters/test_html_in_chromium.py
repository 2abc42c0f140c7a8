"""A real browser says which words are seen. benchmarks/html_oracle.py does this at full size."""

import shutil

import pytest

from filters.reading.html import render
from harness.chromium import chromium, words_of

pytest.importorskip("playwright")
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")

PAGE = """<!doctype html><style>
@media screen {.a {display:none}} .b {display:none} div .b {display:block}
@media (max-width:600px) {.c {display:block !important}}
</style><p>opening</p>
<p class=a>media</p> <div><p class=b>restored</p></div> <p class=c hidden>phone</p>
<table><tr><td style="height:1px;overflow:hidden">cell</td></tr></table>
<div style="height:0;overflow:hidden">clipped</div>
<p style="transform:scale(0)">shrunk</p> <p><span style="transform:scale(0)">inline</span></p>
<p style="background:linear-gradient(red,blue);background-clip:text;color:transparent">gradient</p>
<p style="color:rgba(0,0,0,.01)">faded</p> <p style="visibility:collapse">collapsed</p>
<p style="background:#036;color:#036">camouflaged</p>
<p style="background:#036;color:#fff">white</p>
"""


def test_the_words_read_are_those_that_chromium_shows():
    with chromium() as tab:
        words = words_of(tab, PAGE)
    shown = [word for word, seen in words if seen]
    assert 0 < len(shown) < len(words)
    assert render(PAGE).text.split() == shown
