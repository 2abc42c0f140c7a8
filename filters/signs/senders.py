"""Signs in who a message says that it is from, and to."""

import re
from collections.abc import Iterator

from filters.folding import fold
from filters.links import site_of
from filters.message import Message
from filters.signs import hosts
from filters.signs.linking import is_designed
from filters.signs.writing import CLAIMS_THREAD

_LONG_MAILBOX = re.compile(r"[a-z]{19}")
_ROLE = re.compile(
    r"管理[员中]|[财税]务[部局处]|人[力事](?:资源|部)|[邮信]箱|邮件(?:系统|服务|中心)|安全中心|系统通知|社保|补贴"
    r"|\b(?:admin(?:istrator)?|it (?:desk|support|team|department)|help ?desk|service desk|webmail"
    r"|(?:e-?)?mail(?:box)? (?:server|service|support|team|security)"
    r"|security|payroll|hr|accounts)\b"
)
_TITLE = re.compile(r"(?:mrs?|ms|miss|dr|barr(?:ister)?|rev|sgt|capt|gen|engr|prof|sir|sister)\b")
_HOST_IN_NAME = re.compile(r"[a-z0-9-]{2,63}\.(?:com|net|org|cn|co\.jp|gov)(?:\.[a-z]{2})?\b")
_WORD = re.compile(r"[a-z]{3,}")
_FILLERS = frozenset({"the", "and", "for", "com", "team", "mail", "news", "from", "your", "via"})
_FORM = re.compile(r"(?:web|contact)?[-_.]?forms?|website|wordpress")
_UNATTENDED = re.compile(r"(?:do[-_.]?)?not?[-_.]?reply|web(?:master)?|www|contact|[ei]nquiry")
_KANA = re.compile("[ぁ-ゖァ-ヺ]{2}")
_NOBODY = "recipients:0"  # the trait of a To field with no address


def sender_signs(message: Message) -> Iterator[str]:
    name = fold(message.sender_name)
    if not message.sender:
        if name:
            yield "BROKEN_SENDER"
        return
    mailbox, _, host = message.sender.rpartition("@")
    site, is_free = site_of(host), hosts.is_freemail(host)
    in_thread = "has:in-reply-to" in message.traits or "has:references" in message.traits
    if in_thread and CLAIMS_THREAD.match(message.subject):
        yield "THREAD"
    elif is_free and not in_thread and "has:list-id" not in message.traits:
        yield "FREEMAIL_FIRST_CONTACT"
    if mailbox in ("mailer-daemon", "postmaster") and "type:multipart/report" in message.traits:
        yield "BOUNCE"
        return
    yield from _address_signs(mailbox, host, site)
    if name:
        yield from _name_signs(message, name, mailbox, site, is_bulk=not (in_thread or is_free))
    if not _is_form(message, mailbox, site):
        yield from _reply_signs(message, site)
    if _NOBODY in message.traits or message.recipients == (message.sender,):
        yield "UNDISCLOSED_RECIPIENTS"
    if "mailer:outdated" in message.traits:
        yield "OUTDATED_MAILER"
    is_chinese = site.endswith(".cn") or any(t.startswith("text:gb") for t in message.traits)
    if is_chinese and _KANA.search(message.subject):
        yield "FOREIGN_SENDER"


def _address_signs(mailbox: str, host: str, site: str) -> Iterator[str]:
    if hosts.looks_random(mailbox[:64]):
        yield "RANDOM_MAILBOX"
    elif _LONG_MAILBOX.search(mailbox):
        yield "LONG_MAILBOX"
    if hosts.is_hosting(host):
        yield "TENANT_SENDER"
    elif hosts.looks_random(site):
        yield "RANDOM_DOMAIN"
    if site.rpartition(".")[2] in hosts.CHEAP_SUFFIXES:
        yield "CHEAP_SENDER"


def _name_signs(
    message: Message, name: str, mailbox: str, site: str, is_bulk: bool
) -> Iterator[str]:
    words = [word for word in _WORD.findall(name) if word not in _FILLERS]
    owner = site.partition(".")[0].replace("-", "")
    initials = "".join(word[0] for word in words)
    matches = any(word in owner for word in words) or (
        len(initials) > 1 and owner.startswith(initials)
    )
    is_ours = _is_recipients(message, site)
    if (brand := hosts.brand_sites(name)) and not any(word in site for word in brand):
        yield "BRAND_NAME"
    elif matches:
        yield "NAME_MATCHES_SITE"
    elif _ROLE.search(name) and not is_ours:
        yield "ROLE_NAME"
    if words and is_bulk and not (matches or is_ours) and is_designed(message):
        in_mailbox = sum(word in mailbox for word in words) * 2 >= len(words)
        yield "NAME_IN_MAILBOX" if in_mailbox else "NAME_UNRELATED"
    if (shown := _HOST_IN_NAME.search(name)) and shown[0].partition(".")[0] not in message.sender:
        yield "NAME_IS_ADDRESS"
    if _TITLE.match(name):
        yield "TITLE_IN_NAME"


def _is_form(message: Message, mailbox: str, site: str) -> bool:
    """A website's form directs replies to the visitor who filled it in."""
    return bool(_FORM.fullmatch(mailbox)) or (
        bool(_UNATTENDED.fullmatch(mailbox)) and _is_recipients(message, site)
    )


def _is_recipients(message: Message, site: str) -> bool:
    return any(site_of(to.rpartition("@")[2]) == site for to in message.recipients[:5])


def _reply_signs(message: Message, site: str) -> Iterator[str]:
    if (
        not message.reply_to
        or message.sender in message.reply_to
        or "has:list-id" in message.traits
    ):
        return
    host = message.reply_to[0].rpartition("@")[2]
    if hosts.is_freemail(host):
        yield "FREEMAIL_REPLY_TO"
    elif site_of(host) != site and all(site_of(link.host) != site for link in message.links[:20]):
        yield "OTHER_REPLY_TO"
