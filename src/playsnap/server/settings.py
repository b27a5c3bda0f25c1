"""How the server was asked to run, and the addresses at which it can be reached."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import ip_address
from pathlib import Path
from socket import AF_INET, SOCK_DGRAM, socket
from ssl import SSLContext

import ifaddr
from yarl import URL

from playsnap.server import limits
from playsnap.table.holds import HOLDS, Holds

EVERYWHERE = ("0.0.0.0", "::")
NOBODY = "203.0.113.1"  # kept for examples, so only the default route leads to it


@dataclass
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int = 0
    public_url: URL | None = None
    keep_days: float = 7
    tls: SSLContext | None = None
    names: list[URL] = field(default_factory=list)  # others that it answers to
    database: str | None = field(default=None, repr=False)  # PostgreSQL's URL, with its password
    max_tables: int = limits.TABLES
    metrics_port: int | None = None
    holds: Holds = HOLDS

    @property
    def own_url(self) -> URL:
        """For a browser on this computer."""
        return self._url("127.0.0.1" if self.host in EVERYWHERE else self.host)

    @cached_property
    def guest_urls(self) -> list[URL]:
        """For other devices, likeliest first."""
        hosts = _lan_addresses() if self.host in EVERYWHERE else [self.host]
        urls = [self.public_url / ""] if self.public_url else map(self._url, hosts)
        return [url for url in urls if not _is_own(url.host or "")]

    def invitation(self, code: str) -> str | None:
        return str(self.guest_urls[0] / code) if self.guest_urls else None

    def _url(self, host: str) -> URL:
        return URL.build(scheme="https" if self.tls else "http", host=host, port=self.port) / ""


def _is_own(host: str) -> bool:
    """Whether a guest who opened this would reach their own device."""
    try:
        return ip_address(host).is_loopback or host in EVERYWHERE
    except ValueError:
        return f".{host}".endswith(".localhost")


def _lan_addresses() -> list[str]:
    """Likeliest first. Virtual machines and containers have adapters too, but not the way out."""
    way_out = _default_route_address()

    def unlikeliness(ip: ifaddr.IP) -> tuple[bool, ...]:
        address = str(ip.ip)
        is_tunnel = ip.network_prefix >= 30  # a VPN takes the way out, but has no room for phones
        # Failing that, home routers hand out 192.168, and 172 is most often a container's bridge.
        return is_tunnel, address != way_out, address[:8] != "192.168.", address[:4] == "172."

    found = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    addresses = [str(ip.ip) for ip in sorted(found, key=unlikeliness)]
    return [address for address in addresses if not ip_address(address).is_link_local]


def _default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose a route."""
    with suppress(OSError), socket(AF_INET, SOCK_DGRAM) as probe:
        probe.connect((NOBODY, 9))
        return str(probe.getsockname()[0])
    return None
