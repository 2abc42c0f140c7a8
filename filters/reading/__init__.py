"""Read a message as its recipient will see it. Nothing in a message can raise."""

import re

from filters.message import Message
from filters.reading import limits, mime
from filters.reading.body import read_body, tidy
from filters.reading.decoding import limited_guesses
from filters.reading.direction import in_shown_order
from filters.reading.headers import addresses, decode_words, display_name, first
from filters.reading.links import links_in
from filters.reading.salvage import read_salvage
from filters.reading.traits import traits_of

__all__ = ["read_message", "read_salvage", "read_text"]

_TELLING_TAGS = frozenset({"a", "center", "font", "form", "iframe", "img", "input", "marquee"})
# What another filter's verdict looks like in a Subject. In a Junk folder it is the label itself.
_VERDICT_PREFIX = re.compile(
    r"^(?:[\[{(【*]{1,6} ?(?:(?:possible|suspected|probable) )?"
    r"(?:spam|junk|垃圾[邮郵]件|疑似垃圾[邮郵]件)[ :?\d.()%]{0,12}[\]})】*]{1,6}:? *)+",
    re.IGNORECASE,
)


def read_message(raw: bytes) -> Message:
    try:
        with limited_guesses():
            return _read(raw)
    except Exception:  # a parser's fault must not cost the message its verdict
        return read_salvage(raw)


def read_text(text: str) -> Message:
    """A short text with no header, such as an SMS."""
    text = tidy(limits.both_ends(text, limits.MAX_TEXT_BYTES))
    findings = (limits.LIMIT_TEXT,) if len(text) > limits.MAX_TEXT_CHARS else ()
    text = in_shown_order(limits.both_ends(text, limits.MAX_TEXT_CHARS))
    return Message(body=text, links=tuple(links_in(text)), findings=findings)


def _read(raw: bytes) -> Message:
    structure = mime.split(raw)
    fields = structure.fields
    body = read_body(structure.parts)
    text = in_shown_order(body.text)
    raw_charset = next((part.charset for part in structure.parts if part.charset), "")
    subject = _one_line(decode_words(first(fields, "subject"), raw_charset))
    sender_name = _one_line(display_name(first(fields, "from"), raw_charset))
    subject = _VERDICT_PREFIX.sub("", limits.both_ends(subject, limits.MAX_SUBJECT_CHARS))
    senders = addresses(fields.get("from", []))
    sender = senders[0] if len(senders) == 1 and len(fields["from"]) == 1 else ""
    recipients = addresses(fields.get("to", []) + fields.get("cc", []))
    anchors = [link._replace(shown=in_shown_order(link.shown)) for link in body.links]
    links = dict.fromkeys(anchors + links_in(f"{subject}\n{text}"))
    names = structure.file_names[: limits.MAX_ATTACHMENTS]
    findings = {e.symbol: e for e in (*structure.findings, *body.findings)}
    tags = [f"tag:{tag}" for tag in sorted(body.tags & _TELLING_TAGS)]
    return Message(
        subject=subject,
        body=text,
        sender=sender,
        sender_name=sender_name[: limits.MAX_NAME_CHARS],
        recipients=tuple(recipients),
        reply_to=tuple(addresses(fields["reply-to"])) if "reply-to" in fields else (),
        authentication_results=tuple(
            value.decode(errors="replace")
            for value in fields.get("authentication-results", [])[: limits.MAX_ADDRESSES]
        ),
        links=tuple(links)[: limits.MAX_LINKS],
        file_names=tuple(
            _one_line(limits.both_ends(name, limits.MAX_NAME_CHARS)) for name in names
        ),
        file_types=tuple(body.file_types),
        attachments=tuple(body.attachments),
        codes=tuple(body.codes),
        hidden_text=body.hidden_text,
        remote_pictures=body.remote_pictures,
        views=tuple(map(in_shown_order, body.views)),
        traits=(*traits_of(structure, sender, recipients), *tags),
        findings=tuple(findings[symbol] for symbol in sorted(findings)),
        fields=fields,
    )


def _one_line(text: str) -> str:
    return in_shown_order(" ".join(tidy(text).split()))
