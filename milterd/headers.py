"""The X-Spam fields that a decision adds, and putting them on a message's bytes.

Our fields are ASCII and folded (RFC 5322 2.2.3), and hold no text from the message. Incoming
X-Spam-* fields are removed in any letter case, folded, or with space before the colon. Every
other byte stays, unless the admin asked for a Subject prefix.
"""

import base64
import re

from milterd.policy.decision import Action, Decision

MAX_LINE = 78
MAX_STARS = 50
_HEADER_END = re.compile(rb"\n\r?\n")
_REST_OF_FIELD = rb"[ \t]*+:.*+\n?(?>[ \t].*+\n?)*+"
_ANY_VERDICT = re.compile(rb"(?im)^x-spam-[!-9;-~]*+" + _REST_OF_FIELD)
# A dry run may stand beside another filter, whose verdict must keep working.
_OURS_IN_DRY_RUN = re.compile(rb"(?im)^x-spam-(?:score|quarantine)" + _REST_OF_FIELD)
_SUBJECT = re.compile(rb"(?im)^subject[ \t]*+:[ \t]*+")
_MBOX_LINE = re.compile(rb"From (?![ \t]*:).*\n")


def spam_fields(decision: Decision) -> list[tuple[str, str]]:
    """Names and values, top first. A folded value holds "\\n\\t"."""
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
    answer = "Yes" if decision.spam else "No"
    value = f"{answer}, score={score} required={decision.thresholds.tag_at:.1f}"
    first, *others = (", ".join(decision.symbols) or "none").split(" ")
    column = len("X-Spam-Status: ") + len(value)
    for word in (f" tests={first}", *others):
        column += len(word)
        if column > MAX_LINE:
            word = "\n\t" + word.lstrip()
            column = len(word)
        value += word
    return value


def is_replaced(name: bytes, decision: Decision) -> bool:
    """Whether an incoming field of this name is to be removed."""
    return _replaced(decision).match(name + b":") is not None


def _replaced(decision: Decision) -> re.Pattern[bytes]:
    return _OURS_IN_DRY_RUN if decision.dry_run else _ANY_VERDICT


def prefixed_subject(subject: bytes, prefix: str) -> bytes:
    """A raw Subject value with the prefix before it, once."""
    mark = spaced = prefix.strip().encode()
    if not mark.isascii():
        mark, spaced = (b"=?utf-8?b?%b?=" % base64.b64encode(t) for t in (mark, mark + b" "))
    if subject.startswith((mark, spaced)):
        return subject
    # RFC 2047 6.2: the space between two encoded words is not shown, so one goes inside.
    return (spaced if subject.startswith(b"=?") else mark) + b" " + subject


def header_length(raw: bytes) -> int:
    """The offset of the empty line that ends the header, or of the end of the message."""
    if raw.startswith((b"\n", b"\r\n")):
        return 0
    end = _HEADER_END.search(raw)
    return end.start() + 1 if end else len(raw)


def stamp(raw: bytes, decision: Decision) -> bytes:
    """The message with our fields on top, in the line ending of its first line."""
    length = header_length(raw)
    first_end = raw.find(b"\n")
    newline = "\n" if first_end >= 0 and raw[first_end - 1 : first_end] != b"\r" else "\r\n"
    envelope_line = _MBOX_LINE.match(raw, 0, length)
    start = envelope_line.end() if envelope_line else 0
    header = raw[start:length]
    if b"x-spam-" in header.lower():
        header = _replaced(decision).sub(b"", header)
    ours = "".join(f"{name}: {value}\n" for name, value in spam_fields(decision))
    if prefix := decision.subject_prefix:
        if subject := _SUBJECT.search(header):
            header = header[: subject.end()] + prefixed_subject(header[subject.end() :], prefix)
        else:
            ours += f"Subject: {prefixed_subject(b'', prefix).decode().rstrip()}\n"
    added = ours.replace("\n", newline).encode()
    return b"".join((raw[:start], added, header, memoryview(raw)[length:]))
