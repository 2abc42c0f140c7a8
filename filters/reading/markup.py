"""Linear-time passes over raw HTML, for markup that a tree builder cannot be trusted with.

Building an HTML5 tree costs open elements × tags, and attributes squared.
"""

import html
import re
from collections import Counter

from filters.reading import limits
from filters.verdict import Evidence

BLOCKS = frozenset(
    {"address", "article", "aside", "blockquote", "br", "caption", "center", "dd", "div", "dl"}
    | {"dt", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main"}
    | {"nav", "ol", "option", "p", "pre", "section", "table", "td", "th", "tr", "ul"}
)
_NEVER_NESTED = frozenset(
    {"a", "area", "base", "br", "col", "dd", "dt", "hr", "img", "input", "li", "link", "meta"}
    | {"option", "p", "source", "tbody", "td", "th", "tr", "wbr"}
)
_ALWAYS_SAFE_TAGS = 1_000
_ALWAYS_SAFE_CHARS = 30_000
_TAG = re.compile(r"<(/?)([a-zA-Z][^\s/<>]*+)([^<>]*+)>?")
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script|title)\b.*?(?:</\1\s*+>|\Z)", re.I | re.S)
_LONG_REFERENCE = re.compile(r"&#(x?)0*+(\w{0,8})\d*+", re.IGNORECASE)


def too_costly(markup: str) -> Evidence | None:
    """The limit that building this markup's tree would break, if any."""
    tags = markup.count("<")
    if tags <= _ALWAYS_SAFE_TAGS and len(markup) <= _ALWAYS_SAFE_CHARS:
        return None
    open_by_name: Counter[str] = Counter()
    depth = deepest = 0
    for closing, name, attributes in _TAG.findall(markup.lower()):
        if len(attributes) > limits.MAX_ATTRIBUTES and _is_flood(attributes):
            return limits.LIMIT_MARKUP
        if name in _NEVER_NESTED or (closing and not open_by_name[name]):
            continue
        step = -1 if closing else 1
        open_by_name[name] += step
        depth += step
        if depth > deepest:
            deepest = depth
            if deepest > limits.MAX_HTML_DEPTH:
                return limits.LIMIT_HTML
    return limits.LIMIT_MARKUP if deepest * tags > limits.MAX_HTML_WORK else None


def _is_flood(attributes: str) -> bool:
    return len(attributes.replace("/", " ").replace('"', " ").split()) > limits.MAX_ATTRIBUTES


def strip_tags(markup: str) -> str:
    """The text between the tags, hidden or not."""
    text = _TAG.sub(lambda tag: "\n" * (tag[2].lower() in BLOCKS), _UNSEEN.sub("", markup))
    return html.unescape(_LONG_REFERENCE.sub(r"&#\1\2", text))  # int() refuses very long digits
