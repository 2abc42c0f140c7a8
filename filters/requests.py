# cython: wraparound=True
"""What a text asks its reader to do, and in what manner, in English and Chinese.

Honest mail asks for all of these things too, so a request is never evidence by itself. One pass
finds the ideas of `request_words.py` in the text, and `request_wording.py` says which of them make
a request when they stand together. Word order and the words between hardly matter.

Limits: the first MAX_CHARS characters of folded text, up to where it quotes another message.
Compiled: see `filters.compiled`.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick

from filters.han import HAN
from filters.request_wording import ACTIONS, RULES
from filters.request_words import WORDS

MAX_CHARS = 1500
_NEAR = 24  # bytes between two ideas: about four English words, or eight Chinese characters
_JUST_AFTER = 9  # bytes, for which "we will" disowns an action
_AROUND = 2  # sentences on each side


class Request(StrEnum):
    INVOICE = auto()  # an ordinary bill
    PAYMENT = auto()
    NEW_ACCOUNT = auto()
    PAYEE = auto()  # it says where money is to go
    GIFT_CARDS = auto()
    FEE = auto()  # money in advance of a prize or a contract, or a ransom
    GOODS = auto()  # to release a cargo
    REROUTE = auto()  # to send it to somebody else
    LOGIN = auto()  # an ordinary invitation to log in
    PASSWORD = auto()  # to prove or keep an account
    PRIVATE = auto()  # the number of an identity card or a bank card
    DISCLOSE = auto()  # to send somebody a password or a code
    MAIL_PASSWORD = auto()  # to log in somewhere with the reader's account at work
    MAILBOX = auto()  # the account in question is the reader's own mailbox
    CLAIM = auto()  # to claim a subsidy, a refund or a pay rise
    CHAT = auto()
    FAVOUR = auto()  # the opening of a fraud: "are you at your desk?"
    RECORDS = auto()  # lists of staff, pay or debts
    # The rest ask for nothing that matters alone. They tell how the text asks.
    OPEN = auto()  # to follow a link or open a file
    MONEY = auto()  # it speaks of money
    SUM = auto()  # it names a sum of money, other than a price or expenses
    ALARM = auto()  # something is full, held, at risk or about to end
    PRESSURE = auto()  # haste, or a threat
    SECRECY = auto()  # the reader is not to tell anybody, or not to phone
    EXCUSE = auto()  # the usual account is frozen, or the payee is somebody else
    ASSURES = auto()  # nothing has changed, or the reader is invited to check
    AS_STAFF = auto()  # it speaks as the reader's employer: "to all staff"
    AS_OUTSIDER = auto()  # it speaks as an outsider: "your company"
    SENT_BY_CHIEF = auto()  # "your director asked me to write"
    WARNS = auto()  # it is about a fraud


class _Term(NamedTuple):
    """`request_wording.py` explains the marks."""

    mark: str
    ideas: frozenset[str]
    link: str
    others: frozenset[str]


# Where each idea of a sentence starts and ends, in order.
_Sentence = dict[str, list[tuple[int, int]]]
_TERM = re.compile(r"(&?-?)([\w|]+)([+>]?)([\w|]*)")
_CHOICE = re.compile(r"\(([^()]*)\)")
_ACTIONS = frozenset(ACTIONS.split())
_DIGITS, _BLANKS = b"123456789", b"\"#%&'()*+-./:<=>@[\\]^_`{|}~"
_PLAIN = bytes.maketrans(_DIGITS + _BLANKS, b"0" * len(_DIGITS) + b" " * len(_BLANKS))
_QUOTE_MARKS = ("wrote:", "写道:", "original message", "forwarded message", "原始邮件")
_MARKS = (("’", " "), (". ", "!"), ("。", "!"), (";", "!"), ("!", " ! "), ("?", " ? ! "))


def requests_in(folded: str) -> frozenset[str]:
    """The values of each `Request` that the text makes."""
    text = folded[:MAX_CHARS]
    for mark in _QUOTE_MARKS:
        text = text.partition(mark)[0]
    sentences = _sentences(text)
    rules, found = _rules(), set[str]()
    for at, sentence in enumerate(sentences):
        if not sentence:
            continue
        around = set().union(*sentences[max(at - _AROUND, 0) : at + _AROUND + 1])
        for idea in sentence:
            for request, terms in rules.get(idea, ()):
                if request not in found and _holds(terms, sentence, around):
                    found.add(request)
    return frozenset(found)


def _sentences(text: str) -> list[_Sentence]:
    sentence: _Sentence = {}
    sentences, shift, disowned_until = [sentence], 0, 0
    for start, end, ideas in _phrases_in(text):
        start, end = start + shift, end + shift
        for idea in ideas:
            if idea == "stop":
                sentences.append(sentence := {})
                disowned_until = 0
            elif idea == "comma":
                shift += _NEAR  # so that nothing before it is near anything after it
            elif idea in ("own", "never"):
                disowned_until = end + (_JUST_AFTER if idea == "own" else 3 * _NEAR)
            elif start >= disowned_until or idea not in _ACTIONS:
                if idea == "ask":
                    disowned_until = 0
                sentence.setdefault(idea, []).append((start, end))
    return sentences


def _phrases_in(text: str) -> list[tuple[int, int, list[str]]]:
    """The start, end and ideas of each phrase that is not inside a longer one, in order."""
    matcher, meanings = _vocabulary()
    found: list[tuple[int, int, list[str]]] = []
    # The matcher reports phrases in the order of their ends.
    for index, start, end in matcher.find_matches_as_indexes(
        _spaced(f" {text} "), overlapping=True
    ):
        if found and found[-1][1] == end and found[-1][0] < start:
            continue
        while found and found[-1][0] >= start:
            found.pop()
        found.append((start, end, meanings[index]))
    return found


def _holds(terms: tuple[_Term, ...], sentence: _Sentence, around: set[str]) -> bool:
    for mark, ideas, link, others in terms:
        if ideas.isdisjoint(around if "&" in mark else sentence) != ("-" in mark):
            return False
        if link and others.isdisjoint(sentence):
            return False
    return all(
        _follows(sentence, ideas, others) or (link == "+" and _follows(sentence, others, ideas))
        for _, ideas, link, others in terms
        if link
    )


def _follows(sentence: _Sentence, first: frozenset[str], second: frozenset[str]) -> bool:
    starts = sorted(start for idea in second for start, _ in sentence.get(idea, ()))
    return any(
        bisect_left(starts, end) < bisect_left(starts, end + _NEAR)
        for idea in first
        for _, end in sentence.get(idea, ())
    )


def _spaced(text: str) -> bytes:
    """Each English word gets a space of its own on both sides, so that it matches only whole."""
    for mark, replacement in _MARKS:
        text = text.replace(mark, replacement)
    plain = text.encode(errors="replace").translate(_PLAIN)
    return plain.replace(b",", b" , ").replace(b"$", b" $ ").replace(b" ", b"  ")


@cache
def _vocabulary() -> tuple[BytesAhoCorasick, list[list[str]]]:
    """A matcher of every phrase, and the ideas that each phrase stands for."""
    meanings = {b"!": ["stop"], b",": ["comma"]}
    for idea, phrase in _phrases():
        key = _spaced(phrase.strip("*")).rstrip(b" !").lstrip()
        if phrase.isascii():
            key = b" " * (phrase[0] != "*") + key + b" " * (phrase[-1] != "*")
        if idea not in meanings.setdefault(key, []):
            meanings[key].append(idea)
    for key, ideas in meanings.items():  # "transfer" also means what "trans*" does
        if key.count(b" ") == 2 and key.endswith(b" "):
            stems = (meanings.get(key[:end], []) for end in range(2, len(key)))
            ideas += [idea for stem in stems for idea in stem if idea not in ideas]
    return BytesAhoCorasick(list(meanings)), list(meanings.values())


def _phrases() -> Iterator[tuple[str, str]]:
    idea = ""
    for line in filter(None, WORDS.splitlines()):
        if not line.startswith(" "):
            idea, _, line = line.partition(":")
        is_english = not re.search(f"[{HAN}]", line)
        for phrase in line.split(", " if is_english else None):
            parts = _CHOICE.split(phrase.strip())
            for chosen in product(*(part.split("|") for part in parts)):
                yield idea, "".join(chosen)


@cache
def _rules() -> dict[str, list[tuple[str, tuple[_Term, ...]]]]:
    """The rules, under each idea with which they can begin."""
    rules: dict[str, list[tuple[str, tuple[_Term, ...]]]] = {}
    for name, wording in RULES.items():
        for rule in wording.split(","):
            terms = tuple(
                _Term(mark, frozenset(ideas.split("|")), link, frozenset(others.split("|")))
                for mark, ideas, link, others in _TERM.findall(rule)
            )
            for idea in terms[0].ideas:
                rules.setdefault(idea, []).append((Request[name].value, terms))
    return rules
