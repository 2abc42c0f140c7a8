"""Evidence for what attached files are, whatever they say.

The points are for files that attack whoever opens them. Source code costs nothing, and neither
does a locked file, unless the message hands over its password: then the lock keeps out only
scanners.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from filters.reading.file_types import (
    PICTURES,
    PROGRAMS,
    WINDOWS_SCRIPTS,
    File,
    extensions,
    type_by_name,
)
from filters.verdict import Evidence

_FINDINGS = {
    "FILE_DISGUISED": (6.0, "is a program or script that is named like a document"),
    "FILE_ARCHIVED_PROGRAM": (5.0, "is a program or script inside an archive"),
    "FILE_PROGRAM": (4.0, "is a program, or a script that Windows runs"),
    "FILE_PASSWORD_FORM": (5.0, "is a web page that asks for a password"),
    "FILE_PASSWORD_GIVEN": (5.0, "is locked, and the message gives a password"),
    "FILE_MACROS": (2.0, "has macros"),
}
_MAX_SHOWN_CHARS = 60
_RUNS_WHEN_OPENED = (PROGRAMS | WINDOWS_SCRIPTS) - {"elf", "macho"}
_LOOKS_HARMLESS = PICTURES | {"pdf", "doc", "docx", "xls", "xlsx", "ppt", "pptx", "rtf", "txt"}
_REVERSES_TEXT = "\u202e"
_SOURCE = re.compile(r"[ch](?:pp)?|cc|cs|css|go|gradle|html|java|js|json|kt|md|php|py|r[bs]|sh|ts")

_PASSWORD = re.compile(
    r"""
    (?: (?<![a-z]) (?:pass[ ]?(?:word|code|phrase)|passwd|pwd?|pass(?=:)|un(?:zip|lock)[ ]code)
        (?![a-z])
      | 密[码碼] | 口令 | 解[压壓][码碼] )
    (?=
    (?: [ ] (?:for|to|of) [ ] [^\n:：,;]{1,50}? (?= [ ]is\b | [ ]?[:：] ) )?
    (?P<link> \s{0,3} (?:is\b|[均都]?[是为為])? \s{0,3} [:：=-]? \s{0,3} )
    (?P<quote> ["'“‘「【\[(（*]? )
    (?P<secret> [a-z0-9][!#-&+\-.0-9=?-Z_a-z]{2,39}+ )
    (?P<after> [^\n]{0,2} )
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Words that show a password to be an example of a rule, or that of a meeting or a network.
_NOT_THIS_FILES = re.compile(
    r"for example|example:|e\.g\.|instance|if your|birth|(?:first|last) \w+ (?:digit|letter|char)"
    r"|例如|比如|假如|[举舉示]例|如[:：]|身份[证證]|生日|meeting id|wi-?fi|[会會][议議][号號]",
    re.IGNORECASE,
)
_CONTEXT_CHARS = 120
_DESCRIBES_ONE = re.compile(
    r"(?:dd|mm+|yy|[-.])+|\d+-(?:digit|char).*|your|same|none|required|protected|unchanged|dob",
    re.IGNORECASE,
)


def file_evidence(files: Sequence[File], text: str, archived: bool = False) -> list[Evidence]:
    """For files that came side by side, in a message whose visible text is `text`."""
    # A program among source files of several kinds is part of someone's project.
    endings = {"".join(extensions(file.name)[-1:]) for file in files}
    in_project = archived and sum(bool(_SOURCE.fullmatch(ending)) for ending in endings) > 1
    found = [(symbol, file) for file in files for symbol in _symbols(file, archived, in_project)]
    locked = next((file for file in files if file.locked), None)
    if locked and gives_password(text):
        found.append(("FILE_PASSWORD_GIVEN", locked))
    return first_of_each(
        Evidence(symbol, _FINDINGS[symbol][0], f"{_shown(file.name)} {_FINDINGS[symbol][1]}")
        for symbol, file in found
    )


def first_of_each(evidence: Iterable[Evidence]) -> list[Evidence]:
    """Ten programs are no worse than one."""
    found: dict[str, Evidence] = {}
    for one in evidence:
        found.setdefault(one.symbol, one)
    return list(found.values())


def gives_password(text: str) -> bool:
    """True for "the password is 4471", and not for "the password is your ID number"."""
    for match in _PASSWORD.finditer(text):
        secret = match["secret"].rstrip(".!")
        # A plain word is a password only in quotes, or alone after a colon.
        after_colon = any(sign in match["link"] for sign in ":：=") and not match["after"].strip()
        is_quoted = match["quote"] and match["link"].strip() and not match["after"].startswith(" ")
        if (
            (any(map(str.isdigit, secret)) or is_quoted or after_colon)
            and not _DESCRIBES_ONE.fullmatch(secret)
            and not match["after"].startswith("位")
            and not _NOT_THIS_FILES.search(text, match.start() - _CONTEXT_CHARS, match.end("link"))
        ):
            return True
    return False


def _symbols(file: File, archived: bool, in_project: bool) -> Iterator[str]:
    if file.type in _RUNS_WHEN_OPENED:
        if _is_disguised(file) and not (in_project and file.type == "js"):  # as in viewer.pdf.js
            yield "FILE_DISGUISED"
        elif not in_project:
            yield "FILE_ARCHIVED_PROGRAM" if archived else "FILE_PROGRAM"
    if file.macros:
        yield "FILE_MACROS"
    if file.password_form and not in_project:
        yield "FILE_PASSWORD_FORM"


def _is_disguised(file: File) -> bool:
    claimed = {type_by_name("." + ending.strip("_- ")) for ending in extensions(file.name)[-2:]}
    return _REVERSES_TEXT in file.name or not claimed.isdisjoint(_LOOKS_HARMLESS)


def _shown(name: str) -> str:
    """The end of a name, without the characters that would break a line or turn it around."""
    name = " ".join("".join(c if c.isprintable() else " " for c in name[-1000:]).split())
    return f'"{name[-_MAX_SHOWN_CHARS:]}"' if name else "an attached file"
