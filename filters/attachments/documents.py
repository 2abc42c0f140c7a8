"""Opens a message's documents and archives, and the files inside those, within one budget.

Each file is lent a share of what is left, and the files inside it live on that share. So neither a
bomb nor a heap of decoys can use up the work that another file needs. Nothing here can raise.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from filters.attachments.archives import directory_work
from filters.attachments.budget import Budget
from filters.attachments.cache import Cache
from filters.attachments.content import (
    OUR_ERROR,
    OVER_BUDGET,
    TOO_LARGE,
    DocumentContent,
    InnerPicture,
)
from filters.attachments.limits import MAX_PICTURES
from filters.attachments.readers import needs_child, reader_of
from filters.message import Attachment
from filters.reading import limits
from filters.reading.attachments import kind_for
from filters.reading.direction import in_shown_order
from filters.reading.file_types import HEAD_BYTES, File, identify

MAX_DEPTH = 3  # an advert in a .docx in a .tar in a .gz is read
MAX_IN_CHILDREN, MAX_IN_PROCESS = 4, 50  # of the files that lie side by side
WAYS = 4  # what is left is split among this many files at most
SORTING_SHARE = 0.25  # a zip's directory tells whether it needs a child process
IN_PROCESS_SHARE = 0.3  # where other files need a child process
CONTAINER_SHARE = 0.8  # for opening a file, before the files inside it
IDENTIFY_WORK, IDENTIFY_BYTE_WORK = 0.03, 0.000005
CHARACTER_WORK = 0.002  # what the filters will spend on a document's text
_UNREAD = DocumentContent(fault=OVER_BUDGET)


@dataclass
class Opened:
    """One file, and what came out of it."""

    file: File
    kind: str
    data: bytes
    depth: int
    content: DocumentContent = _UNREAD
    inner: list[File] = field(default_factory=list)  # every file directly inside it
    below: list["Opened"] = field(default_factory=list)  # those that can be read, at any depth


class Documents:
    def __init__(self) -> None:
        self._cache: Cache[DocumentContent] = Cache()

    def open(self, attachments: Sequence[Attachment], budget: Budget) -> list[Opened]:
        """One for each distinct attachment, in order, each followed by the files inside it."""
        distinct = {(a.kind, a.data): a for a in attachments}.values()
        files = [Opened(File(a.name, a.kind), a.kind, a.data, 0) for a in distinct]
        return self._open_all(files, budget)

    def _open_all(self, files: list[Opened], budget: Budget) -> list[Opened]:
        in_children: list[Opened] = []
        in_process: list[Opened] = []
        with budget.part(SORTING_SHARE) as part:
            for file in sorted(files, key=lambda file: -len(file.data)):
                if file.kind != "zip" or part.take(directory_work(file.data)):
                    (in_children if needs_child(file.kind, file.data) else in_process).append(file)
        with budget.part(IN_PROCESS_SHARE if in_children else 1) as part:
            self._share(in_process[:MAX_IN_PROCESS][::-1], part, in_child=False)
        self._share(in_children[:MAX_IN_CHILDREN], budget, in_child=True)
        return [one for file in files for one in (file, *file.below)]

    def _share(self, files: list[Opened], budget: Budget, in_child: bool) -> None:
        for done, file in enumerate(files):
            with budget.part(1 / min(WAYS, len(files) - done)) as part:
                try:
                    self._open(file, part, in_child)
                except Exception:  # a library's failure must not cost the message its verdict
                    file.content = DocumentContent(fault=OUR_ERROR)

    def _open(self, opened: Opened, budget: Budget, in_child: bool) -> None:
        read = reader_of(opened.kind, in_child)
        key = hashlib.sha256(opened.data).digest() + opened.kind.encode()
        share = 1 if in_child else CONTAINER_SHARE
        content, _ = self._cache.run(key, lambda own: read(opened.data, own), budget, share)
        text = in_shown_order(limits.both_ends(content.text, limits.MAX_TEXT_CHARS))
        budget.take_up_to(len(text) * CHARACTER_WORK, share=1)
        opened.file = opened.file._replace(
            locked=opened.file.locked or content.locked, password_form=content.password_form
        )
        opened.content = replace(content, text=text)
        if content.members:
            self._open_members(opened, budget)

    def _open_members(self, outer: Opened, budget: Budget) -> None:
        readable: dict[int, Opened] = {}
        pictures = []
        for number, member in enumerate(outer.content.members):
            name = member.name
            if outer.kind in ("gz", "bz2", "xz"):  # a.js.gz holds a.js
                name = PurePosixPath(outer.file.name).stem
            work = directory_work(member.data) + len(member.data) * IDENTIFY_BYTE_WORK
            affordable = budget.take(IDENTIFY_WORK + work)
            file = identify(name, member.data if affordable else member.data[:HEAD_BYTES])
            outer.inner.append(file)
            kind = kind_for(file) if member.data else None
            if kind == "picture":
                pictures.append(member.data)
            elif kind:
                readable[number] = Opened(file, kind, member.data, outer.depth + 1)
        largest = sorted(pictures, key=len, reverse=True)[:MAX_PICTURES]
        fault = outer.content.fault or (OVER_BUDGET if len(pictures) > MAX_PICTURES else "")
        if readable and outer.depth == MAX_DEPTH:
            readable, fault = {}, TOO_LARGE
        all_pictures = (*outer.content.pictures, *map(InnerPicture, largest))
        outer.content = replace(outer.content, pictures=all_pictures, fault=fault, members=())
        outer.below = self._open_all(list(readable.values()), budget)
        for number, opened in readable.items():
            outer.inner[number] = opened.file
