"""The `history` and `quarantine` sections."""

from dataclasses import dataclass
from typing import Literal

from milterd.config.schema import setting


@dataclass(frozen=True)
class HistorySettings:
    keep_days: float = setting(30.0, "How long a message stays in the history.", minimum=0.00001)
    keep_mail: Literal["spam", "all", "none"] = setting(
        "spam", "Whose bodies are kept. Those of outgoing mail are kept only if it is spam."
    )
    store_mb: int = setting(2048, "The cap on the history. The oldest goes first.", minimum=1)


@dataclass(frozen=True)
class QuarantineSettings:
    keep_days: float = setting(30.0, "How long held mail can be released.", minimum=0.00001)
    store_mb: int = setting(4096, "The cap on held mail. More is delivered tagged.", minimum=1)
