"""Signs in a message's links. A real newsletter has dozens, where spam has one destination."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import quote

from filters.document import Document
from filters.links import site_of
from filters.message import Link, Message
from filters.signs import hosts

FEW_LINKS = 8
MANY_LINKS = 15
HARDLY_ANY_LINKS = 2
LONG_TEXT = 1200  # characters
_FOOTER_CHARACTERS = 800
_IP_ADDRESS = re.compile(r"\[.*|[\d.]+|0x[\da-fx.]+")
_PRIVATE_NETWORK = re.compile(r"(?:10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.")
_OFFERS_TO_UNSUBSCRIBE = re.compile("unsubscribe|opt[ -]out|退订|取消订阅")


def link_signs(document: Document) -> Iterator[str]:
    message = document.message
    links = list({link.url: link for link in message.links}.values())
    if not links:
        return
    sender_host = message.sender.rpartition("@")[2]
    own = site_of(sender_host)
    sites = {host: site_of(host) for host in {link.host for link in links}}
    secure = sum(link.url[:6].lower() == "https:" for link in links)
    is_ours = own in sites.values()
    if len(links) >= MANY_LINKS and secure * 2 > len(links):
        yield "MANY_LINKS"
    if is_ours and secure * 2 > len(links):
        yield "OWN_LINKS"
    if is_ours and sender_host != own:
        yield "SENDING_SUBDOMAIN"
    if len(links) > FEW_LINKS:
        return
    yield from _host_signs(sites)
    if message.recipients and not is_ours and _carries(links, message.recipients[0]):
        yield "RECIPIENT_IN_LINK"
    brand = hosts.brand_sites(
        document.folded[: len(message.subject) + len(message.sender_name) + 1]
    )
    is_personal = "has:in-reply-to" in message.traits or "has:list-id" in message.traits
    if (
        brand
        and not is_personal
        and not any(word in site for word in brand for site in sites.values())
    ):
        yield "BRAND_LINKS_ELSEWHERE"
    if is_designed(message) and "has:in-reply-to" not in message.traits:
        if not secure:
            yield "PLAIN_HTTP"
        if not is_ours:
            yield "LINKS_ELSEWHERE"
        if len(links) <= HARDLY_ANY_LINKS and len(message.body) >= LONG_TEXT:
            yield "FEW_LINKS"
        offers = _OFFERS_TO_UNSUBSCRIBE.search(document.folded[-_FOOTER_CHARACTERS:])
        if offers and "has:list-unsubscribe" not in message.traits:
            yield "NO_LIST_HEADER"


def is_designed(message: Message) -> bool:
    """Whether its HTML links words or pictures, as bulk mail does.

    A person's mail program also makes links, but of addresses that were typed, as in a signature.
    """
    has_pictures = "tag:img" in message.traits
    return "tag:a" in message.traits and any(
        link.host.removeprefix("www.") not in link.shown.lower() if link.shown else has_pictures
        for link in message.links
    )


def _host_signs(sites: dict[str, str]) -> Iterator[str]:
    if any(site.rpartition(".")[2] in hosts.CHEAP_SUFFIXES for site in sites.values()):
        yield "CHEAP_LINK"
    if any(map(hosts.is_hosting, sites)):
        yield "TENANT_LINK"
    elif any(map(hosts.looks_random, sites.values())):
        yield "RANDOM_LINK"
    if not hosts.SHORTENERS.isdisjoint(sites):
        yield "SHORT_LINK"
    if any(_IP_ADDRESS.fullmatch(host) and not _PRIVATE_NETWORK.match(host) for host in sites):
        yield "IP_LINK"


def _carries(links: list[Link], address: str) -> bool:
    forms = (address, quote(address), base64.b64encode(address.encode()).decode().rstrip("="))
    return any(form in link.url for link in links for form in forms)
