"""Walks a page's tree once, and gathers its text with the readers who see each piece.

Raises TooManyStyles if over MAX_APPEARANCES styles have to be worked out.
"""

import re

from selectolax.lexbor import LexborNode

from filters.reading.css_values import NORMAL_PX, length
from filters.reading.declarations import STRING, unescape
from filters.reading.drawn_codes import MARK
from filters.reading.elements import (
    ATTRIBUTES,
    NOT_CONTENT,
    PAGE,
    Appearance,
    Attributes,
    appearance_of,
    in_doubt,
)
from filters.reading.markup import BLOCKS, strip_tags
from filters.reading.readers import EVERYONE, LENIENT
from filters.reading.readings import Pieces
from filters.reading.selectors import TooManyStyles
from filters.reading.sheets import Applied
from filters.reading.styles import Look, Sight

MAX_APPEARANCES = 20_000
_MAX_SHOWN_CHARS = 200
_MAX_GENERATED_CHARS = 1_000_000
_LONGEST_LINE_CHARS = 1_000
_TRACKER_PX = 3
_SPECIAL = frozenset({"a", "area", "img", "input", "button", "form", "td", "th"})
_TRACKER_STYLE = re.compile(r"(?<![\w-])(?:max-)?(?:width|height) ?: ?[0-3](?:px)? ?(?:[;!]|$)")
_CONTENT = re.compile(rf"url\([^)]*+\)|({STRING})|attr\(\s*+([\w-]++)")
_FOR_OUTLOOK = re.compile(r"<!--\[if [^\]!]{0,50}mso", re.IGNORECASE)
_OUTLOOK_SETTINGS = re.compile(r"<(xml|o:OfficeDocumentSettings)\b.*", re.IGNORECASE | re.DOTALL)
_TEXT_BETWEEN_TAGS = re.compile(r">\s*+(?!&nbsp;\s*+<)[^<]")


