"""Which protocol answers at which address, and the sockets that listen there.

A change binds all that is new before it closes anything.

Errors: InputError naming the address that cannot be bound. Connections outlive their listener.
"""

import asyncio
import errno
import grp
import os
import socket
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from filters.errors import InputError
from milterd.config import Config
from milterd.config.addresses import Address
from milterd.config.listeners import Listener
from milterd.protocols import http
from milterd.protocols.connections import Connections, Endpoint, Guard
from milterd.protocols.milter.shell import MilterShell
from milterd.protocols.smtp import proxy
from milterd.protocols.smtp.transaction import Relay
from milterd.protocols.spamd import shell as spamd
from milterd.service import Service

BACKLOG = 1024


class Listeners:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._endpoints: dict[Address, Endpoint] = {}
        self._servers: dict[Address, asyncio.Server] = {}

    async def change_to(self, endpoints: Sequence[Endpoint]) -> None:
        wanted = {endpoint.listener.listen: endpoint for endpoint in endpoints}
        bound = self._bind(wanted)
        self._endpoints |= wanted
        for guard in self._connections.open:
            endpoint = self._endpoints[guard.endpoint.listener.listen]
            if endpoint.name == guard.endpoint.name:
                guard.endpoint = endpoint
        for address, sock in bound.items():
            self._servers[address] = await asyncio.get_running_loop().create_server(
                partial(self._accept, address), sock=sock, backlog=BACKLOG
            )
        for address in self._servers.keys() - wanted.keys():
            self._servers.pop(address).close()
            _unlink(address)

    def _accept(self, address: Address) -> Guard:
        return Guard(self._connections, self._endpoints[address])

    def _bind(self, wanted: dict[Address, Endpoint]) -> dict[Address, socket.socket]:
        bound = {}
        with ExitStack() as undo:
            for address, endpoint in wanted.items():
                try:
                    if address not in self._servers:
                        bound[address] = undo.enter_context(_bound_socket(address))
                        undo.callback(_unlink, address)
                    if address.path:
                        _set_access(Path(address.path), endpoint.listener.socket_group)
                except OSError as error:
                    cause = os.strerror(error.errno) if error.errno else str(error)
                    raise InputError(
                        f"{endpoint.name}: cannot listen on {address}: {cause}"
                    ) from None
            undo.pop_all()
        return bound


def endpoints(config: Config, service: Service, relay: Relay) -> list[Endpoint]:
    found = []
    if config.proxy:
        session = partial(proxy.ProxySession, relay)
        found.append(Endpoint("proxy", config.proxy, session, proxy.BUSY, farewell=proxy.BUSY))
    if config.milter:
        found.append(Endpoint("milter", config.milter, partial(MilterShell, service), b""))
    if config.spamd:
        found.append(
            Endpoint("spamd", config.spamd, partial(spamd.SpamdShell, service), spamd.BUSY)
        )
    if config.http:
        found.append(Endpoint("http", config.http, http.protocol_factory(service), http.BUSY))
    if config.learning.socket:
        address = Address(path=str(config.learning.socket))
        listener = Listener(listen=address, socket_group=config.learning.group)
        found.append(Endpoint("reports", listener, partial(spamd.ReportShell, service), spamd.BUSY))
    return found


def group_id(name: str) -> int:
    try:
        return int(name) if name.isdecimal() else grp.getgrnam(name).gr_gid
    except KeyError:
        raise InputError(f"there is no group named {name}") from None


def _bound_socket(address: Address) -> socket.socket:
    if not address.path:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        return socket.create_server((address.host, address.port), family=family, backlog=BACKLOG)
    path = Path(address.path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_socket():
        with socket.socket(socket.AF_UNIX) as probe:
            if probe.connect_ex(address.path) == errno.ECONNREFUSED:  # left by a killed daemon
                path.unlink()
    sock = socket.socket(socket.AF_UNIX)
    try:
        sock.bind(address.path)  # nobody can connect before it listens, by when its mode is set
    except OSError:
        sock.close()
        raise
    return sock


def _set_access(path: Path, group: str | None) -> None:
    """Without a group it is as open as a loopback port, and its folder decides who gets to it."""
    if group:
        os.chown(path, -1, group_id(group))
    path.chmod(0o660 if group else 0o666)


def _unlink(address: Address) -> None:
    if address.path:
        with suppress(OSError):
            Path(address.path).unlink()
