"""Asks Chromium which words of a page a reader can see. Every network request is blocked.

A word is seen if the browser finds it under a point of the screen, it is at least 3 pixels high,
and the pixels where it lies differ enough from each other for it to be read.
"""

import io
import shutil
from base64 import b64decode
from contextlib import contextmanager

import numpy as np
from PIL import Image

SCREENS = ((1280, "light"), (375, "dark"))
MAX_HEIGHT = 16_000
LEAST_CONTRAST = 25  # of 255, in some channel
_ADDRESS = "http://mail.invalid/"
# The sandbox stops scripts and refreshes, as a mail program does.
_POLICY = "sandbox allow-same-origin; default-src data:; style-src 'unsafe-inline'"
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_FLAGS += ["--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND"]

# Gives each word in the page's order, with its rectangle if the layout leaves it in sight.
_WORDS = r"""() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* {pointer-events: auto !important}");
  document.adoptedStyleSheets = [sheet];
  const words = [], range = document.createRange();
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    let element = node.parentElement;
    if (element.closest("script, style, title") || !node.data.trim()) continue;
    const style = getComputedStyle(element);
    while (getComputedStyle(element).display == "contents") element = element.parentElement;
    let opacity = 1, isCutOut = false;
    for (let e = element; e; e = e.parentElement) {
      const own = getComputedStyle(e);
      opacity *= own.opacity * (own.filter.match(/opacity\((.*?)\)/)?.[1] ?? 1);
      isCutOut ||= own.backgroundClip == "text";
    }
    const isClear = /^rgba.*, 0\)$/.test(style.webkitTextFillColor) && !isCutOut
      && style.textShadow == "none" && !parseFloat(style.webkitTextStrokeWidth);
    const isPainted = opacity > 0.05 && !isClear && style.visibility == "visible"
      && parseFloat(style.fontSize) >= 3;
    for (const word of node.data.matchAll(/\p{sc=Han}{2}|[^\P{L}\p{sc=Han}]{3,}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const isHit = r => r.height >= 3 && r.width >= 3 && document.elementsFromPoint(
        r.x + r.width / 2, r.y + r.height / 2).includes(element);
      const r = isPainted && [...range.getClientRects()].find(isHit);
      words.push([word[0], r ? [r.left, r.top, r.right, r.bottom].map(Math.round) : null]);
    }
  }
  return words;
}"""
_HEIGHT = "document.documentElement.scrollHeight"


@contextmanager
def chromium():
    """A tab of the Chromium on PATH, with scripts off as in a mail program."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium")
    if path is None:
        raise SystemExit("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        context = browser.new_context(java_script_enabled=False, offline=True)
        context.route("**/*", lambda route: route.abort())
        yield context.new_page()
        browser.close()


def words_of(tab, markup):
    """Each word of the page in order, and whether it is seen on any of the screens."""
    # Playwright answers this address itself. An empty tab would turn dark with the theme.
    headers = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": _POLICY}
    tab.route(_ADDRESS, lambda route: route.fulfill(body=markup, headers=headers), times=1)
    tab.goto(_ADDRESS, wait_until="domcontentloaded")
    devtools, on_screens = tab.context.new_cdp_session(tab), []
    for width, theme in SCREENS if "@media" in markup or "media=" in markup else SCREENS[:1]:
        tab.emulate_media(color_scheme=theme)
        tab.set_viewport_size({"width": width, "height": 800})
        height = min(max(tab.evaluate(_HEIGHT), 800), MAX_HEIGHT)
        tab.set_viewport_size({"width": width, "height": height})
        words = tab.evaluate(_WORDS)
        shot = devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"]
        pixels = np.asarray(Image.open(io.BytesIO(b64decode(shot))).convert("RGB"))
        on_screens.append([bool(box) and _has_contrast(pixels, *box) for _, box in words])
    devtools.detach()
    return [(word, any(seen)) for (word, _), *seen in zip(words, *on_screens, strict=True)]


def _has_contrast(pixels, left, top, right, bottom):
    # The edges of the rectangle may lie on a neighbour's background.
    margin = (bottom - top) // 5
    area = pixels[max(top + margin, 0) : bottom - margin, max(left + 1, 0) : right - 1]
    return bool(area.size) and int(np.ptp(area, axis=(0, 1)).max()) >= LEAST_CONTRAST
