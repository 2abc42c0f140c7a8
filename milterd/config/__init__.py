"""The config file: its top-level keys, and loading it.

Every key is optional. Errors: InputError naming the file and the key that is unknown, repeated
or wrong. Limits: a file of MAX_FILE_MB.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from filters.errors import InputError
from milterd.config.console import Console
from milterd.config.history import HistorySettings, QuarantineSettings
from milterd.config.learning import Learning, Training
from milterd.config.listeners import Http, Listener, Milter, Proxy, Spamd
from milterd.config.policy import Outbound, Policy, Site
from milterd.config.schema import BLANK, build, setting

DEFAULT_PATH = Path("/etc/milterd/milterd.yaml")
MEGABYTE = 1 << 20
MAX_FILE_MB = 64


@dataclass(frozen=True)
class Limits:
    connections: int = setting(1000, "Open connections, for each protocol.", minimum=1)
    stall_seconds: float = setting(
        300.0, "How long a peer may send or take nothing before it is dropped.", minimum=0.1
    )
    message_mb: int = setting(256, "The largest message taken.", minimum=1)
    in_flight_mb: int = setting(
        512, "Mail held in memory, over all connections. More is deferred.", minimum=1
    )
    queue: int = setting(1000, "Messages that may wait for a text worker.", minimum=0)
    picture_queue: int = setting(16, "Messages that may wait for each picture worker.", minimum=0)
    scan_seconds: float = setting(
        2.5, "CPU time for a message's text, before its worker is replaced.", minimum=0.1
    )
    picture_seconds: float = setting(4.0, "CPU time for a message's attachments.", minimum=0.1)
    worker_memory_mb: int = setting(2048, "The most memory that one worker may take.", minimum=64)

    def __post_init__(self) -> None:
        if self.in_flight_mb < self.message_mb:
            raise ValueError("in_flight_mb: must not be below message_mb")


@dataclass(frozen=True)
class Config:
    state_dir: Path = setting(Path("/var/lib/milterd"), "Holds the store and the model versions.")
    model: Path | None = setting(
        None, "A fixed model folder. By default the promoted version serves, else the starter."
    )
    database: str | None = setting(None, "A PostgreSQL URL. By default SQLite in state_dir.")
    workers: int | Literal["auto"] = setting(
        "auto", "Processes that judge text. auto is one for each core, up to 8.", minimum=1
    )
    picture_workers: int | Literal["auto"] = setting(
        "auto", "Processes that read pictures and documents. auto is half of workers.", minimum=1
    )
    log_format: Literal["plain", "json"] = setting("plain", "The form of the lines on stderr.")
    proxy: Proxy | None = setting(Proxy(), "The SMTP proxy. Null turns it off.")
    milter: Milter | None = setting(None, "The milter. Off unless present.")
    spamd: Spamd | None = setting(None, "SpamAssassin's protocol. Off unless present.")
    http: Http | None = setting(None, "Rspamd's protocol and metrics. Off unless present.")
    site: Site = setting(Site(), "Your own domains, networks and people.")
    policy: Policy = setting(Policy(), "What is done with a score.")
    outbound: Outbound = setting(Outbound(), "Limits on what each login sends. Null means none.")
    limits: Limits = setting(Limits(), "Bounds on the daemon's memory and time.")
    training: Training = setting(Training(), "What `retrain` reads.")
    learning: Learning = setting(Learning(), "How reports are taken and kept.")
    history: HistorySettings | None = setting(
        HistorySettings(), "The record of each message. Null turns it off, and erases it."
    )
    quarantine: QuarantineSettings = setting(
        QuarantineSettings(), "Mail that is held at `policy.quarantine_at`."
    )
    console: Console = setting(Console(), "The web console, and users' digests.")

    def __post_init__(self) -> None:
        taken: dict[object, str] = {}
        for name, listener in self.listeners.items():
            if listener.listen in taken:
                raise ValueError(f"{name}.listen: {taken[listener.listen]} listens there too")
            taken[listener.listen] = name
        if self.policy.authserv_ids and self.proxy and self.proxy.mode == "before-queue":
            raise ValueError(
                "policy.authserv_ids: before the queue, any sender can forge "
                "Authentication-Results; remove this key, or use the milter or after-queue hookup"
            )

    @property
    def listeners(self) -> dict[str, Listener]:
        """The protocols that are on."""
        return {name: value for name, value in vars(self).items() if isinstance(value, Listener)}


class _Loader(yaml.CSafeLoader):
    """PyYAML lets a repeated key replace the first, which would silently drop a whole list."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        keys = set()
        for key, _ in node.value:
            if str(key.value) in keys:
                raise InputError(f"line {key.start_mark.line + 1}: {key.value}: repeated key")
            keys.add(str(key.value))
        return super().construct_mapping(node, deep)


_Loader.add_constructor("tag:yaml.org,2002:null", lambda _, node: None if node.value else BLANK)


def load_config(path: Path | None) -> Config:
    """Read `path`. Without one, read DEFAULT_PATH if it exists, and else use the defaults."""
    if path is None and not DEFAULT_PATH.exists():
        return Config()
    path = path or DEFAULT_PATH
    try:
        with path.open("rb") as file:
            text = file.read(MAX_FILE_MB * MEGABYTE + 1)
        if len(text) > MAX_FILE_MB * MEGABYTE:
            raise InputError(f"is larger than {MAX_FILE_MB} MB")
        values = yaml.load(text, _Loader)
        return build(Config, {} if values in (None, BLANK) else values, path.absolute().parent)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}: line {line}: {error.problem}") from None
    except (InputError, yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
