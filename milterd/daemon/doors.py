"""Which protocol answers at which address, for a given config."""

from functools import partial

from milterd.config import Config
from milterd.config.addresses import Address
from milterd.config.listeners import Listener
from milterd.protocols import http
from milterd.protocols.connections import Door
from milterd.protocols.milter.shell import MilterShell
from milterd.protocols.service import Service
from milterd.protocols.smtp import proxy
from milterd.protocols.smtp.next_hop import NextHops
from milterd.protocols.spamd import shell as spamd


def doors(config: Config, service: Service, hops: NextHops) -> list[Door]:
    found = []
    if config.proxy:
        session = partial(proxy.ProxySession, service, hops)
        found.append(Door("proxy", config.proxy, session, proxy.BUSY, farewell=proxy.BUSY))
    if config.milter:
        found.append(Door("milter", config.milter, partial(MilterShell, service), b""))
    if config.spamd:
        found.append(Door("spamd", config.spamd, partial(spamd.SpamdShell, service), spamd.BUSY))
    if config.http:
        found.append(Door("http", config.http, http.protocol_factory(service), http.BUSY))
    if config.learning.socket:
        address = Address(path=str(config.learning.socket))
        listener = Listener(listen=address, socket_group=config.learning.group)
        found.append(Door("reports", listener, partial(spamd.ReportShell, service), spamd.BUSY))
    return found
