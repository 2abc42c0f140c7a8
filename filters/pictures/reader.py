"""Reads a message's attachments."""

from collections.abc import Sequence
from pathlib import Path

from filters.message import Attachment
from filters.pictures.readings import PictureReading, Readings


class AttachmentReader:
    def __init__(self, cnn_dir: Path | None = None) -> None:
        self._cnn_dir = cnn_dir

    def read(self, attachments: Sequence[Attachment]) -> Readings:
        return Readings(images=tuple(PictureReading() for a in attachments if a.kind == "picture"))
