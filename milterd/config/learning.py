"""The `training` and `learning` sections."""

from dataclasses import dataclass
from pathlib import Path

from milterd.config.schema import setting


@dataclass(frozen=True)
class Training:
    ham: tuple[Path, ...] = setting((), "Trusted good mail.")
    spam: tuple[Path, ...] = setting((), "Trusted spam.")
    mailboxes: tuple[Path, ...] = setting(
        (), "Users' Maildirs, labelled by folder. A path may hold * and ?."
    )
    ignore_users: tuple[str, ...] = setting((), "Users whose reports are not trained on.")
    max_messages: int = setting(
        60_000, "The most messages that one retrain learns from. More are sampled.", minimum=100
    )
    starter_until: int = setting(
        1000,
        "The starter corpus fades out as the site nears this many of both ham and spam.",
        minimum=0,
    )
    keep_versions: int = setting(7, "How many model versions are kept.", minimum=2)


@dataclass(frozen=True)
class Learning:
    socket: Path | None = setting(None, "The Unix socket for users' reports. Off unless present.")
    group: str | None = setting(None, "The only group that may use that socket.")
    agree: int = setting(3, "How many users' reports it takes to act for everyone.", minimum=1)
    keep_days: float = setting(365.0, "How long a report is kept.", minimum=0.001)
    store_mb: int = setting(2048, "The cap on reported mail, after compression.", minimum=1)

    def __post_init__(self) -> None:
        if self.socket and not self.group:
            raise ValueError("group: must be named when there is a socket")
