"""The X-Spam fields that a decision adds, and putting them on a message's bytes.

Our fields are ASCII and folded (RFC 5322 2.2.3), and hold no text from the message. Incoming
X-Spam-* fields are removed in any letter case, folded, or with space before the colon. Every
other byte stays, unless the admin asked for a Subject prefix.
"""

import base64
import re

from filters.reading.spam_tags import header_length, without_spam_fields
from milterd.policy.decision import Action, Decision

MAX_LINE = 78
MAX_STARS = 50
# A dry run may stand beside another filter, whose verdict must keep working.
_REMOVED_IN_DRY_RUN = (b"x-spam-score", b"x-spam-quarantine")
_SUBJECT = re.compile(rb"(?im)^subject[ \t]*+:[ \t]*+")
_MBOX_LINE = re.compile(rb"From (?![ \t]*:).*\n")


def spam_fields(decision: Decision) -> list[tuple[str, str]]:
    """Names and values, top first. A folded value holds "\\n\\t". Good outgoing mail gets none."""
    if decision.content_score is not None and not decision.spam:
        return []
    score = decision.shown_score
    if decision.dry_run:
        return [("X-Spam-Score", score)]
    fields = [("X-Spam-Flag", "YES")] if decision.spam else []
    if decision.action is Action.QUARANTINE:
        fields.append(("X-Spam-Quarantine", "YES"))
    return [
        *fields,
        ("X-Spam-Status", _status(decision, score)),
        ("X-Spam-Score", score),
        ("X-Spam-Level", "*" * int(max(0.0, min(float(score), MAX_STARS)))),
    ]


def _status(decision: Decision, score: str) -> str:
    """The list of symbols is folded after a comma, wherever a line would grow too long."""
    answer = "Yes" if decision.spam else "No"
    name = "X-Spam-Status: "
    lines = [f"{name}{answer}, score={score} required={decision.thresholds.tag_at:.1f}"]
    *others, last = decision.symbols or ["none"]
    words = [*(f"{symbol}," for symbol in others), last]
    words[0] = f" tests={words[0]}"
    for word in words:
        if len(lines[-1]) + len(word) > MAX_LINE:
            lines.append("\t" + word.lstrip())
        else:
            lines[-1] += word
    return "\n".join(lines).removeprefix(name)


def is_replaced(name: bytes, decision: Decision) -> bool:
    """Whether an incoming field of this name is to be removed."""
    return not _without_replaced(name + b":", decision)


def _without_replaced(header: bytes, decision: Decision) -> bytes:
    return without_spam_fields(header, only=_REMOVED_IN_DRY_RUN if decision.dry_run else ())


def prefixed_subject(subject: bytes, prefix: str) -> bytes:
    """A raw Subject value with the prefix before it, once."""
    plain = with_space = prefix.strip().encode()
    if not plain.isascii():
        plain, with_space = _encoded_word(plain), _encoded_word(plain + b" ")
    if subject.startswith((plain, with_space)):
        return subject
    # RFC 2047 6.2: the space between two encoded words is not shown, so one goes inside.
    return (with_space if subject.startswith(b"=?") else plain) + b" " + subject


def _encoded_word(utf8: bytes) -> bytes:
    return b"=?utf-8?b?%b?=" % base64.b64encode(utf8)


def stamp(raw: bytes, decision: Decision) -> bytes:
    """The message with our fields on top, in the line ending of its first line."""
    length = header_length(raw)
    envelope_line = _MBOX_LINE.match(raw, 0, length)
    start = envelope_line.end() if envelope_line else 0
    header = _without_replaced(raw[start:length], decision)
    ours = "".join(f"{name}: {value}\n" for name, value in spam_fields(decision))
    if prefix := decision.subject_prefix:
        if subject := _SUBJECT.search(header):
            header = header[: subject.end()] + prefixed_subject(header[subject.end() :], prefix)
        else:
            ours += f"Subject: {prefixed_subject(b'', prefix).decode().rstrip()}\n"
    added = ours.replace("\n", _line_ending(raw)).encode()
    return b"".join((raw[:start], added, header, memoryview(raw)[length:]))


def _line_ending(raw: bytes) -> str:
    first_line = raw[: raw.find(b"\n") + 1]
    return "\n" if first_line and not first_line.endswith(b"\r\n") else "\r\n"
