"""Removes the Subject prefix that the daemon put on spam, which would give the label away."""

from dataclasses import replace

from filters.message import Message


def without_prefix(message: Message, prefix: str | None) -> Message:
    """Replies carry the prefix further in, so it is removed wherever it stands."""
    mark = (prefix or "").strip()
    if not mark or mark not in message.subject:
        return message
    return replace(message, subject=" ".join(message.subject.replace(mark, " ").split()))