class Walk:
    def __init__(self, applied: Applied, quirks: bool) -> None:
        self.pieces = Pieces()
        self.tags: set[str] = set()
        self.targets: list[tuple[str, str]] = []  # each link's URL, and the text that it shows
        self.empty_cells: list[tuple[LexborNode, int]] = []  # with the shade of each
        self.unseen_marks: dict[int, str] = {}  # what unreadable blocks draw, by their place
        self.remote_pictures = 0
        self.asks_for_password = False
        self._applied, self._quirks = applied, quirks
        self._known: dict[object, Appearance] = {}
        self._work = self._generated = 0

    def run(self, node: LexborNode | None) -> None:
        """This loop is where reading HTML takes its time, so the usual cases are written out."""
        texts, applied, known = self.pieces.texts, self._applied, self._known
        stack: list[tuple[LexborNode, Appearance, str | None, int]] = []
        parent = PAGE
        while True:
            if node is None:
                if not stack:
                    return
                own = parent
                node, parent, href, start = stack.pop()
                if href:
                    self.targets.append((href, self._shown_from(start)))
                if applied and "after" in applied.get(node.mem_id, ()):
                    self._generate(node, own, "after")
                if own.breaks:
                    self._add("\n", own.breaks)
            elif (tag := node.tag or "") == "-text":
                text = node.text_content or ""
                if parent.is_plain:
                    texts.append(
                        " " if text.isspace() and text.isascii() else text.replace("\n", " ")
                    )
                else:
                    self._text(text, parent)
            elif tag == "-comment":
                self._comment(node.html or "", parent)
            else:
                attributes = node.attributes
                rules = applied.get(node.mem_id)
                key: object = (parent, tag, attributes.get("style"), "href" in attributes)
                if rules or not ATTRIBUTES.isdisjoint(attributes):
                    others = [(n, v) for n, v in attributes.items() if n in ATTRIBUTES]
                    key = (key, *others, *map(id, rules.get("", ()) if rules else ()))
                if (own := known.get(key)) is None:
                    own = known[key] = self._appearance(node, parent, tag, attributes, "")
                if own.present or tag not in NOT_CONTENT:
                    if own.look.indented and not parent.look.indented and _has_lines(node):
                        own = in_doubt(own)  # only a first line is indented
                    self.tags.add(tag)
                    if own.breaks:
                        self._add("\n", own.breaks)
                    href = self._special(node, tag, attributes, own) if tag in _SPECIAL else None
                    stack.append((node, parent, href, len(texts)))
                    if rules:
                        self._generate(node, own, "marker")
                        self._generate(node, own, "before")
                    node, parent = node.first_child, own
                    continue
            node = node.next

    def _appearance(
        self, node: LexborNode, parent: Appearance, tag: str, attributes: Attributes, pseudo: str
    ) -> Appearance:
        rules = self._applied.get(node.mem_id, {}).get(pseudo, [])
        self._work += len(parent.groups) + len(rules)
        if self._work > MAX_APPEARANCES:
            raise TooManyStyles
        return appearance_of(parent, tag, attributes, rules, self._quirks)

    def _add(self, text: str, readers: int) -> None:
        if readers == EVERYONE:
            self.pieces.texts.append(text)
        else:
            self.pieces.add(text, readers)

    def _text(self, text: str, within: Appearance) -> None:
        look = within.look
        if not look.keeps_lines:
            text = text.replace("\n", " ")
        if look.backwards:
            self.pieces.backwards.append(len(self.pieces.texts))
        if not text.isspace():
            if not within.seen and MARK.search(text):
                self.unseen_marks[len(self.pieces.texts)] = _as_drawn(text, look)
            self._add(text, within.seen)
        elif within.present and (look.size or within.breaks):
            self._add(text, within.present)
        elif look.backwards:
            self._add("", EVERYONE)

    def _comment(self, comment: str, within: Appearance) -> None:
        """Outlook shows what is inside a comment that begins with `[if mso]`."""
        if _FOR_OUTLOOK.match(comment) and _TEXT_BETWEEN_TAGS.search(comment):
            inside = comment.partition(">")[2].rpartition("<![")[0]
            text = " ".join(strip_tags(_OUTLOOK_SETTINGS.sub("", inside)).split())
            if text and within.present:
                self._add(f" {text} ", LENIENT)

    def _generate(self, node: LexborNode, element: Appearance, pseudo: str) -> None:
        """Add the text that CSS `content` puts before or after an element."""
        if pseudo not in self._applied[node.mem_id]:
            return
        own = self._appearance(node, element, "", {}, pseudo)
        readers_of: dict[str, int] = {}
        for readers, look in own.groups:
            readers_of[look.content] = readers_of.get(look.content, 0) | readers & own.seen
        for content, readers in readers_of.items():
            for string, name in _CONTENT.findall(content) if readers else ():
                text = unescape(string[1:-1]) or node.attributes.get(name.lower()) or ""
                self._generated += len(text) + 1
                if self._generated > _MAX_GENERATED_CHARS:
                    raise TooManyStyles
                self._add(text, readers)

    def _special(
        self, node: LexborNode, tag: str, attributes: Attributes, own: Appearance
    ) -> str | None:
        """Note what an element gives beside its children. The result is the URL that it opens."""
        if not own.present:
            return None
        if tag in ("td", "th"):
            child = node.first_child
            if child is None or (child.next is None and (child.text_content or "x").isspace()):
                self.empty_cells.append((node, int(sum(own.look.paper[:3]) / 3)))
            if not own.breaks:
                self._add(" ", own.present)
        elif tag == "img":
            self._picture(attributes, own)
        elif tag == "input":
            kind = (attributes.get("type") or "").lower()
            self.asks_for_password |= kind == "password"
            label = attributes.get("value") if kind != "password" else ""
            label = attributes.get("alt") if kind == "image" else label
            label = label or attributes.get("placeholder")
            if label and own.seen and kind not in ("hidden", "checkbox", "radio"):
                self._add(f" {label} ", own.seen)
        if tag in ("a", "area"):
            return attributes.get("href") or attributes.get("xlink:href")
        if action := attributes.get("action" if tag == "form" else "formaction"):
            self.targets.append((action, ""))
        return None

    def _picture(self, attributes: Attributes, own: Appearance) -> None:
        sides = (length(attributes.get(side) or "") for side in ("width", "height"))
        if any(side is not None and side <= _TRACKER_PX for side in sides):
            return
        if _TRACKER_STYLE.search(attributes.get("style") or ""):
            return
        is_remote = (attributes.get("src") or "").lstrip()[:4].lower().startswith(("http", "//"))
        self.remote_pictures += is_remote and own.shows_pictures
        # The text stands in for a picture that is blocked or missing.
        if (alt := attributes.get("alt")) and own.seen & LENIENT:
            self._add(f" {alt} ", own.seen & LENIENT)

    def _shown_from(self, start: int) -> str:
        texts, only_for = self.pieces.texts, self.pieces.only_for
        places = range(start, min(len(texts), start + _MAX_SHOWN_CHARS))
        shown = "".join([texts[at] for at in places if only_for.get(at, EVERYONE) & ~LENIENT])
        return " ".join(shown[: _MAX_SHOWN_CHARS * 10].split())[:_MAX_SHOWN_CHARS]


def _as_drawn(blocks: str, look: Look) -> str:
    """Blocks too small to be read still draw, and those of the paper's colour leave a gap."""
    if look.gone or look._replace(size=NORMAL_PX).sight() is not Sight.HIDDEN:
        return "" if look.gone else blocks
    return MARK.sub("\u3000", blocks)


def _has_lines(node: LexborNode) -> bool:
    inner = (each for each in node.traverse() if each.mem_id != node.mem_id)
    return any(each.tag in BLOCKS for each in inner) or len(node.text()) > _LONGEST_LINE_CHARS
