"""The `training` and `learning` sections."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from milterd.config.schema import setting


@dataclass(frozen=True)
class Imap:
    host: str = setting("localhost", "The IMAP server, by the name in its certificate.")
    port: int | None = setting(None, "By default 993, or 143 without implicit TLS.", minimum=1)
    tls: Literal["implicit", "starttls", "none"] = setting(
        "implicit", "The certificate is always verified. Only a loopback host may have none."
    )
    ca_file: Path | None = setting(None, "Certificates to trust, instead of the system's.")
    users: tuple[str, ...] = setting((), "Whose mailboxes are read.")
    users_file: Path | None = setting(None, "More users, one on each line.")
    master_user: str | None = setting(None, "Logs in on behalf of each user.")
    password_file: Path | None = setting(
        None, "Holds the master user's password, or else the user's own."
    )

    def __post_init__(self) -> None:
        if not self.password_file:
            raise ValueError("password_file: must be named")
        if not (self.users or self.users_file):
            raise ValueError("users: must be named, or users_file")
        if self.tls == "none" and self.host not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError("tls: may be none only for localhost, 127.0.0.1 or ::1")
        if self.port and self.port > 65535:
            raise ValueError("port: must be at most 65535")


@dataclass(frozen=True)
class Training:
    ham: tuple[Path, ...] = setting((), "Trusted good mail.")
    spam: tuple[Path, ...] = setting((), "Trusted spam.")
    mailboxes: tuple[Path, ...] = setting(
        (), "Users' Maildirs, labelled by folder. A path may hold * and ?."
    )
    imap: tuple[Imap, ...] = setting((), "IMAP servers whose users' folders `retrain` reads.")
    ignore_users: tuple[str, ...] = setting(
        (), "Users whose reports and folders are not trained on."
    )
    remember_mb: int = setting(
        256, "The cap on spam that is kept after Junk is emptied. 0 keeps none.", minimum=0
    )
    max_messages: int = setting(
        60_000, "The most messages that one retrain learns from. More are sampled.", minimum=100
    )
    starter_until: int = setting(
        600,
        "The starter's weight in a model falls until the site has this many of both ham and spam.",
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
