"""Frames between the daemon and its own child processes, over private socket pairs.

A frame is two lengths, a pickled value, and raw bytes, which spares a large message the copy
into a pickle. Nothing from outside is ever unpickled.
"""

import pickle
import struct
from dataclasses import dataclass
from datetime import datetime
from typing import Any, BinaryIO

_LENGTHS = struct.Struct("=QQ")


@dataclass(frozen=True)
class ModelInfo:
    """A template's answer once it has loaded its model."""

    id: str
    created: datetime


@dataclass(frozen=True)
class Crash:
    """Stands in for the result of a task that raised."""

    place: str


def frame(value: object, raw: bytes = b"") -> list[bytes]:
    pickled = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return [_LENGTHS.pack(len(pickled), len(raw)) + pickled, raw]


def read_frame(stream: BinaryIO) -> tuple[Any, bytes]:
    """Blocks. Raises EOFError when the daemon has gone."""
    value_length, raw_length = _LENGTHS.unpack(_read(stream, _LENGTHS.size))
    return pickle.loads(_read(stream, value_length)), _read(stream, raw_length)


def _read(stream: BinaryIO, length: int) -> bytes:
    data = stream.read(length)
    if len(data) < length:
        raise EOFError
    return data


def is_whole(data: bytes) -> bool:
    return len(data) >= _LENGTHS.size and len(data) >= _LENGTHS.size + _LENGTHS.unpack_from(data)[0]


def value_of(data: bytes) -> Any:
    return pickle.loads(data[_LENGTHS.size :])
