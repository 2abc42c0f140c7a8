"""Who a message says it is from and to, what it answers, and what it asks for.

A worker reads these facts, and policy compares them with what the site knows of its people.
Limits: MAX_IDS Message-IDs, MAX_HOSTS link hosts and MAX_NAMED recipients' names. Login pages are
looked for in MAX_URL characters of the first MAX_LOGIN_LINKS links.
"""

import re
from collections.abc import Mapping
from email.utils import getaddresses
from typing import NamedTuple

from filters.document import Document
from filters.folding import fold
from filters.message import Message
from filters.reading.headers import addresses, decode_words, first, token
from filters.reading.spam_tags import header_length
from filters.requests import MAX_CHARS, requests_in
from milterd.policy.names import canonical
from milterd.policy.person_names import (
    MAX_NAME,
    keys_to_find,
    keys_to_keep,
    poses_as,
    spelled,
    whole_key,
)

MAX_IDS = 8
MAX_HOSTS = 16
MAX_LOGIN_LINKS = 3  # a fraud has one place to send its reader to
MAX_URL = 100
MAX_NAMED = 20
MAX_REPLY_TO = 4
MAX_NESTING = 100  # the standard library's parser recurses into each comment and group
MAX_BOUNCE_BYTES = 100_000  # how far into a bounce the returned header is looked for

_ID = re.compile(rb"<([!-;=?-~]{1,250})>")
_RETURNED_ID = re.compile(rb"(?i)\nmessage-id:\s{0,20}" + _ID.pattern)
_BOUNCER = re.compile(r"(?:mailer-daemon|postmaster)@")
_FORWARD = re.compile(r"(?i)\W{0,3}(?:fwd?|转发|轉發|轉寄)\s?[:：]")
_LOGIN_PAGE = re.compile(r"[/.-](?:log-?[io]n|sign-?in|auth|sso|owa|verify|webmail)\b")
_PAGES = (".html", ".htm", ".shtml", ".xhtml", ".svg")
_ATTACHED_MAIL = ("type:message/rfc822", "file:eml", "file:msg")
# These show that a message was delivered, or judged as incoming, before it was sent on.
_PASSED_ON = re.compile(rb"(?im)^(?:delivered-to|x-original-to|resent-from|x-spam-score)[ \t]*:")
_AUTOMATIC_FIELDS = ("x-autoreply", "x-autorespond")

NameKeys = tuple[str, ...]


class Parties(NamedTuple):
    """Built-in values only, since those cross between processes fastest."""

    name: str = ""  # the display name in From
    name_keys: NameKeys = ()  # to find, or for outgoing mail to keep
    reply_to: tuple[str, ...] = ()
    agent: str = ""  # the address in Sender
    answers: tuple[str, ...] = ()  # the Message-IDs that it replies to, or returns as a bounce
    bounce: bool = False
    automatic: bool = False  # an automatic reply, a receipt or a bounce
    invitation: bool = False
    listed: bool = False  # it says that it came through a mailing list
    forward: bool = False
    link_hosts: tuple[str, ...] = ()
    # These are read only from incoming mail.
    protected: str = ""  # the entry of `site.people` that the name matches
    post: str = ""  # what `poses_as` makes of the name
    spelled_name: str = ""  # in Latin letters
    requests: frozenset[str] = frozenset()  # values of `Request`
    bulk: bool = False  # it offers to unsubscribe, as a mailing service does
    names_sender: bool = False  # the Subject speaks of the sender, as a service's notice does
    login_hosts: tuple[str, ...] = ()  # those of links that look like a login page's
    has_button: bool = False  # its only link shows words in place of its address
    has_file: bool = False
    has_page: bool = False  # a web page is attached, which can hold a login form
    # The rest is read only from outgoing mail.
    message_id: str = ""
    named: tuple[tuple[str, str, NameKeys], ...] = ()  # each address in To and Cc, with its name
    passed_on: bool = False  # somebody else wrote it, and a rule or a list sends it on


