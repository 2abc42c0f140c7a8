"""A message with its text folded once, for every text filter to share."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from filters.folding import fold
from filters.message import Message


@dataclass(frozen=True, eq=False)
class Document:
    message: Message
    text: str  # Subject and visible body, unfolded
    folded: str

    @classmethod
    def of(cls, message: Message) -> "Document":
        text = message.text
        return cls(message, text, fold(text))

    @classmethod
    def of_text(cls, text: str) -> "Document":
        return cls.of(Message(body=text))


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)
