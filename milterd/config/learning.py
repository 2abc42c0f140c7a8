"""The `training` and `learning` sections."""

from dataclasses import dataclass
from pathlib import Path

from milterd.config.schema import setting


@dataclass(frozen=True)
class Training:
    ham: tuple[Path, ...] = setting((), "Trusted good mail.")
    spam: tuple[Path, ...] = setting((), "Trusted spam.")
    mailboxes: tuple[Path, ...] = setting((), "Users' Maildirs, labelled by folder.")


@dataclass(frozen=True)
class Learning:
    pass
