"""Facts of a message's structure, as tokens for `ngram`. Only the sender decides them."""

import re
from collections.abc import Sequence

from filters.reading.headers import addresses, first, token
from filters.reading.mime import Structure

_MAX_TRAITS = 100
_PRESENCE = ("in-reply-to", "references", "list-id", "list-unsubscribe", "cc")
_ID_RUN = re.compile(rb"[A-Za-z0-9]+")
_MAILER_NAME = re.compile(rb"[A-Za-z][A-Za-z !]{0,30}")
_AFTER_WINDOWS_XP = re.compile(rb" 20(?:1[5-9]|[2-9]\d) ")  # Outlook Express ended with it in 2014


def traits_of(structure: Structure, sender: str, recipients: Sequence[str]) -> list[str]:
    fields = structure.fields
    found = {f"type:{container}" for container in structure.containers}
    found.update(f"has:{name}" for name in _PRESENCE if name in fields)
    for part in structure.parts[:_MAX_TRAITS]:
        if part.media_type != "text/plain":
            found.add(f"type:{part.media_type}")
        if part.charset:
            found.add(f"text:{part.charset}/{part.encoding}")
        if "." in part.file_name:
            found.add("file:" + part.file_name.rpartition(".")[2][:8].lower())
    for name in ("precedence", "x-priority"):
        if name in fields:
            found.add(f"{name}:{token(first(fields, name))}")
    if mailer := _MAILER_NAME.match(first(fields, "x-mailer") or first(fields, "user-agent")):
        found.add("mailer:" + mailer[0].decode().strip().lower())
        if b"Outlook Express" in mailer[0] and _AFTER_WINDOWS_XP.search(first(fields, "date")):
            found.add("mailer:outdated")
    if "reply-to" in fields and "list-id" not in fields:
        domains = {address.rpartition("@")[2] for address in addresses(fields["reply-to"])}
        found.add("reply-to:" + ("same" if domains == {sender.rpartition("@")[2]} else "other"))
    if list_id := first(fields, "list-id"):
        found.add("list:" + token(list_id.rpartition(b"<")[2].rstrip(b">")))
    if message_id := first(fields, "message-id"):
        found.add("message-id:" + _shape(message_id.partition(b"@")[0]))
    if "to" in fields and len(recipients) != 1:
        found.add(f"recipients:{len(recipients).bit_length()}")
    return sorted(found)[:_MAX_TRAITS]


def _shape(identifier: bytes) -> str:
    """The punctuation of an id and the lengths between, which tell the program that made it."""
    return _ID_RUN.sub(lambda run: b"%d" % len(run[0]).bit_length(), identifier[:80]).decode(
        "latin-1"
    )
