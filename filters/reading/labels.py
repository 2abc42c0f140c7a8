"""Text that a page shows although it is in no text node: attributes, CSS and comments."""

import re

from filters.reading.declarations import STRING, unescape
from filters.reading.elements import Attributes
from filters.reading.markup import strip_tags

_CONTENT = re.compile(rf"url\([^)]*+\)|({STRING})|attr\(\s*+([\w-]++)")
_FOR_OUTLOOK = re.compile(r"<!--\[if [^\]!]{0,50}mso", re.IGNORECASE)
_OUTLOOK_SETTINGS = re.compile(r"<(xml|o:OfficeDocumentSettings)\b.*", re.IGNORECASE | re.DOTALL)
_TEXT_BETWEEN_TAGS = re.compile(r">\s*+(?!&nbsp;\s*+<)[^<]")
_TRACKER_SIDES = frozenset(f"{pixels}{unit}" for pixels in range(4) for unit in ("", "px"))
_TRACKER = re.compile(
    r"(?:width|height)(?<![^x]-width)(?<![^x]-height) ?: ?[0-3](?:px)? ?(?:[;!]|$)"
)


def for_outlook(comment: str) -> str:
    """Outlook shows what is inside a comment that begins with `[if mso]`."""
    if not (_FOR_OUTLOOK.match(comment) and _TEXT_BETWEEN_TAGS.search(comment)):
        return ""
    inside = comment.partition(">")[2].rpartition("<![")[0]
    return " ".join(strip_tags(_OUTLOOK_SETTINGS.sub("", inside)).split())


def of_content(content: str, attributes: Attributes) -> list[str]:
    """The pieces of text in a value of the CSS property `content`."""
    return [
        unescape(string[1:-1]) or attributes.get(name.lower()) or ""
        for string, name in _CONTENT.findall(content)
    ]


def of_input(attributes: Attributes) -> str:
    kind = (attributes.get("type") or "").lower()
    if kind in ("hidden", "checkbox", "radio"):
        return ""
    name = {"image": "alt", "password": "placeholder"}.get(kind, "value")
    return attributes.get(name) or attributes.get("placeholder") or ""


def is_tracking_pixel(attributes: Attributes) -> bool:
    """Whether a picture is too small to show anything, or its `alt` text."""
    sides = (attributes.get("width"), attributes.get("height"))
    style = attributes.get("style") or ""
    return not _TRACKER_SIDES.isdisjoint(sides) or bool(_TRACKER.search(style))
