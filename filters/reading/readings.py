"""Puts a page's pieces of text together: what someone sees, what each reader sees, and the rest.

Hidden text costs points unless it is a preheader, a few stray words, or a copy of what is shown.
"""

import re
from dataclasses import dataclass, field
from itertools import groupby

from filters.reading import limits
from filters.reading.letters import letters_of
from filters.reading.readers import DESKTOP, LENIENT, PHONE, Readers
from filters.verdict import Evidence

HIDDEN_TEXT_SCORE = 2.0
_PREHEADER_LETTERS = 300
_PREHEADER_STARTS_WITHIN = 100  # visible letters
_HARMLESS_BYTES = 40  # in UTF-8, since a Chinese character says as much as three letters
_HARMLESS_PIECES = 4
# A view is one more chance to flag good mail, so it must leave out this share of its own length.
_DILUTING_SHARE = 0.15
_USUAL_DILUTING_SHARE = 0.75  # of the kinds of text that most newsletters have
_MAX_COMPARED_PIECES = 2_000
_PROBES = 16
_PROBE_LETTERS = 12
# Newsletters pad a preheader with these, to keep the body out of the list of messages.
_FILLER = re.compile(r"[\s\xad\u034f\u200b-\u200f\u2060\u2800\ufeff]{2,}")


@dataclass
class Pieces:
    """Text in the page's order. Everyone sees a piece, unless `only_for` names its readers."""

    texts: list[str] = field(default_factory=list)
    only_for: dict[int, Readers] = field(default_factory=dict)
    hidden: dict[int, str] = field(default_factory=dict)  # its place in `texts` holds ""
    backwards: list[int] = field(default_factory=list)
    usual: set[int] = field(default_factory=set)  # the places of preheaders and `alt` text
    body_start: int = 0  # the place after the preheader

    def add(self, text: str, readers: Readers) -> None:
        if readers:
            self.only_for[len(self.texts)] = readers
        else:
            self.hidden[len(self.texts)] = text
        self.texts.append(text if readers else "")

    def turn_backwards_runs(self) -> None:
        """Put text that is drawn from right to left in the order in which it is read."""
        for _, run in groupby(enumerate(self.backwards), lambda pair: pair[1] - pair[0]):
            places = [at for _, at in run]
            turned = [(self.texts[at], self.only_for.pop(at, None)) for at in reversed(places)]
            for at, (text, readers) in zip(places, turned, strict=True):
                self.texts[at] = "\n".join(line[::-1] for line in text.split("\n"))
                if readers:
                    self.only_for[at] = readers

    def show_preheader(self) -> None:
        """Hidden text at the top of a message is shown in the list of messages."""
        room = _PREHEADER_LETTERS
        for at, text in enumerate(self.texts if self.hidden else ()):
            if at in self.hidden:
                words = _FILLER.sub(" ", self.hidden.pop(at))
                letters = len(letters_of(words))
                cut = len(words) if letters <= room else room
                self.texts[at], self.only_for[at] = words[:cut] if letters else "", LENIENT
                self.usual.add(at)
                room, self.body_start = room - letters, at + 1
                if room < 0:
                    self.hidden = {at: words[cut:], **self.hidden}
                    break
            elif (
                self.only_for.get(at, DESKTOP) & DESKTOP and not text.isspace() and letters_of(text)
            ):
                break
        if self.body_start:
            self.texts[self.body_start - 1] += "\n"

    def take_late_preheader(self) -> str:
        """One that follows a line such as "View in browser" cannot be told from salt.

        So it costs nothing and stays out of the text, and is judged in a view of its own.
        """
        if self.body_start or not self.hidden:
            return ""
        start, opening = min(self.hidden), ""
        for text in filter(str.strip, self.texts[:start]):
            if len(opening := opening + letters_of(text)) > _PREHEADER_STARTS_WITHIN:
                return ""
        end = next(
            (at for at in range(start, len(self.texts)) if letters_of(self.texts[at])), start
        )
        places = [at for at in range(start, end) if at in self.hidden]
        words = " ".join([self.hidden[at] for at in places])
        if (
            not 0 < len(letters_of(words)) <= _PREHEADER_LETTERS
            or "\n" not in self.texts[start:end]
        ):
            return ""
        for at in places:
            del self.hidden[at]
        return _FILLER.sub(" ", words)

    def views(self) -> tuple[str, ...]:
        """What a desktop and a phone surely show, if either leaves out much that is said once."""
        views = []
        left_out = (
            [at for at, who in self.only_for.items() if not who & r] for r in (DESKTOP, PHONE)
        )
        for places in dict.fromkeys(map(tuple, left_out)):
            kept = self.texts.copy()
            for at in places:
                kept[at] = ""
            if self._could_dilute([at for at in places if self.texts[at].strip()], kept):
                views.append("".join(kept))
        is_repeated = len(views) > 1 and views[0].split() == views[1].split()
        return tuple(views[1:] if is_repeated else views)

    def _could_dilute(self, places: list[int], kept: list[str]) -> bool:
        """Whether the pieces at these places say much that is new, or break up phrases."""
        view = "".join(kept) if places else ""
        size = len("".join(view.split()))
        breaks = sum(all(map(str.strip, kept[at - 1 : at + 2 : 2])) for at in places)
        unusual = [at for at in places if breaks > _HARMLESS_PIECES or at not in self.usual]
        for counted, share in ((unusual, _DILUTING_SHARE), (places, _USUAL_DILUTING_SHARE)):
            missing, enough = [self.texts[at] for at in counted], size * share
            if 0 < enough < sum(map(len, missing)) and enough < len(
                "".join(_not_in(view, missing))
            ):
                return True
        return False

    def findings(self) -> list[Evidence]:
        shown = "".join(self.texts[self.body_start :]) if self.hidden else ""
        secret = _not_in(shown, list(self.hidden.values()))
        letters = "".join(secret)
        if len(letters.encode()) < _HARMLESS_BYTES and len(secret) <= _HARMLESS_PIECES:
            return []
        description = f"{len(letters)} letters are hidden from the reader"
        return [Evidence("HIDDEN_TEXT", HIDDEN_TEXT_SCORE, description)]


def _mostly_within(letters: str, known: str) -> bool:
    """A copy need not be exact: a long preheader is often the message's plain text."""
    if len(letters) < _PROBE_LETTERS * 4:
        return letters in known
    starts = range(0, len(letters) - _PROBE_LETTERS, max(_PROBE_LETTERS, len(letters) // _PROBES))
    return sum(letters[at : at + _PROBE_LETTERS] in known for at in starts) * 2 > len(starts)


def _not_in(text: str, pieces: list[str]) -> list[str]:
    """The letters of each piece that the text does not have too."""
    lettered = list(filter(None, map(letters_of, pieces)))
    known = letters_of(text)[: limits.MAX_TEXT_CHARS] if lettered else ""
    compared = lettered[:_MAX_COMPARED_PIECES]
    return [piece for piece in compared if not _mostly_within(piece, known)] + lettered[
        len(compared) :
    ]
