"""Signs in how a message is written. Folding undoes these disguises; here they are noticed."""

import re
from collections.abc import Iterator

from filters.document import Document
from filters.han import HAN
from filters.message import Message
from filters.outline import count_letters
from filters.signs.linking import FEW_LINKS

HIDDEN_CHARACTERS = 2000  # how much of the hidden text is looked at
_SHORTEST_MAILBOX = 5  # a shorter one, such as "ann", is found in ordinary words
_GREETING_CHARACTERS = 60
_SHOUTED_LETTERS = 12
_HIDDEN_WORDS = 40
_PICTURE_CAPTION = 250  # characters; a picture with less text beside it is the message
_FILE_CAPTION = 30
# Mathematical, enclosed and phonetic letters, or Greek or Cyrillic ones inside a Latin word.
_STYLED = re.compile(
    "[\U0001d400-\U0001d7ff\U0001f130-\U0001f189\u24b6-\u24e9\u1d00-\u1d2b]"
    "|[A-Za-z][\u0250-\u02af\u0391-\u052f][A-Za-z]|[A-Za-z]{2}[\u0250-\u02af\u0400-\u052f]"
)
_INVISIBLE = re.compile("[^\\W_][\u00ad\u034f\u200b-\u200f\u2060-\u2064\ufeff]{1,9}[^\\W_]")
_SWAPPED = re.compile(r"\b[A-Za-z][a-z]{0,20}I[a-z]{2}|\d[O]{2}|\dO[.,]\d|\$\d{1,9}O")
_REAL_CAPITAL_I = re.compile(r"Mc|In[A-Z]?\b|[a-z]{4}I")  # McIntyre, LinkedIn, TestInfo
_DECORATION = re.compile("[-*_~=>`|#+\u2190-\u2bff]")
_JOINED = re.compile(r"(?<![a-z_])[A-Z][A-Za-z]{1,20}_{1,3}[A-Z$][a-z\d]")
_SPLIT = re.compile(rf"(?:[{HAN}][^{HAN}\w，。、：]{{1,2}}){{3}}[{HAN}]")
_SERIAL = re.compile(
    rf"(?:\d:\d\d:\d\d(?: [AP]M)?|[{HAN}？！?!] ?[\da-z]{{5,20}}"
    r"|\s(?:#|--?)(?=\w*[a-z])\w{4,20}|\s--\d+)$"
)
CLAIMS_THREAD = re.compile(
    r"(?i)(?:\d*\s*|\[[^\]]{1,40}\] ?)"
    r"(?:res?|fwd?|aw|sv|odp|antw|回[复覆]|答[复覆]|转发|轉寄)\s*[:：]"
)
_QUOTES = re.compile(r"(?im)^(?:>|from:|发件人|寄件者|-{3,}|begin forwarded)|wrote:|写道")
_PROSE_WORD = re.compile(rf"[a-z]{{2,12}} |[{HAN}]{{2}}")


def writing_signs(document: Document) -> Iterator[str]:
    message = document.message
    yield from _heading_signs(message.subject, message.sender_name)
    yield from _recipient_signs(message)
    in_thread = "has:in-reply-to" in message.traits or "has:references" in message.traits
    if not in_thread and CLAIMS_THREAD.match(message.subject) and not _QUOTES.search(message.body):
        yield "FAKE_REPLY"
    links, hidden = len(message.links), message.hidden_text[:HIDDEN_CHARACTERS]
    if links <= 2 * FEW_LINKS and len(_PROSE_WORD.findall(hidden)) >= _HIDDEN_WORDS:
        yield "HIDDEN_TALK"
    if message.remote_pictures and 0 < links <= FEW_LINKS and len(message.body) < _PICTURE_CAPTION:
        yield "PICTURE_ONLY"
    if message.file_names and len(message.body) < _FILE_CAPTION and not in_thread:
        yield "FILE_ONLY"


def _heading_signs(subject: str, name: str) -> Iterator[str]:
    both = f"{name}\n{subject}"
    if not both.isascii():
        if _STYLED.search(both):
            yield "STYLED_LETTERS"
        if _INVISIBLE.search(both):
            yield "INVISIBLE_CHARACTERS"
        if _SPLIT.search(subject):
            yield "SPLIT_WORDS"
    if any(not _REAL_CAPITAL_I.search(word) for word in _SWAPPED.findall(both)):
        yield "SWAPPED_LETTERS"
    if _DECORATION.match(name):
        yield "DECORATED_NAME"
    if "_" in both and _JOINED.search(both):
        yield "JOINED_WORDS"
    if _SERIAL.search(subject[-40:]):
        yield "SUBJECT_SERIAL"
    capitals, letters = count_letters(subject)
    if capitals == letters >= _SHOUTED_LETTERS:
        yield "SUBJECT_CAPITALS"


def _recipient_signs(message: Message) -> Iterator[str]:
    if len(message.recipients) != 1 or message.recipients[0] == message.sender:
        return
    mailbox, _, domain = message.recipients[0].rpartition("@")
    telling = [message.recipients[0]]
    # A mailbox that is a plain name may be how its owner is rightly addressed.
    if len(mailbox) >= _SHORTEST_MAILBOX and not mailbox.isalpha():
        telling.append(mailbox)
    heading = f"{message.sender_name}\n{message.subject}".lower()
    if any(word in heading for word in telling) or (
        domain in heading and domain not in message.sender
    ):
        yield "RECIPIENT_IN_SUBJECT"
    if any(word in message.body[:_GREETING_CHARACTERS].lower() for word in telling):
        yield "RECIPIENT_IN_GREETING"
