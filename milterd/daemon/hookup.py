"""Checks a config against the programs around it, for `milterd configtest`.

Each address to listen on must be free, or held by a running milterd. Each SMTP service that takes
mail from milterd must greet us. No mail is sent, and nothing is left listening.

Limits: a service has PATIENCE_SECONDS for each step: connecting, greeting and QUIT.
"""

import errno
import os
import smtplib
import socket
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import psutil

from milterd.config import Config
from milterd.config.addresses import Address
from milterd.escaping import printable

PATIENCE_SECONDS = 3.0
_WILDCARDS = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Finding:
    text: str  # the key, what is wrong, and what to do
    stops_daemon: bool = False


def check_hookup(config: Config, examples: Path) -> Iterator[Finding]:
    """`examples` is the folder that the advice points to."""
    addresses = {f"{name}.listen": listener.listen for name, listener in config.listeners.items()}
    if config.learning.socket:
        addresses["learning.socket"] = Address(path=str(config.learning.socket))
    for key, address in addresses.items():
        yield from _check_free(key, address, "serve")
    yield from _check_free("console.listen", config.console.listen, "console")
    yield from _check_services(config, examples / "etc" / "postfix")


def _check_free(key: str, address: Address, command: str) -> Iterator[Finding]:
    """`command` is the milterd command that listens at this address."""
    where, is_daemons = f"{key}: {address}", command == "serve"
    try:
        if not _is_taken(address):
            return
    except OSError as error:
        cause = error.strerror or error
        yield Finding(f"{where} cannot be listened on ({cause}). Change {key}.", is_daemons)
        return
    holders = _holders(address)
    if not holders:
        # It may well be our own daemon, so this must not fail a script.
        yield Finding(
            f"{where} is in use by a program that this user cannot see."
            " Unless that is milterd, run configtest as root to learn which."
        )
    elif not any(_runs_milterd(holder, command) for holder in holders):
        holder = holders[0].info
        yield Finding(
            f"{where} is in use by {holder['name']} (process {holder['pid']})."
            f" Stop that program, or change {key} and whatever connects there.",
            is_daemons,
        )


def _is_taken(address: Address) -> bool:
    """OSError if nobody could listen there."""
    if address.path:
        path = Path(address.path)
        with suppress(PermissionError):
            if path.exists() and not path.is_socket():
                raise OSError(errno.ENOTSOCK, "a file of that name exists")
        # The daemon removes a socket that nothing listens on.
        return bool(_listening(address))
    with socket.socket(_family(address)) as probe:
        # These are the daemon's own options. As this socket never listens, it blocks no start.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
        if probe.family == socket.AF_INET6:
            probe.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, True)
        try:
            probe.bind((address.host, address.port))
        except PermissionError:  # a port below 1024, which the unit lets the daemon use
            return bool(_listening(address))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return True
            raise
    return False


def _listening(address: Address) -> set[int | None]:
    """The ids of the processes that listen there. None stands for one that we may not see."""
    if address.path:
        path = os.path.realpath(address.path)
        named = (each for each in psutil.net_connections("unix") if each.laddr)
        return {each.pid for each in named if os.path.realpath(str(each.laddr)) == path}
    return {
        each.pid
        for each in psutil.net_connections("tcp")
        if each.status == psutil.CONN_LISTEN
        and each.laddr
        and each.laddr.port == address.port
        and (each.laddr.ip in (address.host, *_WILDCARDS) or address.host in _WILDCARDS)
    }


def _holders(address: Address) -> list[psutil.Process]:
    ids = _listening(address)
    processes = psutil.process_iter(["pid", "name", "cmdline"])
    return [process for process in processes if process.pid in ids]


def _runs_milterd(process: psutil.Process, command: str) -> bool:
    """This knows both `python /usr/bin/milterd serve` and `python -m milterd serve`."""
    words = [Path(word).name for word in process.info["cmdline"] or ()]
    return ("milterd", command) in pairwise(words)


def _check_services(config: Config, recipes: Path) -> Iterator[Finding]:
    proxy, via = config.proxy, config.site.deliver_via
    if proxy and (cause := _why_unanswered(proxy.next_hop)):
        yield Finding(
            f"proxy.next_hop: {proxy.next_hop} does not answer ({cause}), so the proxy defers all"
            f" mail. Start the mail server there: for Postfix, add {recipes / proxy.mode}.master.cf"
            " to master.cf and reload it. If you do not use the proxy, set `proxy: null`."
        )
    if proxy and via == proxy.next_hop:
        return
    if proxy and via == proxy.listen:
        yield Finding(
            f"site.deliver_via: {via} is milterd's own proxy, which would filter released mail"
            f" again. Set it to {proxy.next_hop}."
        )
    elif cause := _why_unanswered(via):
        advice = (
            f"Set it to the proxy's next hop, {proxy.next_hop}."
            if proxy
            else "Name an SMTP service that has no filter: for Postfix, add"
            f" {recipes / 'milter.master.cf'} to master.cf and reload it."
        )
        yield Finding(
            f"site.deliver_via: {via} does not answer ({cause}), so held mail cannot be released,"
            f" and no digest or alert can be sent. {advice}"
        )


def _why_unanswered(address: Address) -> str | None:
    with closing(smtplib.SMTP(local_hostname="localhost")) as smtp:
        try:
            smtp.sock = socket.socket(_family(address))
            smtp.sock.settimeout(PATIENCE_SECONDS)
            smtp.sock.connect(address.path or (address.host, address.port))
            code, text = smtp.getreply()
        except OSError as error:  # smtplib's errors are among these
            return str(error.strerror or error)
        with suppress(OSError):
            smtp.quit()
    if code < 0:
        return "it does not speak SMTP"
    return None if code == 220 else printable(f"it said {code} {text.decode(errors='replace')}")


def _family(address: Address) -> socket.AddressFamily:
    if address.path:
        return socket.AF_UNIX
    return socket.AF_INET6 if ":" in address.host else socket.AF_INET
