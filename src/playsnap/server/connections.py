"""TCP connections, which are counted from the moment that they open, and whose they are."""

import asyncio
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import cast

from aiohttp import web

from playsnap.server import limits
from playsnap.server.service import Service
from playsnap.server.settings import Settings

GOODBYE_S = 1
SHARED = ip_network("100.64.0.0/10")  # not private, but hosting platforms and VPNs use it so
TRANSLATED = ip_network("64:ff9b::/96")  # all of IPv4, as a network with only IPv6 sees it


class Connection(web.RequestHandler):
    """One that never sends a request still takes a file descriptor, so routes cannot count it."""

    __slots__ = ("_address", "_service")

    def __init__(self, server: web.Server, service: Service) -> None:
        super().__init__(
            server,
            loop=asyncio.get_running_loop(),
            access_log=None,  # type: ignore[arg-type]
            keepalive_timeout=limits.IDLE_S,
            auto_decompress=False,
        )
        self._service = service

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer = read_ip((transport.get_extra_info("peername") or [""])[0])
        self._address = _household(peer)
        connections = self._service.usage.connections
        connections[self._address] += 1

        is_too_many = connections[self._address] > limits.CONNECTIONS_PER_ADDRESS
        if is_too_many and not _is_proxy(peer, self._service.settings):
            cast(asyncio.Transport, transport).abort()

    def connection_lost(self, exc: BaseException | None) -> None:
        self._service.usage.connections[self._address] -= 1
        super().connection_lost(exc)

    async def shutdown(self, timeout: float | None = None) -> None:  # noqa: ASYNC109
        """Cut off stragglers early: aiohttp logs an error for each that ends as time runs out."""
        if self.transport:
            asyncio.get_running_loop().call_later(GOODBYE_S, self.transport.abort)
        await super().shutdown(timeout)


def address_of(request: web.Request, settings: Settings) -> str:
    """Whom limits count against. It is never logged or stored."""
    peer = read_ip(request.remote or "")
    if _is_proxy(peer, settings):
        # The proxy adds the last entry. Any before it are the client's own words.
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", []))
        peer = _read_entry(forwarded.rpartition(",")[2].strip()) or peer
    return _household(peer)


def read_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(text)
    except ValueError:
        return None
    return (isinstance(ip, IPv6Address) and ip.ipv4_mapped) or ip


def _read_entry(entry: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the visitor's port: `192.0.2.1:50123`, or `[2001:db8::1]:50123`."""
    return read_ip(entry.strip("[]")) or read_ip(entry.rpartition(":")[0].strip("[]"))


def _is_proxy(peer: IPv4Address | IPv6Address | None, settings: Settings) -> bool:
    return bool(settings.public_url and peer and (peer.is_private or peer in SHARED))


def _household(peer: IPv4Address | IPv6Address | None) -> str:
    if not isinstance(peer, IPv6Address):
        return str(peer)
    if peer in TRANSLATED:
        return str(IPv4Address(peer.packed[-4:]))
    return str(ip_network((peer.packed, 64), strict=False))  # one home has a whole /64
