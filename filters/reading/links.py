"""Links, and the hosts that each one really leads to.

A redirect's destination is read from the URL, and nothing is ever fetched. One link gives at most
MAX_DESTINATIONS of them.
"""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from urllib.parse import unquote

from filters.message import Link
from filters.reading.limits import MAX_LINKS

MAX_DESTINATIONS = 8
_MAX_URL_CHARS = 8_000
_MAX_HOST_CHARS = 253
_AFTER_H = "[tT][tT][pP][sS]?://"  # where each choice begins with a plain letter, the search skips
_IN_TEXT = re.compile(rf"(?:h{_AFTER_H}|H{_AFTER_H}|www\.|WWW\.)[!#-&*-;=?-Z_a-z~À-ԯ]++")
# As browsers do (WHATWG URL), take a backslash for a slash and the last @ as the end of a login.
_AUTHORITY = re.compile(r"(?:(?:https?|ftp):[/\\]*|//|(?=www\.))([^/\\?#\s]+)", re.IGNORECASE)
_INNER_URL = re.compile(r"https?:[/\\].*|(?<==)(?://|www\.)[\w-]++\..*", re.IGNORECASE)
_BASE64_URL = re.compile(r"aHR0c[\w+/-]++", re.ASCII)  # "http" in base64
_AMP_CACHE = re.compile(r"(?:/amp|\.ampproject\.org/[cv])/(?:s/)?([\w-]++(?>\.[\w-]++)++/.*)")
_NOT_A_SITE = re.compile(r"[^\w.:\[\]-]|^[^.:]*$")
_TRANSLATED = ".translate.goog"
_MAX_ENCODINGS = 3


def link_to(url: str, shown: str = "") -> Link | None:
    """None unless the URL leads to a web host."""
    url = url[:_MAX_URL_CHARS].strip().replace("\t", "").replace("\r", "").replace("\n", "")
    authority = _AUTHORITY.match(url)
    host = _host_in(authority[1]) if authority else ""
    return Link(url, host, shown) if host else None


@lru_cache(maxsize=256)  # a newsletter has dozens of links to one host
def _host_in(authority: str) -> str:
    host = authority.rpartition("@")[2]
    host = host.partition("]")[0] + "]" if host.startswith("[") else host.partition(":")[0]
    host = unquote(host).lower().replace("。", ".").strip(".,;!")[-_MAX_HOST_CHARS:]
    if "xn--" in host or not host.isascii():
        with suppress(UnicodeError):
            host = host.encode("idna").decode("idna")
    return host


def links_to(url: str, shown: str = "") -> list[Link]:
    """The link, and then each destination that is written inside it."""
    link = link_to(url, shown)
    if link is None:
        return []
    links = [link]
    for outer in links:  # the list grows, since a destination may be a redirect itself
        for inner in map(link_to, islice(_inner_urls(outer), MAX_DESTINATIONS)):
            if inner and not _NOT_A_SITE.search(inner.host) and inner not in links:
                links.append(inner)
                if len(links) > MAX_DESTINATIONS:
                    return links
    return links


def _inner_urls(link: Link) -> Iterator[str]:
    rest = link.url[len("http") :]
    if link.host.endswith(_TRANSLATED):  # my--shop-example stands for my-shop.example
        name = link.host.removesuffix(_TRANSLATED)
        yield "https://" + name.replace("-", ".").replace("..", "-")
    if "amp" in rest and (cached := _AMP_CACHE.search(rest)):
        yield "https://" + cached[1]
    if "-3A__" in rest:  # Proofpoint's second format writes "-" for "%" and "_" for "/"
        rest = rest.replace("-", "%").replace("_", "/")
    for encoded in _BASE64_URL.findall(rest) if "aHR0c" in rest else ():
        whole = encoded[:-1] if len(encoded) % 4 == 1 else encoded
        decoded = base64.urlsafe_b64decode(whole + "==").decode("latin-1")
        if found := _IN_TEXT.match(decoded):
            yield found[0]
    lowered = rest.lower()
    if "http" in lowered or "%" in rest or "=www." in lowered or "=//" in rest:
        for field in rest.split("&"):
            for _ in range(_MAX_ENCODINGS + 1):
                if found := _INNER_URL.search(field):
                    yield found[0].partition("__;")[0]  # where Proofpoint's third format ends
                if found or "%" not in field:
                    break
                field = unquote(field)


def links_in(text: str) -> list[Link]:
    starts = [at for at in (text.find("://"), text.find("www."), text.find("WWW.")) if at >= 0]
    if not starts:
        return []
    found = islice(_IN_TEXT.finditer(text, max(0, min(starts) - len("https"))), MAX_LINKS)
    return [link for url in found for link in links_to(url[0].rstrip(".,;:!?"))][:MAX_LINKS]
