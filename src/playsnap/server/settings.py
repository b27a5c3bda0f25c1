"""How the server was asked to run, and the addresses at which it can be reached."""

from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address
from pathlib import Path
from ssl import SSLContext

import ifaddr
from yarl import URL

from playsnap.table.holds import HOLDS, Holds

EVERYWHERE = ("0.0.0.0", "::")


@dataclass
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int = 0
    public_url: URL | None = None
    keep_days: float = 7
    tls: SSLContext | None = None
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
    found = [
        ip_address(str(ip.ip)) for nic in ifaddr.get_adapters() for ip in nic.ips if ip.is_IPv4
    ]
    usable = [str(ip) for ip in found if not ip.is_link_local]
    # Home routers hand out 192.168; 172 is most often a container's bridge.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
