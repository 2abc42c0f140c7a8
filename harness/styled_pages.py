"""Generates pages that combine styles which hide text, show it again, or only seem to hide it."""

from random import Random
from string import ascii_lowercase

STYLES = """
display:none | display:block | display:inline | display:inline-block | display:flex | display:bogus
d\\69splay:n\\6f ne | display:/**/none | display:contents | display:table-cell
visibility:hidden | visibility:collapse | visibility:visible | visibility:inherit
opacity:0 | opacity:0.02 | opacity:0% | opacity:0.8 | opacity:1 | filter:opacity(0)
font-size:0 | font-size:1px | font-size:0.05em | font-size:1pt | font-size:14px | font-size:120%
font:0/0 a | font:bold 15px/1.2 Arial | font-size:medium | font-size:calc(1px - 1px)
font-size:-1px
color:#fff | color:white | color:#fefefe | color:rgb(255 255 255) | color:hsl(0,0%,100%)
color:transparent | color:rgba(0,0,0,0) | color:rgba(0,0,0,.02) | color:#0000 | color:#00000003
color:rgba(0,0,0,.8) | color:#222 | color:navy | color:inherit | color:nonsense
-webkit-text-fill-color:transparent | -webkit-text-fill-color:red
background:#000 | background:navy | background-color:#fff | background:rgba(0,0,0,.9)
background:#123;color:#123 | background:#000;color:#fff | background:currentcolor | background:none
background:linear-gradient(red,blue);background-clip:text;color:transparent
background:linear-gradient(red,blue);color:#fff | color:transparent;text-shadow:0 0 0 #c00
color:#fff;-webkit-text-stroke:1px #000 | --c:#fff;color:var(--c) | color:var(--none,#c00)
height:0 | height:0;overflow:hidden | max-height:0;overflow:hidden | height:1px;overflow:hidden
width:0;overflow:hidden | max-width:0;overflow:hidden | overflow:hidden | overflow:visible
max-height:none | height:0;min-height:60px;overflow:hidden | height:0;overflow-y:auto
position:absolute | position:absolute;left:-9999px | position:absolute;top:-99999px
position:relative;left:-5000px | left:-9999px | position:fixed;right:9999px | margin-left:-9999px
position:absolute;clip:rect(0,0,0,0) | clip:rect(0,0,0,0) | clip-path:inset(50%)
clip-path:circle(0)
text-indent:-9999px | text-indent:0 | transform:scale(0) | transform:scaleY(0) | transform:scale(1)
transform:translateX(-9999px) | transform:rotateX(90deg) | transform:none | scale:0 | zoom:0.01
content-visibility:hidden | mso-hide:all | float:left | font-family:'a;display:none;'
"""
_STYLES = [style.strip() for line in STYLES.strip().splitlines() for style in line.split("|")]
_ELEMENTS = ["<div {}>{}</div>"] * 3 + ["<span {}>{}</span>"] * 2
_ELEMENTS += ["<table><tr><td {}>{}</td></tr></table>", "<table {}><tr><td>{}</td></tr></table>"]
_ELEMENTS += ["<font color=white {}>{}</font>", "<section {}>{}</section>", "<b {}>{}</b>"]
_SELECTORS = [".{0}", ".{0}", "#{0}", "body .{0}", "[id={0}]", ".{0}:not(.other)", "* > .{0}.{0}"]
_CONDITIONS = ["{}"] * 8 + ["@media screen{{{}}}", "@media print{{{}}}"]
_CONDITIONS += ["@media (min-width:1px){{{}}}", "@media (max-width:600px){{{}}}"]
_CONDITIONS += ["@media (min-width:601px){{{}}}", "@media (prefers-color-scheme:dark){{{}}}"]
CASES_IN_PAGE = 25


def styled_page(seed):
    """Each case is up to three nested elements, and each of those holds one made-up word."""
    random = Random(seed)
    rules, cases = [], []
    for _ in range(CASES_IN_PAGE):
        inner = ""
        for _ in range(random.randint(1, 3)):
            name, word = ("".join(random.choices(ascii_lowercase, k=8)) for _ in range(2))
            inline = []
            for style in random.sample(_STYLES, random.randint(1, 2)):
                style += "!important" * (random.random() < 0.1)
                if random.random() < 0.5:
                    inline.append(style)
                else:
                    rule = f"{random.choice(_SELECTORS).format(name)}{{{style}}}"
                    rules.append(random.choice(_CONDITIONS).format(rule))
            attributes = f'id={name} class={name} style="{";".join(inline)}"'
            inner = random.choice(_ELEMENTS).format(attributes, f"{word} {inner}")
        cases.append(f'<div style="height:110px">{inner}</div>')
    doctype = "<!doctype html>" * (seed % 2)
    return f"{doctype}<style>{''.join(rules)}</style><p>Dear reader</p>{''.join(cases)}"
