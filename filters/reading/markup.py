"""Linear-time passes over raw HTML, for markup that a tree builder cannot be trusted with.

Building an HTML5 tree costs open elements × tags, and attributes squared. Text after a tag that
the builder ignores is joined to the text before it, which is copied each time.
"""

import html
import re
from collections import Counter
from collections.abc import Iterator

from filters.reading import limits
from filters.verdict import Evidence

MAX_DEPTH = 1_000
MAX_WORK = 20_000_000  # the sum, over all tags, of the elements that are open
MAX_REOPENED = 250_000  # elements that the tree builder makes for formatting tags left open
MAX_ATTRIBUTES = 2_000
MAX_COPIED = 400_000_000  # the tags that may be ignored × the characters of text
BLOCKS = frozenset(
    {"address", "article", "aside", "blockquote", "br", "caption", "center", "dd", "div", "dl"}
    | {"dt", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main"}
    | {"nav", "ol", "option", "p", "pre", "section", "table", "td", "th", "tr", "ul"}
    | {"details", "dialog", "fieldset", "figcaption", "figure", "legend", "menu", "summary"}
    | {"dir", "hgroup", "listing", "search"}
)
_NEVER_NESTED = frozenset(
    {"a", "area", "base", "br", "col", "dd", "dt", "hr", "img", "input", "li", "link", "meta"}
    | {"option", "p", "source", "tbody", "td", "th", "tr", "wbr"}
)
_ENDS_CELL = frozenset({"table", "td", "th", "tr"})
_TABLE_PARTS = frozenset(
    {"caption", "col", "colgroup", "tbody", "td", "tfoot", "th", "thead", "tr"}
)
_ONLY_ONCE = frozenset({"body", "form", "frame", "frameset", "head", "html"})
# Text between a table's cells is moved out, and joined to the text before the table.
_MAY_JOIN_TEXT = re.compile(
    r"<(?:[!?]|/[^a-z]|/(?:t[dhr]|tbody|tfoot|caption|script|style|template)\b"
    r"|(?:table|tr|tbody|thead|tfoot|col|colgroup|input)\b)[^<>]*+>\s*+[^<]"
)
_FORMATTING = frozenset(
    {"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"}
)
_FORMATTING_TAG = re.compile(rf"<(?:{'|'.join(sorted(_FORMATTING))})[\s/>]", re.IGNORECASE)
_FEW_TAGS = 4_000
_ALWAYS_SAFE_CHARS = 30_000
_TAG = re.compile(r"<(/?)([a-zA-Z][^\s/<>]*+)([^<>]*+)>?")
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script|title)\b.*?(?:</\1\s*+>|\Z)", re.I | re.S)
_LONG_REFERENCE = re.compile(r"&#(x?)0*+(\w{0,8})\d*+", re.IGNORECASE)


def too_costly(markup: str, tags: int, max_reopened: float) -> Evidence | None:
    """The limit that building this markup's tree would break, if any. `tags` counts each "<"."""
    if len(markup) > _ALWAYS_SAFE_CHARS and any(map(_is_flood, _long_tags(markup))):
        return limits.LIMIT_MARKUP
    max_reopened = min(max_reopened, MAX_REOPENED)
    if tags * len(markup) > MAX_COPIED and _copied(markup) > MAX_COPIED:
        return _nesting_limit(markup, max_reopened) or limits.LIMIT_MARKUP
    # At worst, half of the tags are left open, and each of the others opens them all again.
    if (tags / 2) ** 2 <= max_reopened or (
        tags <= _FEW_TAGS and len(_FORMATTING_TAG.findall(markup)) * tags <= max_reopened * 2
    ):
        return None
    return _nesting_limit(markup, max_reopened)


def _copied(markup: str) -> int:
    """About how many characters the tree builder copies at worst, to join texts."""
    markup = markup.lower()
    ignored = len(_MAY_JOIN_TEXT.findall(markup))
    opened: Counter[str] = Counter()
    for closing, name, _ in _TAG.findall(markup):
        is_misplaced = name in _ONLY_ONCE or (name in _TABLE_PARTS and not opened["table"])
        if is_misplaced or (closing and not opened[name]):
            ignored += 1
        else:
            opened[name] += -1 if closing else 1
    return ignored * len(_TAG.sub("", markup)) if ignored * len(markup) > MAX_COPIED else 0


def _nesting_limit(markup: str, max_reopened: float) -> Evidence | None:
    scopes = [_Scope()]  # the page, and each table that is open in it
    depth = work = reopened = 0
    for closing, name, attributes in _TAG.findall(markup.lower()):
        scope = scopes[-1]
        work += depth + scope.fonts
        if name == "table" and not closing:
            scopes.append(_Scope())
            depth += 1
        elif name in _ENDS_CELL and len(scopes) > 1:  # it closes all that the cell left open
            depth -= scope.depth + (name == "table")
            scopes[-1:] = [] if name == "table" else [_Scope()]
        elif name in _FORMATTING:
            scope.format(name, None if closing else attributes)
        else:
            reopened += len(scope.kinds)
            if name not in _NEVER_NESTED and (not closing or scope.open.get(name)):
                step = -1 if closing else 1
                scope.open[name] = scope.open.get(name, 0) + step
                scope.depth += step
                depth += step
        if depth > MAX_DEPTH or len(scope.kinds) > MAX_DEPTH // 2:
            return limits.LIMIT_HTML
    return limits.LIMIT_MARKUP if work > MAX_WORK or reopened > max_reopened else None


class _Scope:
    """What is open in one table cell, or outside all tables.

    Careless mail leaves thousands of <font> tags open, but only a few kinds of them. The tree
    builder opens each kind again in every paragraph.
    """

    def __init__(self) -> None:
        self.depth = self.fonts = 0
        self.open: dict[str, int] = {}
        self.kinds: dict[str, int] = {}  # how often each tag, with its attributes, is open
        self._formatting: dict[str, list[str]] = {}

    def format(self, name: str, attributes: str | None) -> None:
        """Open a formatting tag, or with no attributes close it."""
        opened = self._formatting.setdefault(name, [])
        if attributes is not None:
            opened.append(kind := name + attributes)
            self.kinds[kind] = self.kinds.get(kind, 0) + 1
            self.fonts += 1
        elif opened:
            if count := self.kinds.pop(kind := opened.pop()) - 1:
                self.kinds[kind] = count
            self.fonts -= 1


def _long_tags(markup: str) -> Iterator[str]:
    """The inside of each tag that is long enough to be a flood.

    It jumps to the last "<" within MAX_ATTRIBUTES characters, since the tags before that are short.
    """
    start = 0
    while start + MAX_ATTRIBUTES < len(markup):
        if (last := markup.rfind("<", start, start + MAX_ATTRIBUTES + 1)) < 0:
            last = markup.find("<", start)
            last = len(markup) if last < 0 else last
            yield markup[start:last].partition(">")[0]
        start = last + 1


def _is_flood(attributes: str) -> bool:
    return len(attributes.replace("/", " ").replace('"', " ").split()) > MAX_ATTRIBUTES


def strip_tags(markup: str) -> str:
    """The text between the tags, hidden or not."""
    text = _TAG.sub(lambda tag: "\n" * (tag[2].lower() in BLOCKS), _UNSEEN.sub("", markup))
    return html.unescape(_LONG_REFERENCE.sub(r"&#\1\2", text))  # int() refuses very long digits
