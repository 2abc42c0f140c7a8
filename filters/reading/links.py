"""Links, and the host that each one really leads to."""

import re
from contextlib import suppress
from itertools import islice
from urllib.parse import unquote

from filters.message import Link
from filters.reading.limits import MAX_LINKS

_MAX_URL_CHARS = 2_000
_MAX_HOST_CHARS = 253
_AFTER_H = "[tT][tT][pP][sS]?://"  # where each choice begins with a plain letter, the search skips
_IN_TEXT = re.compile(rf"(?:h{_AFTER_H}|H{_AFTER_H}|www\.|WWW\.)[!#-&*-;=?-Z_a-z~À-ԯ]++")
# As browsers do (WHATWG URL), take a backslash for a slash and the last @ as the end of a login.
_AUTHORITY = re.compile(r"(?:(?:https?|ftp):[/\\]*|//|(?=www\.))([^/\\?#\s]+)", re.IGNORECASE)


def link_to(url: str, shown: str = "") -> Link | None:
    """None unless the URL leads to a web host."""
    url = url[:_MAX_URL_CHARS].strip().replace("\t", "").replace("\r", "").replace("\n", "")
    authority = _AUTHORITY.match(url)
    if authority is None:
        return None
    host = authority[1].rpartition("@")[2]
    host = host.partition("]")[0] + "]" if host.startswith("[") else host.partition(":")[0]
    host = unquote(host).lower().replace("。", ".").strip(".,;!")[-_MAX_HOST_CHARS:]
    if "xn--" in host or not host.isascii():
        with suppress(UnicodeError):
            host = host.encode("idna").decode("idna")
    return Link(url, host, shown) if host else None


def links_in(text: str) -> list[Link]:
    starts = [at for at in (text.find("://"), text.find("www."), text.find("WWW.")) if at >= 0]
    if not starts:
        return []
    found = islice(_IN_TEXT.finditer(text, max(0, min(starts) - len("https"))), MAX_LINKS)
    return [link for url in found if (link := link_to(url[0].rstrip(".,;:!?")))]
