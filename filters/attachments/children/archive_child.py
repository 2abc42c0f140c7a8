"""Prints the names of an archive's files, and then the start of each, with libarchive.

Runs in a child process. Names go first because unpacking can take all of the time allowed.
"""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import libarchive

from filters.attachments.children.protocol import emit, serve
from filters.attachments.limits import MAX_MEMBER_BYTES, MAX_MEMBERS, MAX_UNPACKED_BYTES


def parse(data: bytes) -> None:
    if data.startswith(b"Rar!"):
        _list_rar(data)
    with suppress(libarchive.ArchiveError):  # the files before the damage may still unpack
        for name, _ in _files(data):
            emit(name=name)
    try:
        room = MAX_UNPACKED_BYTES
        for name, entry in _files(data):
            content = _start_of(entry, min(room, MAX_MEMBER_BYTES))
            emit(name=name, data=content)
            room -= len(content)
            emit(cut_short=len(content) < (entry.size or 0) or room <= 0)
            if room <= 0:
                break
    except libarchive.ArchiveError as error:
        emit(locked="encrypt" in str(error).lower())  # libarchive has no error code for it
        raise


def _list_rar(data: bytes) -> None:
    """libarchive lists only the first file of a solid RAR 4, and overlooks some locks."""
    import rarfile

    rarfile.RAR_MAX_COMMENT = -1  # it would start an outside program to unpack a comment
    with suppress(rarfile.Error):
        archive = rarfile.RarFile(io.BytesIO(data), part_only=True)
        emit(locked=archive.needs_password())
        for entry in islice((e for e in archive.infolist() if not e.is_dir()), MAX_MEMBERS):
            emit(name=entry.filename)


def _files(data: bytes) -> Iterator[tuple[str, Any]]:
    # With no filter, libarchive never starts an outside program such as lrzip.
    with libarchive.memory_reader(data, filter_name="none") as archive:
        for number, entry in enumerate(e for e in archive if not e.isdir):
            if number == MAX_MEMBERS:
                emit(cut_short=True)
                return
            name = entry.pathname or ""
            yield name if isinstance(name, str) else name.decode(errors="replace"), entry


def _start_of(entry: Any, size: int) -> bytes:
    content = bytearray()
    for block in entry.get_blocks(64 * 1024):
        content += block
        if len(content) >= size:
            break
    return bytes(content[:size])


if __name__ == "__main__":
    serve(parse)