def read_parties(
    document: Document, raw: bytes, outgoing: bool, protected: Mapping[str, str]
) -> Parties:
    """`protected` is `site.people`, as `protected_names` gives it."""
    message = document.message
    fields, name = message.fields, message.sender_name[:MAX_NAME]
    is_report = token(first(fields, "content-type")) == "multipart/report"
    bounce = is_report or bool(_BOUNCER.match(message.sender))
    hosts = dict.fromkeys(link.host for link in message.links)
    parties = Parties(
        name=name,
        name_keys=keys_to_keep(name) if outgoing else keys_to_find(name),
        reply_to=tuple(map(canonical, message.reply_to[:MAX_REPLY_TO])),
        agent="".join(addresses(fields["sender"])[:1]) if "sender" in fields else "",
        answers=_answered_ids(message, raw if bounce else b""),
        bounce=bounce,
        automatic=bounce or _is_automatic(message),
        invitation="type:text/calendar" in message.traits,
        listed="list-id" in fields,
        forward=bool(_FORWARD.match(message.subject))
        or any(trait in message.traits for trait in _ATTACHED_MAIL),
        link_hosts=tuple(map(canonical, [*hosts][:MAX_HOSTS])),
    )
    if not outgoing:
        keys = (*parties.name_keys, whole_key(name)) if protected else ()
        return parties._replace(
            protected=next(filter(None, map(protected.get, keys)), ""),
            post=poses_as(name),
            spelled_name=spelled(name),
            requests=requests_in(_without(name, document.folded) if message.sender else ""),
            bulk="has:list-unsubscribe" in message.traits,
            names_sender=bool(name) and name in message.subject and name != message.subject,
            login_hosts=tuple(
                canonical(link.host)
                for link in message.links[:MAX_LOGIN_LINKS]
                if _LOGIN_PAGE.search(link.url, 0, MAX_URL)
            ),
            has_button=len(hosts) == 1
            and any(
                link.shown and link.host not in link.shown
                for link in message.links[:MAX_LOGIN_LINKS]
            ),
            has_file=bool(message.file_names),
            has_page=any(one.lower().endswith(_PAGES) for one in message.file_names),
        )
    return parties._replace(
        message_id=b"".join(_ID.findall(first(fields, "message-id"))[:1]).decode(),
        named=_named(message),
        passed_on=parties.listed or bool(_PASSED_ON.search(raw, 0, header_length(raw))),
    )


def _without(name: str, folded: str) -> str:
    """The sender's name stands between the Subject and the body, and asks for nothing."""
    return folded[:MAX_CHARS].replace(fold(name), " . ", 1) if name else folded


def _answered_ids(message: Message, bounce: bytes) -> tuple[str, ...]:
    """The nearest first."""
    found = _ID.findall(first(message.fields, "in-reply-to"))
    if bounce:
        found += _RETURNED_ID.findall(bounce, header_length(bounce), MAX_BOUNCE_BYTES)
    found += reversed(_ID.findall(first(message.fields, "references")))
    return tuple(one.decode() for one in dict.fromkeys(found[:MAX_IDS]))


def _is_automatic(message: Message) -> bool:
    """By RFC 3834, and by the fields that came before it."""
    fields = message.fields
    return (
        ("auto-submitted" in fields and token(fields["auto-submitted"][0]) != "no")
        or "precedence:auto_reply" in message.traits
        or any(name in fields for name in _AUTOMATIC_FIELDS)
    )


def _named(message: Message) -> tuple[tuple[str, str, NameKeys], ...]:
    values = message.fields.get("to", []) + message.fields.get("cc", [])
    nesting = sum(value.count(b"(") + value.count(b":") for value in values)
    if len(message.recipients) > MAX_NAMED or nesting > MAX_NESTING:
        return ()
    pairs = getaddresses([value.decode("latin-1") for value in values[:MAX_NAMED]])[:MAX_NAMED]
    names = {
        address.lower(): decode_words(name.encode("latin-1"))[:MAX_NAME] for name, address in pairs
    }
    return tuple(
        (one, names.get(one, ""), keys_to_keep(names.get(one, ""))) for one in message.recipients
    )
