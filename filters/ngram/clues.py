"""What `ngram` sees beside the text: links, sender, structure and manner of writing."""

import re

from filters.document import Document
from filters.han import HAN
from filters.links import deceptions, site_of
from filters.outline import count_letters

_DIGITS = re.compile(r"\d+")
_NAME_PIECE = re.compile(rf"[a-z]{{3,}}|[{HAN}]{{2}}")
_MAX_HOSTS = 20
_MIN_LETTERS_TO_SHOUT = 8
_SAMPLE_CHARS = 2_000


def clues_of(document: Document) -> list[str]:
    message = document.message
    clues = list(message.traits)
    clues += [f"finding:{e.symbol}" for e in message.findings if e.score > 0]
    clues += [f"link:{e.symbol}" for e in deceptions(message.links)]
    sender_site = site_of(message.sender.rpartition("@")[2])
    for host in list(dict.fromkeys([link.host for link in message.links]))[:_MAX_HOSTS]:
        site = site_of(host)
        clues += [f"link:{site}", f"link:.{_DIGITS.sub('0', host.rpartition('.')[2])}"]
        clues.append("link:sender's site" if site == sender_site else "link:other site")
    if message.sender:
        local = message.sender.rpartition("@")[0]
        clues += [f"from:@{sender_site}", f"from:.{sender_site.rpartition('.')[2]}"]
        clues.append(f"from:{min(sum(map(str.isdigit, local)), 5)} digits")
        words = _NAME_PIECE.findall(f"{local} {message.sender_name.lower()}")
        clues += [f"from:{word}" for word in words[:8]]
    for place, text in (("subject", message.subject), ("body", message.body[:_SAMPLE_CHARS])):
        capitals, letters = count_letters(text)
        if letters >= _MIN_LETTERS_TO_SHOUT:
            clues.append(f"{place}:{capitals * 5 // letters * 20}% capitals")
    return list(dict.fromkeys(clues))
