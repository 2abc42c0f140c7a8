"""Undoes what storing did to a file of mail: compression, and an editor's UTF-16.

Both are known by a file's first bytes, since Dovecot compresses mail under its usual name. All is
streamed, so a file that unpacks to terabytes costs only what is read of it. A library is imported
when a file needs it.

Errors: Unreadable, also from reading the stream that is returned.
"""

import codecs
import io
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

BLOCK_BYTES = 1 << 16
_LZ4_MAGIC = b"Dovecot-LZ4\x0d\x2a\x9b\xc5"
_MAX_LZ4_CHUNK = 1 << 20  # as in Dovecot
_WIDE_TEXT = {
    "utf-32": re.compile(rb"\xff\xfe\0\0|\0\0\xfe\xff"),
    "utf-16": re.compile(rb"\xff\xfe|\xfe\xff"),
    "utf-16-le": re.compile(rb"(?:[\n\r -~]\0){4}"),
    "utf-16-be": re.compile(rb"(?:\0[\n\r -~]){4}"),
}
_CHARSET = re.compile(rb'(?i)[;\s]charset="?([\w-]{1,40})')


class Unreadable(Exception):
    """A file gives no mail. The text is the cause, without the file's name."""


class _Joined(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = filter(None, blocks)
        self._left = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        left = self._left or memoryview(next(self._blocks, b""))
        size = min(len(buffer), len(left))
        buffer[:size], self._left = left[:size], left[size:]
        return size


def stream_of(blocks: Iterator[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Joined(blocks), BLOCK_BYTES)


def blocks_of(stream: IO[bytes] | io.BufferedIOBase) -> Iterator[bytes]:
    return iter(partial(stream.read, BLOCK_BYTES), b"")


def unpacked(stream: IO[bytes]) -> tuple[bytes, Iterator[bytes], bool]:
    """The first block of the plain content, the other blocks, and whether it was UTF-16 or -32."""
    head, rest = stream.read(BLOCK_BYTES), blocks_of(stream)
    for magic, decompress in _COMPRESSIONS:
        if magic.match(head):
            head, rest = _through(decompress, chain([head], rest))
            break
    for codec, magic in _WIDE_TEXT.items():
        if magic.match(head):
            text = codecs.iterdecode(chain([head], rest), codec, "replace")
            narrow = stream_of(piece.encode() for piece in text)
            return narrow.read(BLOCK_BYTES), blocks_of(narrow), True
    return head, rest, False


def in_own_charset(utf8: bytes) -> bytes:
    """An editor that saves a message as UTF-16 leaves its charset label as it was."""
    from filters.reading.decoding import codec_of

    label = _CHARSET.search(utf8)
    try:
        return utf8.decode().encode(codec_of(label[1].decode())) if label else utf8
    except (UnicodeError, LookupError):
        return utf8


def _through(
    decompress: Callable[[IO[bytes]], Iterator[bytes]], packed: Iterator[bytes]
) -> tuple[bytes, Iterator[bytes]]:
    def blocks() -> Iterator[bytes]:
        try:
            yield from decompress(stream_of(packed))
        except ImportError as error:
            raise Unreadable(f"is compressed, and needs the package {error.name}") from error
        except Exception as error:  # each library has errors of its own
            raise Unreadable("is compressed, and cut off or damaged") from error

    plain = stream_of(blocks())
    return plain.read(BLOCK_BYTES), blocks_of(plain)


def _gzip(stream: IO[bytes]) -> Iterator[bytes]:
    import gzip

    return blocks_of(gzip.GzipFile(fileobj=stream))


def _bzip2(stream: IO[bytes]) -> Iterator[bytes]:
    import bz2

    return blocks_of(bz2.BZ2File(stream))


def _xz(stream: IO[bytes]) -> Iterator[bytes]:
    import lzma

    return blocks_of(lzma.LZMAFile(stream))


def _zstd(stream: IO[bytes]) -> Iterator[bytes]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return blocks_of(zstd.ZstdFile(stream))


def _lz4(stream: IO[bytes]) -> Iterator[bytes]:
    import lz4.frame

    return blocks_of(lz4.frame.LZ4FrameFile(stream))


def _dovecot_lz4(stream: IO[bytes]) -> Iterator[bytes]:
    """The magic, the largest unpacked size of a chunk, and then each chunk after its size."""
    import lz4.block

    stream.read(len(_LZ4_MAGIC))
    largest = min(int.from_bytes(stream.read(4)), _MAX_LZ4_CHUNK)
    while prefix := stream.read(4):
        size = int.from_bytes(prefix)
        chunk = stream.read(min(size, 2 * _MAX_LZ4_CHUNK))
        if not chunk or len(chunk) < size:
            raise EOFError
        yield lz4.block.decompress(chunk, uncompressed_size=largest)


_COMPRESSIONS = (
    (re.compile(rb"\x1f\x8b"), _gzip),
    (re.compile(rb"BZh[1-9]"), _bzip2),
    (re.compile(rb"\xfd7zXZ\0"), _xz),
    (re.compile(rb"\x28\xb5\x2f\xfd"), _zstd),
    (re.compile(rb"\x04\x22\x4d\x18"), _lz4),
    (re.compile(re.escape(_LZ4_MAGIC)), _dovecot_lz4),
)
