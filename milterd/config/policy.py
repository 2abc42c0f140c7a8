"""The `site`, `policy` and `outbound` sections: who we are, thresholds, lists and limits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from filters.verdict import SPAM_THRESHOLD
from milterd.config.addresses import Address, Networks
from milterd.config.schema import setting
from milterd.config.texts import TextSet
from milterd.policy.names import canonical

MAX_SUBJECT_PREFIX = 40  # bytes: it must fit one encoded word
_DOMAIN = re.compile(r"[^\s@/*:.]+(\.[^\s@/*:.]+)*")
_ADDRESS = re.compile(rf"[^\s@<>*]+@{_DOMAIN.pattern}")
_EXAMPLES = {_DOMAIN: "a domain like example.org", _ADDRESS: "an address like ann@example.org"}


def _require(pattern: re.Pattern[str], key: str, entries: tuple[str, ...]) -> None:
    for entry in entries:
        if not pattern.fullmatch(entry):
            raise ValueError(f"{key}: {entry!r} is not {_EXAMPLES[pattern]}")


@dataclass(frozen=True)
class Site:
    domains: tuple[str, ...] = setting(
        (), "Your domains, with their subdomains. By default, those of each message's recipients."
    )
    networks: Networks = setting(Networks(), "Clients whose mail counts as outgoing.")
    people: tuple[str, ...] = setting(
        (), "Names to protect, beyond those that logged-in users send under."
    )
    postmaster: str | None = setting(None, "Gets alerts and the weekly summary.")
    deliver_via: Address = setting(
        Address("127.0.0.1", 10026),
        "An SMTP service with no filter, for releases, digests and alerts.",
    )

    def __post_init__(self) -> None:
        _require(_DOMAIN, "domains", self.domains)
        _require(_ADDRESS, "postmaster", () if self.postmaster is None else (self.postmaster,))

    @cached_property
    def names(self) -> frozenset[str]:
        """The domains, spelled as they are looked up."""
        return TextSet(map(canonical, self.domains))


@dataclass(frozen=True)
class Outbound:
    spam_recipients_per_hour: int | None = setting(
        100, "A login that sends spam to this many is held until it is lifted.", minimum=1
    )
    recipients_per_hour: int | None = setting(
        None, "A login that sends any mail to this many is held for an hour.", minimum=1
    )


@dataclass(frozen=True)
class Origins:
    senders: tuple[str, ...] = setting((), "Sender addresses.")
    domains: tuple[str, ...] = setting((), "Sender domains, with their subdomains.")
    clients: Networks = setting(Networks(), "Networks of the SMTP client.")

    def __post_init__(self) -> None:
        _require(_ADDRESS, "senders", self.senders)
        _require(_DOMAIN, "domains", self.domains)

    @cached_property
    def names(self) -> frozenset[str]:
        """The senders and domains, spelled as they are looked up."""
        return TextSet(map(canonical, self.senders + self.domains))


@dataclass(frozen=True)
class Allow(Origins):
    unverified: bool = setting(
        False, "Allow senders and domains in full without authentication. Anyone can forge them."
    )


@dataclass(frozen=True)
class Block(Origins):
    phrases: tuple[str, ...] = setting((), "Phrases, however they are disguised.")
    link_hosts: tuple[str, ...] = setting((), "Hosts of links, with their subdomains.")
    file_types: tuple[str, ...] = setting((), "Types of attached file, whatever they are named.")

    def __post_init__(self) -> None:
        super().__post_init__()
        _require(_DOMAIN, "link_hosts", self.link_hosts)


@dataclass(frozen=True)
class Override:
    tag_at: float | Literal["inherit"] = setting("inherit", "This recipient's tag threshold.")
    quarantine_at: float | Literal["inherit"] | None = setting("inherit", "Null means never.")
    reject_at: float | Literal["inherit"] | None = setting("inherit", "Null means never.")


@dataclass(frozen=True)
class Policy:
    tag_at: float = setting(SPAM_THRESHOLD, "Mail at or above this score is marked as spam.")
    quarantine_at: float | None = setting(None, "Spam at or above this score is held.")
    reject_at: float | None = setting(
        None, "Spam at or above this score is refused, if its sender is still connected."
    )
    recipients: Mapping[str, Override] = setting(
        {}, "Thresholds by recipient domain or address. An address inherits from its domain."
    )
    allow: Allow = setting(
        Allow(), "Allowed senders and clients. A sender is allowed in full only with proof."
    )
    block: Block = setting(Block(), "Mail that matches these is spam.")
    authserv_ids: tuple[str, ...] = setting(
        (), "Names under which the site's own servers write Authentication-Results."
    )
    authenticated: Literal["allow", "scan"] = setting(
        "allow", "allow lets outgoing mail through. scan treats its spam like any other."
    )
    subject_prefix: str | None = setting(
        None, "Put before the Subject of spam. It breaks DKIM signatures."
    )
    dry_run: bool = setting(False, "Log what would be done, and only add X-Spam-Score.")

    def __post_init__(self) -> None:
        for key, threshold in (
            ("quarantine_at", self.quarantine_at),
            ("reject_at", self.reject_at),
        ):
            if threshold is not None and threshold < self.tag_at:
                raise ValueError(f"{key}: must not be below tag_at")
        for recipient in self.recipients:
            _require(_ADDRESS if "@" in recipient else _DOMAIN, "recipients", (recipient,))
        prefix = self.subject_prefix or ""
        if not prefix.isprintable() or len(prefix.encode()) > MAX_SUBJECT_PREFIX:
            raise ValueError(
                f"subject_prefix: must be one line of {MAX_SUBJECT_PREFIX} bytes or less"
            )

    @cached_property
    def overrides(self) -> dict[str, Override]:
        """`recipients`, spelled as they are looked up."""
        return {canonical(name): override for name, override in self.recipients.items()}
