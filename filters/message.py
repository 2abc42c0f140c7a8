"""A message as its recipient sees it, after MIME, charsets and HTML are undone."""

from dataclasses import dataclass, field
from typing import NamedTuple

from filters.verdict import Evidence

# File names must not push the end of the body out of the filters' sight.
MAX_FILE_NAME_TEXT = 1_000
AttachmentKind = str  # filters/reading/attachments.py lists the kinds


class Link(NamedTuple):
    url: str
    host: str  # lower case; an international name is in Unicode, not punycode
    shown: str = ""  # the anchor's visible text


@dataclass(frozen=True)
class Attachment:
    """A part that may hold more to read. Its kind comes from its bytes, never from its label."""

    kind: AttachmentKind
    name: str
    data: bytes


@dataclass(frozen=True)
class Message:
    subject: str = ""
    body: str = ""  # the visible text of every plain and HTML part
    sender: str = ""  # the address in From, lower case; empty unless there is exactly one
    sender_name: str = ""
    recipients: tuple[str, ...] = ()  # To and Cc
    reply_to: tuple[str, ...] = ()
    authentication_results: tuple[str, ...] = ()  # as they came, top first: trust is policy's job
    links: tuple[Link, ...] = ()
    file_names: tuple[str, ...] = ()
    file_types: tuple[str, ...] = ()  # what the attached files really are, by their bytes
    attachments: tuple[Attachment, ...] = ()
    codes: tuple[str, ...] = ()  # payloads of QR codes drawn with table cells or characters
    hidden_text: str = ""  # in the HTML, but shown to no reader
    remote_pictures: int = 0
    views: tuple[str, ...] = ()  # the body as different readers may see it, when those differ
    traits: tuple[str, ...] = ()  # facts of structure, such as "type:text/html"
    findings: tuple[Evidence, ...] = ()  # hidden text, limits reached
    # The header fields that reading keeps, undecoded, for what policy alone needs of them.
    fields: dict[str, list[bytes]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def text(self) -> str:
        """All that the recipient reads: Subject, sender's name, body and file names."""
        names = "\n".join(dict.fromkeys(self.file_names))[:MAX_FILE_NAME_TEXT]
        return "\n".join(filter(None, (self.subject, self.sender_name, self.body, names)))
